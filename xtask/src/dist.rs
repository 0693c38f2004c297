//! `cargo xtask dist`: the site, ready for a static host.

use anyhow::Result;

use crate::process::Run;
use crate::{build, node};

/// Builds, then writes `dist/`.
pub fn run() -> Result<()> {
    let mut node = node::node_for_vite()?;
    build::run()?;
    node.arg("xtask/dist.js").run()
}
