/** The published page without its server: as one file, and installed. */

import { cp, mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { startServer } from "../../xtask/serve.js";
import { writeSite } from "../../xtask/site.js";
import { expect, press, SLOW, saved, settle, test } from "./page.js";

// One worker builds the site for all of these.
test.describe.configure({ mode: "default" });

let scratch;
let built;
/** What the server has. */
let folder;
let server;
let home;

test.beforeAll(async () => {
  scratch = await mkdtemp(join(tmpdir(), "sudoku-graph-"));
  built = join(scratch, "built");
  await writeSite(built);
});

test.beforeEach(async () => {
  folder = await mkdtemp(join(scratch, "hosted-"));
  await cp(built, folder, { recursive: true });
  server = await startServer({ port: 0, mounts: { class: folder } });
  home = `${server.url}class/`;
});

test.afterEach(() => server.close());
test.afterAll(() => rm(scratch, { recursive: true }));

async function visit(page, address) {
  await page.goto(address);
  await settle(page);
}

async function expectToGenerate(page, address) {
  await page.goto(`${address}#view=generate&clues=30&seed=a`);
  await expect(page.locator("#scrubber")).not.toHaveAttribute("max", "0");
}

async function install(page) {
  await visit(page, home);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
}

/** Has the browser look for a new version, and tells how that ends. */
const update = (page) =>
  page.evaluate(async () => {
    const registration = await (await navigator.serviceWorker.ready).update();
    const next = registration.installing ?? registration.waiting;
    while (next.state === "installing") await new Promise(requestAnimationFrame);
    return next.state;
  });

test("the hosted page offers one file, which generates and films from a disk", SLOW, async ({ page }) => {
  await visit(page, home);
  await press(page, "Share");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    press(page, "Save this app as one file"),
  ]);
  const path = join(folder, "USB stick", "sudoku-graph.html");
  await download.saveAs(path);

  const file = pathToFileURL(path).href;
  const requested = new Set();
  page.on(
    "request",
    (request) => request.url().startsWith("blob:") || requested.add(request.url().split("#")[0]),
  );
  await expectToGenerate(page, file);
  await press(page, "Share");
  await expect(page.locator("#save-app")).toBeHidden();
  expect(await page.locator("#share-text").inputValue()).toContain(`${file}#`);
  await expect(page.locator("#left-out")).toContainText("good as a bookmark");
  await page.locator("#csv-last").fill("1");
  expect(String(await saved(page, "Steps as a GIF"))).toMatch(/^GIF89a/);
  expect([...requested]).toEqual([file]);
});

test(
  "after one visit the page can be installed, and works with its site gone",
  SLOW,
  async ({ page, context }) => {
    await install(page);
    const session = await context.newCDPSession(page);
    const { errors, data } = await session.send("Page.getAppManifest");
    expect([errors, JSON.parse(data).display]).toEqual([[], "standalone"]);

    await rm(folder, { recursive: true });
    await page.goto("about:blank");
    await expectToGenerate(page, `${home}?from=mail`);
    expect(page.workers()).not.toHaveLength(0);
  },
);

test(
  "an update is taken only whole, and only once the old page is closed",
  SLOW,
  async ({ page, context }) => {
    await install(page);
    // The next version has another script and another heading. Its files arrive one by one.
    const script = (await readdir(join(folder, "assets"))).find((name) => /^index-.*\.js$/.test(name));
    const edit = async (name, change) =>
      writeFile(join(folder, name), change(await readFile(join(built, name), "utf8")));
    const withNextScript = (text) => text.replace(script, "index-next.js");
    const nextPage = (text) => withNextScript(text).replace("<h1>", "<h1>New ");
    const nextWorker = (text) => withNextScript(text).replaceAll('"revision":"', "$&next");

    await edit("service-worker.js", nextWorker);
    await cp(join(built, "assets", script), join(folder, "assets", "index-next.js"));
    expect(await update(page), "with the old page").toBe("redundant");
    await edit("index.html", nextPage);
    await edit("service-worker.js", (text) => nextWorker(text).replace(".wasm", "-next.wasm"));
    expect(await update(page), "without its module").toBe("redundant");
    await edit("service-worker.js", nextWorker);
    expect(await update(page)).toBe("installed");
    await page.reload();
    await settle(page);
    await expect(page.locator("h1")).toHaveText("Sudoku Graph");

    await page.close();
    await expect(async () => {
      const later = await context.newPage();
      await visit(later, home);
      const title = await later.locator("h1").textContent();
      await later.close();
      expect(title).toBe("New Sudoku Graph");
    }).toPass();
  },
);

test("the store of version 0.1 is deleted, and those of other sites stay", SLOW, async ({ page }) => {
  const other = `sudoku-graph ${server.url}other/ 1`;
  await page.goto(`${home}inter-license.txt`);
  await page.evaluate(
    (names) => Promise.all(names.map((name) => caches.open(name))),
    [`sudoku-graph ${home} 1`, other],
  );
  await install(page);
  const stores = () =>
    page.evaluate(async () => (await caches.keys()).filter((name) => name.startsWith("sudoku")));
  await expect.poll(stores).toEqual([other]);
});
