//! The project's tasks, run as `cargo xtask <task>`.
//!
//! A task obtains what it lacks and says so. Only where it cannot does it stop and say what to install.

mod any_true;
mod bench;
mod bindings;
mod build;
mod check;
mod conda;
mod declarations;
mod dist;
mod node;
mod optimizer;
mod paths;
mod peer;
mod process;
mod record;
mod serve;
mod test;
mod toolchain;

use std::process::ExitCode;

use anyhow::{Result, anyhow, bail};

use crate::build::Profile;

const USAGE: &str = "\
Usage: cargo xtask <task>

  build [--dev]                  Compile the crate to WebAssembly, in www/pkg/; --dev is quick and less optimized
  serve [--port N]               Build, then serve the page on localhost
  dist                           Build, then write the site for a static host, in dist/
  record                         Build, then film the page for the README, in docs/demo.gif
  test                           Run the quick stages: lint, rust, server, types, site, chromium
  test --full                    Run those, then the slow stages: npm, chromium-slow, firefox, webkit
  test <stage...>                Run only these stages, or these groups: quick, slow, package, browser
  check <folder>                 Check the engine against the data sets in a folder
  bench [folder] [--only suite]  Build, then measure speed and memory in Chromium
        [--against checkout]     Count solutions beside another build too";

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            // Returning the error from `main` would bury its advice under a backtrace.
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run() -> Result<()> {
    let arguments = std::env::args_os()
        .skip(1)
        .map(|argument| argument.into_string().map_err(|raw| anyhow!("{} is not Unicode", raw.display())))
        .collect::<Result<Vec<_>>>()?;
    let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
    match arguments.as_slice() {
        [] | ["help"] | [.., "--help" | "-h"] => {
            println!("{USAGE}");
            Ok(())
        }
        ["build"] => build::run(),
        ["build", "--dev"] => build::with(Profile::Development),
        ["serve", options @ ..] => serve::run(options),
        ["record"] => record::run(),
        ["dist"] => dist::run(),
        ["test", options @ ..] => test::run(options),
        ["check", folder] => check::run(folder),
        ["bench", options @ ..] => bench::run(options),
        _ => bail!("`{}` is not a task\n\n{USAGE}", arguments.join(" ")),
    }
}
