/** Finding and starting the browsers, the same way for tests, benchmarks and recordings. */

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";

/**
 * @typedef {object} Program
 * @property {string} title
 * @property {string} setting The environment variable that names its path.
 * @property {string[]} programs Its names on PATH.
 * @property {string[]} [mac] Its places under /Applications.
 * @property {string[]} [windows] Its places under the folders for programs.
 * @property {{ debian: string, fedora?: string, brew?: string, winget?: string }} packages
 * @property {() => string} [download] Where Playwright puts its own download, if that will do.
 */

/** @typedef {Program & { options: import("@playwright/test").LaunchOptions }} Browser One that Playwright drives. */

/** @type {Browser} */
export const CHROMIUM = {
  title: "Chromium",
  setting: "SUDOKU_GRAPH_CHROMIUM",
  programs: ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome.exe"],
  mac: ["Chromium.app/Contents/MacOS/Chromium", "Google Chrome.app/Contents/MacOS/Google Chrome"],
  windows: ["Chromium/Application/chrome.exe", "Google/Chrome/Application/chrome.exe"],
  packages: {
    debian: "chromium chromium-headless-shell",
    fedora: "chromium",
    brew: "google-chrome",
    winget: "Google.Chrome",
  },
  download: () => chromium.executablePath(),
  // A browser's own traffic would disturb measurements, and stalls on a closed network.
  options: {
    args: [
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
      "--disable-quic",
    ],
  },
};

/** @type {Browser} The headless shell has no window to build for each test, which halves their time. */
export const CHROMIUM_FOR_TESTS = {
  ...CHROMIUM,
  programs: ["chromium-headless-shell", "chrome-headless-shell", ...CHROMIUM.programs],
  // Without a graphics card, Chromium would emulate one, which is slower than drawing without.
  options: { args: [...(CHROMIUM.options.args ?? []), "--disable-gpu"] },
};

/** @type {Browser} Firefox as people have it, not Playwright's patched build. */
export const FIREFOX = {
  title: "Firefox",
  setting: "SUDOKU_GRAPH_FIREFOX",
  programs: ["firefox-esr", "firefox", "firefox.exe"],
  mac: ["Firefox.app/Contents/MacOS/firefox"],
  windows: ["Mozilla Firefox/firefox.exe"],
  packages: { debian: "firefox-esr", fedora: "firefox", brew: "firefox", winget: "Mozilla.Firefox" },
  // This channel speaks WebDriver BiDi, with a profile that turns updates and telemetry off.
  options: { channel: "moz-firefox", firefoxUserPrefs: { "ui.prefersReducedMotion": 1 } },
};

/** @type {Program} Safari's engine as WebKitGTK has it, on Linux. */
export const WEBKIT = {
  title: "WebKit",
  setting: "SUDOKU_GRAPH_WEBKIT",
  programs: ["WebKitWebDriver"],
  packages: { debian: "webkit2gtk-driver" },
};

/** @type {Program} A display for WebKit, which has no headless mode. */
export const XVFB = {
  title: "Xvfb",
  setting: "SUDOKU_GRAPH_XVFB",
  programs: ["Xvfb"],
  packages: { debian: "xvfb" },
};

/**
 * The path of a program, if it is installed.
 * @param {Program} program
 */
export function find({ setting, programs, mac = [], windows = [], download }) {
  const chosen = process.env[setting];
  if (chosen && !existsSync(chosen)) throw new Error(`${setting} names ${chosen}, which does not exist`);
  const under = (/** @type {string[]} */ folders, /** @type {string[]} */ names) =>
    names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const programFolders = ["LOCALAPPDATA", "PROGRAMFILES", "PROGRAMFILES(X86)"].flatMap(
    (name) => process.env[name] ?? [],
  );
  const places = [
    ...under((process.env.PATH ?? "").split(delimiter).filter(Boolean), programs),
    ...under(["/Applications"], mac),
    ...under(programFolders, windows),
    ...(download ? [download()] : []),
  ];
  return chosen || places.find(existsSync);
}

/**
 * Playwright's options for starting a browser.
 * @param {Browser} browser
 */
export function launchOptions(browser) {
  const executablePath = find(browser);
  if (!executablePath)
    throw new Error(`${browser.title} is not installed; run \`node xtask/install-browsers.js\``);
  return { executablePath, ...browser.options };
}

/** Starts Chromium, headless. */
export function launchChromium() {
  return chromium.launch(launchOptions(CHROMIUM));
}
