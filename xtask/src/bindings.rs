//! The JavaScript and TypeScript around the module.
//!
//! wasm-bindgen is called as a library, so there is no tool to install at exactly the right version.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use wasm_bindgen_cli_support::Bindgen;

/// The name of the finished module.
pub const WASM: &str = "sudoku_graph_bg.wasm";

/// The files that make up the package.
pub const FILES: [&str; 3] = [WASM, "sudoku_graph.js", "sudoku_graph.d.ts"];

/// Writes [`FILES`] into a folder.
pub fn generate(module: &Path, folder: &Path) -> Result<()> {
    Bindgen::new()
        .input_path(module)
        .web(true)?
        .typescript(true)
        // Without this, `init()` would have to be told where the module is.
        .omit_default_module_path(false)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)
        .context("wasm-bindgen failed")?;
    ensure!(
        !folder.join("snippets").exists(),
        "the crate uses a wasm-bindgen snippet, which the package cannot carry; move that JavaScript to www/"
    );
    Ok(())
}
