//! `cargo xtask serve`: the page on localhost.

use anyhow::Result;

use crate::process::Run;
use crate::{build, node};

/// Builds, then serves until stopped. The server reads the options.
pub fn run(options: &[&str]) -> Result<()> {
    // Looked for first, so that nobody waits for a build only to learn that Node.js is missing.
    let mut node = node::node()?;
    node::install_packages()?;
    build::run()?;
    node.arg("xtask/serve.js").args(options).hand_over()
}
