/** Runs the benchmark suites in Chromium and prints their results: `run.js [folder] [--only suite] [--against checkout]`. */

import { existsSync } from "node:fs";
import { availableParallelism, cpus, type } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { launchChromium } from "../browsers.js";
import { startServer } from "../serve.js";
import { counting } from "./counting.js";
import { fewest } from "./fewest.js";
import { frames } from "./frames.js";
import { generating } from "./generating.js";
import { graphs } from "./graphs.js";
import { levels } from "./levels.js";
import { logs } from "./logs.js";
import { lookahead } from "./lookahead.js";
import { table } from "./report.js";
import { slowed } from "./slowed.js";
import { stepping } from "./stepping.js";

/**
 * A suite starts on a new, blank page, from which `page.goto("/")` opens the site. This folder is served at
 * `/xtask/bench/`, and the folder of data sets, if one was named, at `/shared/`. If another built
 * checkout was named to measure `against`, it is served at `/against/`.
 *
 * @callback Suite
 * @param {{ page: import("@playwright/test").Page, folder?: string, against?: string }} context
 * @returns {Promise<import("./report.js").Row[]>}
 */

/** @type {Record<string, Suite>} */
const SUITES = { stepping, lookahead, frames, slowed, graphs, fewest, counting, generating, levels, logs };

function readOptions() {
  const { values, positionals } = parseArgs({
    options: { only: { type: "string", multiple: true }, against: { type: "string" } },
    allowPositionals: true,
  });
  const known = Object.keys(SUITES);
  const names = values.only ?? known;
  const unknown = names.find((name) => !known.includes(name));
  if (unknown !== undefined)
    throw new Error(`"${unknown}" is not a suite; the suites are ${known.join(", ")}`);

  if (positionals.length > 1) throw new Error("name at most one folder of data sets");
  const [folder] = positionals.map((path) => resolve(path));
  if (folder && !existsSync(join(folder, "data"))) {
    throw new Error(`${folder} has no data/; name the folder that holds data/ and formats/`);
  }
  const against = values.against && resolve(values.against);
  if (against && !existsSync(join(against, "www", "pkg"))) {
    throw new Error(`${against} has no www/pkg/; run \`cargo xtask build\` there`);
  }
  return { names, folder, against };
}

async function main() {
  const { names, folder, against } = readOptions();
  const xtask = fileURLToPath(new URL("..", import.meta.url));
  const mounts = { xtask, ...(folder && { shared: folder }), ...(against && { against }) };
  const server = await startServer({ port: 0, mounts });
  let browser;
  try {
    browser = await launchChromium();
    const processor = `${cpus()[0]?.model.trim() ?? "unknown processor"}, ${availableParallelism()} cores`;
    console.log(`Chromium ${browser.version()} on ${type()}; ${processor}.`);
    for (const name of names) {
      const page = await browser.newPage({ baseURL: server.url });
      await page.goto("/xtask/bench/blank.html");
      console.log(`\n## ${name}\n`);
      console.log(table(await SUITES[name]({ page, folder, against })));
      await page.close();
    }
  } finally {
    await browser?.close();
    await server.close();
  }
}

main().catch((error) => {
  console.error(`error: ${error.message}`);
  process.exitCode = 1;
});
