//! A complete Rust toolchain from conda-forge, for machines whose own lacks a part.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::paths;
use crate::process::{Run, command, status};

const RUST_VERSION: &str = "1.96.0";

/// Returns the folder of the toolchain's programs, installing it on first use.
///
/// It has the WebAssembly target, Clippy, rustfmt and `wasm-opt`.
pub fn install(micromamba: &Path) -> Result<PathBuf> {
    let cache = paths::cache()?;
    fs::create_dir_all(&cache).with_context(|| format!("cannot create {}", cache.display()))?;

    // Checkouts share the cache, so another may be installing right now.
    let lock = File::create(cache.join("install.lock"))?;
    lock.lock()?;

    let prefix = cache.join(format!("rust-{RUST_VERSION}"));
    // Written last, so that an interrupted installation is done over.
    let marker = prefix.join(".complete");
    if !marker.exists() {
        status("Obtaining", format!("Rust {RUST_VERSION} with micromamba, in {}", prefix.display()));
        if prefix.exists() {
            fs::remove_dir_all(&prefix).with_context(|| format!("cannot clear {}", prefix.display()))?;
        }
        command(micromamba)
            .args(["create", "--yes", "--quiet", "--channel", "conda-forge", "--prefix"])
            .arg(&prefix)
            .arg(format!("rust={RUST_VERSION}"))
            .arg(format!("rust-std-wasm32-unknown-unknown={RUST_VERSION}"))
            .arg("binaryen")
            .run()?;
        File::create(marker)?;
    }
    Ok(prefix.join(if cfg!(windows) { r"Library\bin" } else { "bin" }))
}
