//! `cargo xtask test`: the checks, in stages.

use std::process::Command;
use std::time::Instant;
use std::{env, thread};

use anyhow::{Result, ensure};

use crate::node::Browser;
use crate::process::{Run, status};
use crate::toolchain::Toolchain;
use crate::{any_true, bindings, build, node, paths};

struct Stage {
    name: &'static str,
    /// Other names, each of which selects several stages.
    groups: &'static [&'static str],
    needs: Needs,
    run: fn() -> Result<()>,
}

/// What a stage cannot run without.
#[derive(Clone, Copy)]
enum Needs {
    Sources,
    /// The built module.
    Build,
    /// The built module, and a browser without which the stage is skipped.
    Browser(Browser),
}

/// In the order in which they run. No test is in two.
const STAGES: [Stage; 10] = [
    Stage { name: "lint", groups: &["quick"], needs: Needs::Sources, run: lint },
    Stage { name: "rust", groups: &["quick"], needs: Needs::Sources, run: rust },
    Stage { name: "server", groups: &["quick"], needs: Needs::Sources, run: server },
    Stage { name: "types", groups: &["quick", "lint"], needs: Needs::Build, run: types },
    Stage { name: "site", groups: &["quick", "package"], needs: Needs::Build, run: site },
    Stage {
        name: "chromium",
        groups: &["quick", "browser"],
        needs: Needs::Browser(Browser::Chromium),
        run: || playwright("chromium"),
    },
    Stage { name: "npm", groups: &["slow", "package"], needs: Needs::Browser(Browser::Chromium), run: npm },
    Stage {
        name: "chromium-slow",
        groups: &["slow", "browser"],
        needs: Needs::Browser(Browser::Chromium),
        run: || playwright("chromium-slow"),
    },
    Stage {
        name: "firefox",
        groups: &["slow", "browser"],
        needs: Needs::Browser(Browser::Firefox),
        run: || playwright("firefox"),
    },
    Stage {
        name: "webkit",
        groups: &["slow", "browser"],
        needs: Needs::Browser(Browser::WebKit),
        run: || playwright("webkit"),
    },
];

impl Stage {
    fn answers_to(&self, name: &str) -> bool {
        self.name == name || self.groups.contains(&name)
    }

    /// Its browser, if that cannot be had. Under `CI` that is an error, since nobody reads what was skipped.
    fn missing_browser(&self) -> Result<Option<Browser>> {
        let Needs::Browser(browser) = self.needs else { return Ok(None) };
        if node::obtain_browser(browser)? {
            return Ok(None);
        }
        let is_ci = env::var_os("CI").is_some_and(|value| !value.is_empty());
        ensure!(!is_ci, "the stage {} needs {browser}, and under CI no stage is skipped", self.name);
        Ok(Some(browser))
    }

    /// Runs it, and returns its line of the summary.
    fn check(&self) -> Result<(&'static str, String)> {
        status("Stage", self.name);
        if let Some(browser) = self.missing_browser()? {
            return Ok(("Skipped", format!("{}: {browser} is not installed", self.name)));
        }
        let start = Instant::now();
        (self.run)()?;
        let timing = format!("{} in {:.0} s", self.name, start.elapsed().as_secs_f32());
        status("Finished", &timing);
        Ok(("Passed", timing))
    }
}

/// Runs the stages that the arguments select, and stops at the first failure.
pub fn run(arguments: &[&str]) -> Result<()> {
    let start = Instant::now();
    let (early, late): (Vec<_>, Vec<_>) =
        select(arguments)?.into_iter().partition(|stage| matches!(stage.needs, Needs::Sources));
    let check = |stages: &[&Stage]| stages.iter().map(|stage| stage.check()).collect::<Result<Vec<_>>>();
    let mut summary = if late.is_empty() { check(&early)? } else { while_building(|| check(&early))? };
    summary.extend(check(&late)?);
    eprintln!();
    for (verb, subject) in summary {
        status(verb, subject);
    }
    status("Total", format!("{:.0} s", start.elapsed().as_secs_f32()));
    Ok(())
}

