/** The npm package as Node.js sees it. Only `init` differs: `fetch` cannot read a file there. */

import { readFile } from "node:fs/promises";
import initFrom from "../www/pkg/index.js";

export * from "../www/pkg/index.js";

const MODULE = new URL("../www/pkg/sudoku_graph_bg.wasm", import.meta.url);

/** @type {typeof initFrom} */
export default async function init(source) {
  return initFrom(source ?? { module_or_path: await readFile(MODULE) });
}
