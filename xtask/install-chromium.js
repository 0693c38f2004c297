/** Installs Chromium unless there is one, or says how to. */

import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { findChromium, SETTING } from "./chromium.js";

const ADVICE = `cannot obtain Chromium. Install it or Google Chrome:
  Debian   sudo apt-get install chromium
  Fedora   sudo dnf install chromium
  macOS    brew install --cask google-chrome
  Windows  winget install Google.Chrome
If it is installed in an unusual place, set ${SETTING} to the path of its program.`;

/** Only on Debian itself: Ubuntu's package is a stub for a snap, which containers cannot run. */
function installWithApt() {
  const release = existsSync("/etc/os-release") ? readFileSync("/etc/os-release", "utf8") : "";
  if (process.getuid?.() !== 0 || !/^ID=debian$/m.test(release)) return;
  console.error("   Obtaining Chromium with apt-get");
  process.env.DEBIAN_FRONTEND = "noninteractive";
  run("apt-get", ["update", "-qq"]);
  run("apt-get", ["install", "-qq", "--yes", "--no-install-recommends", "chromium", "fonts-liberation"]);
}

function installWithPlaywright() {
  console.error("   Obtaining Chromium with Playwright");
  const playwright = fileURLToPath(import.meta.resolve("@playwright/test/cli"));
  run(process.execPath, [playwright, "install", "--no-shell", "chromium"]);
}

/**
 * A failure is left on the terminal and otherwise ignored: what counts is whether a browser turns up.
 *
 * @param {string} program
 * @param {string[]} args
 */
function run(program, args) {
  spawnSync(program, args, { stdio: "inherit" });
}

try {
  if (!findChromium()) installWithApt();
  if (!findChromium()) installWithPlaywright();
  if (!findChromium()) throw new Error(ADVICE);
} catch (error) {
  console.error(`error: ${/** @type {Error} */ (error).message}`);
  process.exitCode = 1;
}
