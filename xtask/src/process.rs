//! Running other programs, with errors that name the command.

use std::ffi::OsStr;
use std::fmt::Display;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::paths;

/// Tells the user what is happening, in the manner of Cargo's own status lines.
pub fn status(verb: &str, subject: impl Display) {
    eprintln!("{verb:>12} {subject}");
}

/// A command that runs in the root of the repository.
pub fn command(program: impl AsRef<OsStr>) -> Command {
    let mut command = Command::new(program);
    command.current_dir(paths::root());
    command
}

/// Ways to run a command that treat its failure as an error.
pub trait Run {
    /// Runs it with its output on the terminal.
    fn run(&mut self) -> Result<()>;

    /// Runs it and returns what it printed, trimmed.
    fn read(&mut self) -> Result<String>;

    /// Runs it in place of this process where the system can, so that stopping one leaves no orphan.
    fn hand_over(&mut self) -> Result<()>;
}

impl Run for Command {
    fn run(&mut self) -> Result<()> {
        let status = self.status().with_context(|| cannot_start(self))?;
        ensure!(status.success(), "`{}` failed ({status})", describe(self));
        Ok(())
    }

    fn read(&mut self) -> Result<String> {
        let output = self.output().with_context(|| cannot_start(self))?;
        let complaint = String::from_utf8_lossy(&output.stderr);
        ensure!(output.status.success(), "`{}` failed: {}", describe(self), complaint.trim());
        Ok(String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }

    #[cfg(unix)]
    fn hand_over(&mut self) -> Result<()> {
        Err(std::os::unix::process::CommandExt::exec(self)).with_context(|| cannot_start(self))
    }

    #[cfg(not(unix))]
    fn hand_over(&mut self) -> Result<()> {
        self.run()
    }
}

fn cannot_start(command: &Command) -> String {
    format!("cannot start `{}`", describe(command))
}

/// The command as a person would type it.
fn describe(command: &Command) -> String {
    let program = Path::new(command.get_program()).file_stem();
    let words: Vec<_> = program.into_iter().chain(command.get_args()).map(OsStr::to_string_lossy).collect();
    words.join(" ")
}
