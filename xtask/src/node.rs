//! Node.js, the npm packages, and the browsers that they drive.

use std::process::Command;
use std::{fmt, fs};

use anyhow::{Context, Result, bail, ensure};
use which::{which, which_in};

use crate::paths;
use crate::process::{Run, command, status};

const OLDEST_VERSION: u32 = 20;

/// How `install-browsers.js` exits when it has said how to install a browser by hand.
const BROWSER_UNAVAILABLE: i32 = 2;

/// A browser that tests and benchmarks drive.
#[derive(Clone, Copy)]
pub enum Browser {
    Chromium,
    Firefox,
    WebKit,
}

impl fmt::Display for Browser {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::Chromium => "Chromium",
            Self::Firefox => "Firefox",
            Self::WebKit => "WebKit",
        })
    }
}

/// A `node` command. This alone installs no package.
pub fn node() -> Result<Command> {
    let advice = format!("install Node.js {OLDEST_VERSION} or later (https://nodejs.org)");
    let program = which("node").ok().with_context(|| format!("node is not on PATH; {advice}"))?;
    let version = command(&program).arg("--version").read()?;
    let major = version.trim_start_matches('v').split('.').next().and_then(|major| major.parse().ok());
    ensure!(major >= Some(OLDEST_VERSION), "Node.js {version} is too old; {advice}");
    Ok(command(program))
}

/// A `node` command for a script that builds the site.
pub fn node_for_vite() -> Result<Command> {
    // Vite needs this feature, and without it fails with an error that does not name the cause.
    let can_require_modules = node()?.args(["--print", "process.features.require_module"]).read()? == "true";
    ensure!(can_require_modules, "Vite needs Node.js 20.19, or 22.12 or later (https://nodejs.org)");
    install_packages()?;
    node()
}

/// A command for a program that an npm package provides.
pub fn tool(name: &str) -> Result<Command> {
    install_packages()?;
    let root = paths::root();
    let program = which_in(name, Some(root.join("node_modules").join(".bin")), &root)
        .with_context(|| format!("{name} is missing from node_modules; run `npm ci`"))?;
    Ok(command(program))
}

/// Installs a browser if it is missing and that is possible. Returns whether it is there now.
pub fn obtain_browser(browser: Browser) -> Result<bool> {
    install_packages()?;
    let status = node()?.arg("xtask/install-browsers.js").arg(browser.to_string()).status()?;
    match status.code() {
        Some(0) => Ok(true),
        Some(BROWSER_UNAVAILABLE) => Ok(false),
        _ => bail!("cannot look for {browser} ({status})"),
    }
}

/// Obtains Chromium for a task that cannot do without it.
pub fn require_chromium() -> Result<()> {
    ensure!(obtain_browser(Browser::Chromium)?, "this task needs Chromium");
    Ok(())
}

/// Runs `npm ci`, unless `node_modules` was installed from the present lock file.
pub fn install_packages() -> Result<()> {
    let root = paths::root();
    let lock = fs::read(root.join("package-lock.json")).context("cannot read package-lock.json")?;
    let stamp = root.join("node_modules").join(".installed-lock");
    if fs::read(&stamp).is_ok_and(|installed| installed == lock) {
        return Ok(());
    }
    // A missing or old Node.js is the likelier trouble, and has the better advice.
    node()?;
    let npm =
        which("npm").ok().context("npm is not on PATH; install it with Node.js (https://nodejs.org)")?;
    status("Obtaining", "the npm packages");
    // No dependency needs its install script, and this package's own `prepare` would start a second xtask.
    command(npm).args(["ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"]).run()?;
    Ok(fs::write(stamp, lock)?)
}
