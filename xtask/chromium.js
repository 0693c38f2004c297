/** Finding and starting Chromium, the same way for tests and benchmarks. */

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";

/** The environment variable that names the browser's program. */
export const SETTING = "SUDOKU_GRAPH_CHROMIUM";

const PROGRAMS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome.exe"];

/** Chromium's own traffic would disturb measurements, and stalls on a closed network. */
const QUIET = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
];

/** The path of an installed Chromium or Chrome, if there is one. */
export function findChromium() {
  const chosen = process.env[SETTING];
  if (chosen && !existsSync(chosen)) throw new Error(`${SETTING} names ${chosen}, which does not exist`);
  return chosen || [...placesOnPath(), ...usualPlaces(), chromium.executablePath()].find(existsSync);
}

/** Playwright's launch options for that browser. */
export function chromiumOptions() {
  const executablePath = findChromium();
  if (!executablePath) throw new Error("Chromium is not installed; run `node xtask/install-chromium.js`");
  return { executablePath, args: QUIET };
}

/** Starts that browser, headless. */
export function launchChromium() {
  return chromium.launch(chromiumOptions());
}

function placesOnPath() {
  const folders = (process.env.PATH ?? "").split(delimiter).filter(Boolean);
  return PROGRAMS.flatMap((program) => folders.map((folder) => join(folder, program)));
}

/** On macOS and Windows, browsers are not on PATH. */
function usualPlaces() {
  if (process.platform === "darwin") {
    return ["Chromium", "Google Chrome"].map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`);
  }
  if (process.platform === "win32") {
    const folders = ["LOCALAPPDATA", "PROGRAMFILES", "PROGRAMFILES(X86)"].flatMap(
      (name) => process.env[name] ?? [],
    );
    return ["Chromium", "Google/Chrome"].flatMap((product) =>
      folders.map((folder) => join(folder, product, "Application", "chrome.exe")),
    );
  }
  return [];
}
