//! `cargo xtask build`: from the crate to the module that the page imports.

use std::env;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::optimizer::Optimizer;
use crate::process::{Run, status};
use crate::toolchain::{Toolchain, WASM_TARGET};
use crate::{any_true, bindings, paths};

/// How much a build optimizes.
#[derive(Clone, Copy)]
pub enum Profile {
    /// What is tested, measured and published.
    Release,
    /// Quick to build again after a change.
    Development,
}

impl Profile {
    /// Its name in `Cargo.toml`.
    fn name(self) -> &'static str {
        match self {
            Self::Release => "web",
            Self::Development => "web-dev",
        }
    }
}

/// Brings `www/pkg/` up to date, as it is published.
pub fn run() -> Result<()> {
    with(Profile::Release)
}

/// Brings `www/pkg/` up to date in this profile.
pub fn with(profile: Profile) -> Result<()> {
    let toolchain = Toolchain::for_wasm()?;
    let module = compile(&toolchain, profile)?;
    let optimizer = match profile {
        Profile::Release => Optimizer::find(&toolchain),
        Profile::Development => None,
    };

    let package = paths::package();
    let stamp = package.join(".fingerprint");
    let fingerprint = fingerprint(&module, optimizer.as_ref())?;
    let complete = bindings::FILES.iter().all(|file| package.join(file).exists());
    if complete && fs::read_to_string(&stamp).is_ok_and(|previous| previous == fingerprint) {
        status("Fresh", "www/pkg/");
        return Ok(());
    }

    write_package(&module, profile, optimizer.as_ref(), &package)?;
    fs::write(stamp, fingerprint)?;
    let size = fs::metadata(package.join(bindings::WASM))?.len();
    status("Built", format!("www/pkg/ ({} KB of WebAssembly)", size / 1000));
    Ok(())
}

/// Compiles the crate and returns the path of the raw module.
fn compile(toolchain: &Toolchain, profile: Profile) -> Result<PathBuf> {
    // Panic messages name source files, and a published module must not name this machine's folders.
    // Cargo already names the crate's own files from its root.
    let remap = |from: PathBuf, to| format!("--remap-path-prefix={}={to}", from.display());
    let flags = [
        "-Ctarget-feature=+simd128".to_owned(),
        remap(paths::cargo_home()?.join("registry").join("src"), "crates"),
        remap(toolchain.sysroot()?, "rust"),
    ];
    toolchain
        .cargo()?
        // Asking for the crate type here spares every native build a dynamic library.
        .args(["rustc", "--lib", "--crate-type", "cdylib", "--features", "web"])
        .args(["--profile", profile.name(), "--target", WASM_TARGET])
        // Unlike RUSTFLAGS, this form allows spaces in paths.
        .env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"))
        .run()?;
    Ok(toolchain.target_dir.join(WASM_TARGET).join(profile.name()).join("sudoku_graph.wasm"))
}

/// Sums up all that the package depends on: the module, the optimizer and this program.
fn fingerprint(module: &Path, optimizer: Option<&Optimizer>) -> Result<String> {
    let mut hasher = DefaultHasher::new();
    fs::read(module).with_context(|| format!("cannot read {}", module.display()))?.hash(&mut hasher);
    optimizer.hash(&mut hasher);
    fs::metadata(env::current_exe()?)?.modified()?.hash(&mut hasher);
    Ok(format!("{:016x}", hasher.finish()))
}

/// Prepares the files out of sight and renames them into place, so that a server never reads half of one.
fn write_package(
    module: &Path,
    profile: Profile,
    optimizer: Option<&Optimizer>,
    package: &Path,
) -> Result<()> {
    fs::create_dir_all(package).with_context(|| format!("cannot create {}", package.display()))?;
    // Inside the package, because a rename cannot cross file systems.
    let staging = tempfile::Builder::new().prefix(".staging").tempdir_in(package)?;
    bindings::generate(module, staging.path())?;
    let bound = staging.path().join(bindings::WASM);
    if let Some(optimizer) = optimizer {
        optimizer.optimize(&bound)?;
    }
    if let Profile::Release = profile {
        any_true::replace(&bound)?;
    }
    for file in bindings::FILES {
        fs::rename(staging.path().join(file), package.join(file))
            .with_context(|| format!("cannot replace {file} in {}", package.display()))?;
    }
    Ok(())
}
