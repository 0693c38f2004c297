//! Choosing a Rust toolchain that has what a task needs.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use which::{which, which_in};

use crate::process::{Run, command, status};
use crate::{conda, paths};

/// The target that browsers run.
pub const WASM_TARGET: &str = "wasm32-unknown-unknown";

/// A Rust toolchain, with the programs installed beside it.
pub struct Toolchain {
    /// Where its programs are found: a value for `PATH`.
    search_path: OsString,
    /// Each toolchain has its own, or they would keep rebuilding each other's work.
    pub target_dir: PathBuf,
}

impl Toolchain {
    /// The toolchain that started this task.
    pub fn current() -> Result<Self> {
        Ok(Self { search_path: env::var_os("PATH").unwrap_or_default(), target_dir: paths::target()? })
    }

    /// A toolchain that compiles to WebAssembly.
    pub fn for_wasm() -> Result<Self> {
        let current = Self::current()?;
        let libraries = current.print(&["target-libdir", "--target", WASM_TARGET])?;
        if libraries.is_dir() {
            return Ok(current);
        }
        current.supplement("the WebAssembly target", &["target", "add", WASM_TARGET])
    }

    /// A toolchain with Clippy and rustfmt.
    pub fn for_lints() -> Result<Self> {
        let current = Self::current()?;
        let cargo = || current.cargo();
        if cargo()?.args(["clippy", "-V"]).read().is_ok()
            && cargo()?.args(["fmt", "--version"]).read().is_ok()
        {
            return Ok(current);
        }
        current.supplement("Clippy and rustfmt", &["component", "add", "clippy", "rustfmt"])
    }

    /// Obtains a missing part. micromamba comes first because it leaves the user's toolchain as it is,
    /// and works behind package mirrors, where rustup hangs.
    fn supplement(self, part: &str, rustup_arguments: &[&str]) -> Result<Self> {
        let advice = || {
            let arguments = rustup_arguments.join(" ");
            format!("cannot obtain {part}; install rustup (https://rustup.rs) and run `rustup {arguments}`")
        };
        if let Ok(micromamba) = which("micromamba") {
            let programs = conda::install(&micromamba).with_context(advice)?;
            return self.overlaid_with(&programs);
        }
        let rustup = which("rustup").ok().with_context(advice)?;
        status("Obtaining", format!("{part} with rustup"));
        command(rustup).args(rustup_arguments).run().with_context(advice)?;
        Ok(self)
    }

    fn overlaid_with(self, programs: &Path) -> Result<Self> {
        let folders = [programs.to_owned()].into_iter().chain(env::split_paths(&self.search_path));
        Ok(Self { search_path: env::join_paths(folders)?, target_dir: self.target_dir.join("conda") })
    }

    /// Looks for a program in this toolchain, then on the user's `PATH`.
    pub fn find(&self, program: &str) -> Option<PathBuf> {
        which_in(program, Some(&self.search_path), paths::root()).ok()
    }

    /// A `cargo` command.
    pub fn cargo(&self) -> Result<Command> {
        let mut cargo = self.command("cargo")?;
        cargo.env("CARGO_TARGET_DIR", &self.target_dir);
        Ok(cargo)
    }

    /// The folder that holds the standard library.
    pub fn sysroot(&self) -> Result<PathBuf> {
        self.print(&["sysroot"])
    }

    fn print(&self, request: &[&str]) -> Result<PathBuf> {
        Ok(self.command("rustc")?.arg("--print").args(request).read()?.into())
    }

    fn command(&self, program: &str) -> Result<Command> {
        let advice = || format!("{program} is not on PATH; install Rust (https://rustup.rs)");
        let mut command = command(self.find(program).with_context(advice)?);
        command.env("PATH", &self.search_path);
        Ok(command)
    }
}
