//! `cargo xtask check`: the tests on data sets that are kept outside the repository.

use std::path;

use anyhow::{Result, ensure};

use crate::process::Run;
use crate::toolchain::Toolchain;

/// Runs the tests that need public data on a folder.
pub fn run(folder: &str) -> Result<()> {
    let folder = path::absolute(folder)?;
    ensure!(folder.join("data").is_dir(), "{} has no data/; name the folder that holds it", folder.display());
    Toolchain::current()?
        .cargo()?
        .args(["test", "--workspace", "--all-features", "--test", "api", "--", "--ignored"])
        .env("SUDOKU_GRAPH_SHARED", folder)
        .run()
}