/// Builds the module while `work` runs. Most of that build keeps only one core busy.
fn while_building<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    // First, since `work` may need the same download.
    Toolchain::for_wasm()?;
    thread::scope(|scope| {
        let build = scope.spawn(build::run);
        let result = work().inspect_err(|_| status("Failed", "the stage; waiting for the build to end"))?;
        build.join().expect("the build reports its failures as errors")?;
        Ok(result)
    })
}

/// The quick stages, those that are named, or with `--full` all.
fn select(arguments: &[&str]) -> Result<Vec<&'static Stage>> {
    let mut names = Vec::new();
    for &argument in arguments {
        if argument == "--full" {
            names.extend(["quick", "slow"]);
            continue;
        }
        ensure!(
            STAGES.iter().any(|stage| stage.answers_to(argument)),
            "`{argument}` is not a stage; the stages are {}",
            STAGES.map(|stage| stage.name).join(", ")
        );
        names.push(argument);
    }
    if names.is_empty() {
        names.push("quick");
    }
    Ok(STAGES.iter().filter(|stage| names.iter().any(|name| stage.answers_to(name))).collect())
}

fn lint() -> Result<()> {
    let toolchain = Toolchain::for_lints()?;
    toolchain.cargo()?.args(["fmt", "--all", "--check"]).run()?;
    toolchain
        .cargo()?
        .args(["clippy", "--workspace", "--all-targets", "--all-features", "--", "-D", "warnings"])
        .run()?;
    toolchain
        .cargo()?
        .args(["doc", "--workspace", "--all-features", "--no-deps"])
        .env("RUSTDOCFLAGS", "-D warnings")
        .run()?;
    node::tool("biome")?.args(["check", "--error-on-warnings"]).run()
}

/// Checks the JavaScript against the declarations that the build writes.
fn types() -> Result<()> {
    for project in ["tsconfig.json", "www/offline/tsconfig.json", "xtask/tsconfig.json"] {
        status("Checking", format!("the types of {project}"));
        node::tool("tsc")?.args(["--project", project]).run()?;
    }
    Ok(())
}

fn rust() -> Result<()> {
    Toolchain::current()?.cargo()?.args(["test", "--workspace", "--all-features"]).run()
}

fn server() -> Result<()> {
    node::install_packages()?;
    node_test(node::node()?, "xtask/serve.test.js")
}

fn site() -> Result<()> {
    let node = node::node_for_vite()?;
    let count = any_true::count(&paths::package().join(bindings::WASM))?;
    ensure!(count == 0, "the module has `v128.any_true` {count} times, and some Safaris get that wrong");
    node_test(node, "xtask/site.test.js")
}

fn npm() -> Result<()> {
    node_test(node::node()?, "xtask/package.test.js")
}

/// Runs one of the projects in `playwright.config.js`.
fn playwright(project: &str) -> Result<()> {
    node::tool("playwright")?.args(["test", "--forbid-only", "--project", project]).run()
}

fn node_test(mut node: Command, file: &str) -> Result<()> {
    node.args(["--test", "--test-reporter=spec", file]).run()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn selected(arguments: &[&str]) -> String {
        select(arguments).unwrap().iter().map(|stage| stage.name).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn full_is_the_quick_stages_and_then_the_slow_ones() {
        assert_eq!(selected(&[]), "lint rust server types site chromium");
        assert_eq!(selected(&["slow"]), "npm chromium-slow firefox webkit");
        assert_eq!(select(&["--full"]).unwrap().len(), STAGES.len());
    }

    #[test]
    fn a_stage_runs_once_and_in_its_turn_however_it_is_named() {
        assert_eq!(selected(&["package", "site", "lint"]), "lint types site npm");
        assert_eq!(selected(&["browser"]), "chromium chromium-slow firefox webkit");
    }

    #[test]
    fn an_unknown_stage_is_refused_with_the_known_ones() {
        let error = select(&["--full", "safari"]).err().unwrap().to_string();
        assert!(error.starts_with("`safari` is not a stage; the stages are lint, rust"), "{error}");
    }
}
