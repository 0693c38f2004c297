import { existsSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startServer } from "./serve.js";
import { writeBundle } from "./site.js";

/**
 * Serves the page for one test run, on ports of its own so that runs can overlap. Returns the teardown.
 *
 * Tests get it bundled, since the eighty scripts of the sources would double the time of each load.
 */
export default async function setUp() {
  if (!existsSync(new URL("../www/pkg/sudoku_graph_bg.wasm", import.meta.url))) {
    throw new Error("The page is not built; run `cargo xtask build` first.");
  }
  const folder = await mkdtemp(join(tmpdir(), "sudoku-graph-"));
  await writeBundle(folder);
  const mounts = { "index.html": join(folder, "index.html"), assets: join(folder, "assets") };
  const [bundle, sources] = await Promise.all([startServer({ port: 0, mounts }), startServer({ port: 0 })]);
  process.env.SUDOKU_GRAPH_URL = bundle.url;
  process.env.SUDOKU_GRAPH_SOURCES_URL = sources.url;
  return () => Promise.all([bundle.close(), sources.close(), rm(folder, { recursive: true })]);
}
