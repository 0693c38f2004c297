/** The `test` that every test of the page uses, and ways to read what the page shows. */

import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";

export { expect };

/** For tests of a main flow that need what Firefox's driver lacks: downloads, devices or scripts that run first. */
export const CHROMIUM_ONLY = { tag: "@chromium" };

/** For tests that only `cargo xtask test --full` waits for. */
export const SLOW = { tag: "@slow" };

/** For `test.use`, where a test reaches into the page's own modules, which the bundle hides. */
export const UNBUNDLED = { baseURL: process.env.SUDOKU_GRAPH_SOURCES_URL };

/** Fails on any error in the console. Motion is reduced, for speed, unless a test asks for it. */
export const test = base.extend({
  reducedMotion: "reduce",
  viewport: { width: 1280, height: 800 },
  page: async ({ page }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    await use(page);
    expect(errors, "errors in the console").toEqual([]);
  },
});

/** Opens the page at a link with these keys, and waits until it is at rest. */
export async function open(page, keys) {
  await page.goto(keys ? `/#${new URLSearchParams(keys)}` : "/");
  await settle(page);
}

/** Waits until the page and its typeface have loaded, and its frame loop sleeps. */
export async function settle(page) {
  await page.waitForFunction(
    () =>
      document.querySelector("[role=gridcell]") &&
      document.fonts.status === "loaded" &&
      !document.body.hasAttribute("data-awake"),
  );
}

export async function press(page, name) {
  await page.getByRole("button", { name, exact: true }).click();
  await settle(page);
}

/** Presses a button, and returns the bytes of the file that it saves. */
export async function saved(page, name) {
  const button = page.getByRole("button", { name, exact: true });
  const [download] = await Promise.all([page.waitForEvent("download"), button.click()]);
  return readFileSync(await download.path());
}

export async function choose(page, name) {
  await page
    .locator("label")
    .filter({ has: page.getByRole("radio", { name, exact: true }) })
    .click();
  await settle(page);
}

export async function showDetails(page) {
  if ((await page.locator("#toggle-details").getAttribute("aria-expanded")) === "false")
    await press(page, "Details");
}

/** Presses one of the buttons under Details that go to a step, such as "End". */
export async function jump(page, name) {
  await showDetails(page);
  await press(page, name);
}

/** Opens the dropdown of the "layout" or the "speed", unless it is open. */
export async function dropDown(page, name) {
  const dropdown = page.locator(`#${name}-menu`);
  if ((await dropdown.getAttribute("open")) === null) await dropdown.locator("summary").click();
}

/** Moves the slider, from 0 to 100. */
export async function setSpeed(page, place) {
  await dropDown(page, "speed");
  await page.locator("#speed").fill(String(place));
}

export async function openExample(page, title) {
  await press(page, "Open…");
  await page.locator("#examples").getByText(title, { exact: true }).click();
  await settle(page);
}

/** Fills a field at one stroke, as pasting does. Playwright's `fill` takes seconds over a thousand lines. */
export const pasteInto = (page, selector, text) =>
  page.locator(selector).evaluate((field, text) => {
    field.focus();
    field.value = text;
    field.dispatchEvent(new InputEvent("input", { bubbles: true, inputType: "insertFromPaste" }));
  }, text);

export async function paste(page, text) {
  await press(page, "Open…");
  await pasteInto(page, "#paste-text", text);
  // By key, since the preview may move the button at any moment.
  await page.getByRole("button", { name: "Open", exact: true }).press("Enter");
  await settle(page);
  // The text reaches the page a moment after the press.
  await page.locator("#paste:not([open]), #paste-error:not(:empty)").first().waitFor({ state: "attached" });
  await settle(page);
}

export const grouped = (number) => number.toLocaleString("en-US");

export const expectStep = (page, step) => expect(page.locator("#position strong")).toHaveText(grouped(step));

export const shownStep = async (page) => Number(await page.locator("#scrubber").inputValue());

export const counter = (page, label) => page.locator(`#counters dt:text-is("${label}") + dd`);

export const offers = (page) => page.locator("#offers button");

export const cell = (page, vertex) => page.getByRole("gridcell").nth(vertex);

/** The color of each cell, as a screen reader is told. */
export async function shownColors(page) {
  const labels = await page.getByRole("gridcell").evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
  return labels.map((label) => Number(label.match(/, (?:given|color) (\d+)/)?.[1] ?? 0));
}

/** Counts the frames that the page asks for while the browser shows some more. */
export function framesAskedFor(page) {
  return page.evaluate(async () => {
    const request = window.requestAnimationFrame;
    let count = 0;
    window.requestAnimationFrame = (callback) => {
      count++;
      return request(callback);
    };
    for (let frame = 0; frame < 20; frame++) await new Promise((resolve) => request(resolve));
    window.requestAnimationFrame = request;
    return count;
  });
}
