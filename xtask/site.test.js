import assert from "node:assert/strict";
import { mkdtemp, readdir, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { writeSite } from "./site.js";

const folder = await mkdtemp(join(tmpdir(), "sudoku-graph-"));
await writeSite(folder, { hostedAt: "https://example.org/sudoku", sourceAt: "https://example.org/code" });
const assets = await readdir(join(folder, "assets"));
const read = (...path) => readFile(join(folder, ...path), "utf8");

after(() => rm(folder, { recursive: true }));

test("the typeface and the module are published once each", () => {
  assert.equal(assets.filter((name) => name.endsWith(".woff2")).length, 1);
  assert.equal(assets.filter((name) => name.endsWith(".wasm")).length, 1);
});

test("every asset is named by its content, and none lies outside their folder", async () => {
  for (const name of assets) assert.match(name, /-[\w-]{8}\.\w+$/);
  const scripts = (await readdir(folder)).filter((name) => name.endsWith(".js"));
  assert.deepEqual(scripts, ["service-worker.js"]);
});

test("the GIF library is published apart", async () => {
  const holders = [];
  for (const name of assets) if ((await read("assets", name)).includes("GIF89a")) holders.push(name);
  assert.match(holders.join(), /^gifenc[^,]*$/);
});

test("the licenses go with the site and with the single file", async () => {
  assert.match(await read("inter-license.txt"), /SIL Open Font License/);
  assert.match(await read("gifenc-license.txt"), /MIT License/);
  assert.match(await read("workbox-license.txt"), /Google/);
  assert.match(await read("sudoku-graph.html"), /SIL Open Font License, Version.*MIT License/s);
});

test("the preview for links is published, and named by its whole address", async () => {
  const page = await read("index.html");
  const [, name] = page.match(/og:image" content="https:\/\/example\.org\/sudoku\/assets\/(preview-[^"]+)/);
  assert.ok(assets.includes(name));
});

test("both pages are told where the site and its source are", async () => {
  for (const page of [await read("index.html"), await read("sudoku-graph.html")]) {
    assert.ok(page.includes('"sudoku-graph:hostedAt" content="https://example.org/sudoku/"'));
    assert.ok(page.includes('"sudoku-graph:sourceAt" content="https://example.org/code"'));
  }
});

test("an address that is not whole is refused, and the site stays as it was", async () => {
  await assert.rejects(writeSite(folder, { hostedAt: "example.org/x" }), /"example.org\/x" is not a web/);
  assert.deepEqual(await readdir(join(folder, "assets")), assets);
});
