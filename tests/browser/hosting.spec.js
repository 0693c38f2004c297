/** The site as it is published, and what it says where it cannot start. */

import { mkdtemp, readdir, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, sep } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import { startServer } from "../../xtask/serve.js";
import { writeSite } from "../../xtask/site.js";

// One worker builds the site for all of these. A service worker would answer in place of their routes.
test.describe.configure({ mode: "default" });
test.use({ serviceWorkers: "block" });

let scratch;
let server;
let files;
let home;

test.beforeAll(async () => {
  scratch = await mkdtemp(join(tmpdir(), "sudoku-graph-"));
  await writeSite(join(scratch, "graph theory"));
  files = (await readdir(join(scratch, "graph theory"), { recursive: true })).map((path) =>
    path.replace(sep, "/"),
  );
  server = await startServer({ port: 0, mounts: { courses: scratch } });
  home = `${server.url}courses/graph%20theory/`;
});

test.afterAll(async () => {
  await server.close();
  await rm(scratch, { recursive: true });
});

const notice = (page) => page.locator("#notice");
const answerModuleWith = (page, response) => page.route("**/*.wasm", (route) => route.fulfill(response));

test("under a sub-path, the page and its worker run on the published files alone", async ({
  page,
  context,
}) => {
  const requested = [];
  context.on("request", (request) => requested.push(request.url()));
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));

  await page.goto(`${home}#view=generate&clues=30&seed=a`);
  // There are steps only once the worker has reported its puzzle.
  await expect(page.locator("#scrubber")).not.toHaveAttribute("max", "0", { timeout: 20_000 });

  expect(page.workers()).not.toHaveLength(0);
  await expect(notice(page)).toBeHidden();
  await expect(page.locator("#views-menu"), "the style sheets apply").toBeHidden();
  expect(errors).toEqual([]);
  const published = [home, ...files.map((path) => home + path)];
  expect(published).toEqual(expect.arrayContaining(requested));
});

test("the published page is set in the typeface that it brings", async ({ page, context }) => {
  await page.goto(home);
  await expect(page.getByRole("gridcell")).toHaveCount(81);
  await page.evaluate(() => document.fonts.ready);

  const session = await context.newCDPSession(page);
  const { root } = await session.send("DOM.getDocument");
  const { nodeId } = await session.send("DOM.querySelector", { nodeId: root.nodeId, selector: "#sentence" });
  await session.send("CSS.enable");
  const { fonts } = await session.send("CSS.getPlatformFontsForNode", { nodeId });
  const used = new Set(
    fonts.map((font) => `${font.familyName}, ${font.isCustomFont ? "brought" : "installed"}`),
  );
  expect([...used]).toEqual(["Inter, brought"]);
});

test("a host that does not know the type of WebAssembly will do", async ({ page }) => {
  const path = join(
    scratch,
    "graph theory",
    files.find((path) => path.endsWith(".wasm")),
  );
  await answerModuleWith(page, { path, contentType: "application/octet-stream" });
  await page.goto(home);
  await expect(page.getByRole("gridcell")).toHaveCount(81);
});

test("opened from disk, the page says to serve it", async ({ page }) => {
  const source = new URL("../../index.html", import.meta.url);
  for (const file of [source, pathToFileURL(join(scratch, "graph theory", "index.html"))]) {
    await page.goto(file.href);
    await expect(notice(page)).toBeVisible();
    await expect(notice(page)).toContainText("cargo xtask serve");
    await expect(page.locator("#views-menu"), "the style sheets apply").toBeHidden();
  }
});

test("when a cached page outlives its scripts, it says to reload", async ({ page }) => {
  await page.route("**/*.js", (route) => route.fulfill({ status: 404 }));
  await page.goto(home);
  await expect(notice(page)).toContainText("scripts did not load. Reload");
});

test("when the module does not arrive, the page says to reload", async ({ page }) => {
  await answerModuleWith(page, { status: 404 });
  await page.goto(home);
  await expect(notice(page)).toContainText(/reload the page.*404/);
});

test("when the module does not compile, the page names browsers that run it", async ({ page }) => {
  await answerModuleWith(page, { body: "not a module", contentType: "application/wasm" });
  await page.goto(home);
  await expect(notice(page)).toContainText("Safari 16.4");
});

test("without WebAssembly, the page says to allow it", async ({ page }) => {
  await page.addInitScript(() => delete globalThis.WebAssembly);
  await page.goto(home);
  await expect(notice(page)).toContainText("needs WebAssembly");
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the page says to turn it on", async ({ page }) => {
    await page.goto(home);
    await expect(page.locator("noscript p")).toBeVisible();
  });
});
