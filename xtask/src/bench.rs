//! `cargo xtask bench`: speed and memory, measured in Chromium.

use std::env;

use anyhow::Result;

use crate::process::Run;
use crate::{build, node, paths};

/// Builds, then runs the benchmark harness, which reads the options.
pub fn run(options: &[&str]) -> Result<()> {
    node::install_browser()?;
    build::run()?;
    node::node()?
        // The options may name a folder relative to where the user stands.
        .current_dir(env::current_dir()?)
        .arg(paths::root().join("xtask/bench/run.js"))
        .args(options)
        .hand_over()
}
