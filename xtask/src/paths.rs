//! Where things are.

use std::env;
use std::path::{self, PathBuf};

use anyhow::{Context, Result};

/// The root of the repository.
pub fn root() -> PathBuf {
    // Cargo's value at run time comes first: checkouts that share a target folder may share this binary.
    let mut folder = variable("CARGO_MANIFEST_DIR").unwrap_or_else(|| env!("CARGO_MANIFEST_DIR").into());
    folder.pop();
    folder
}

/// Where the build puts the module and its bindings.
pub fn package() -> PathBuf {
    root().join("www").join("pkg")
}

/// Cargo's build folder. Absolute, because commands run in the root wherever the task was started.
pub fn target() -> Result<PathBuf> {
    Ok(path::absolute(variable("CARGO_TARGET_DIR").unwrap_or_else(|| root().join("target")))?)
}

/// The folder in which Cargo unpacks dependencies.
pub fn cargo_home() -> Result<PathBuf> {
    variable("CARGO_HOME").map_or_else(|| Ok(home()?.join(".cargo")), Ok)
}

/// This user's folder for downloads that every checkout shares.
pub fn cache() -> Result<PathBuf> {
    let (setting, default) = match env::consts::OS {
        "windows" => ("LOCALAPPDATA", r"AppData\Local"),
        "macos" => ("XDG_CACHE_HOME", "Library/Caches"),
        _ => ("XDG_CACHE_HOME", ".cache"),
    };
    let caches = match variable(setting) {
        Some(folder) => folder,
        None => home()?.join(default),
    };
    Ok(caches.join("sudoku-graph"))
}

fn home() -> Result<PathBuf> {
    env::home_dir().context("cannot find your home folder; set HOME")
}

fn variable(name: &str) -> Option<PathBuf> {
    env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from)
}
