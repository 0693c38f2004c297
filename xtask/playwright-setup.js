import { existsSync } from "node:fs";
import { startServer } from "./serve.js";

/** Serves the site for one test run, on a port of its own so that runs can overlap. Returns the teardown. */
export default async function setUp() {
  if (!existsSync(new URL("../www/pkg/sudoku_graph_bg.wasm", import.meta.url))) {
    throw new Error("The page is not built; run `cargo xtask build` first.");
  }
  const server = await startServer({ port: 0 });
  process.env.SUDOKU_GRAPH_URL = server.url;
  return server.close;
}
