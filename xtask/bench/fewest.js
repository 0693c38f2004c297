/** Fewest colors on the real page, on instances of the DIMACS challenge, and the speed of tabu search there. */

import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { median, row } from "./report.js";

const TARGETS = { school1_nsh: 14, queen8_8: 9, "DSJC125.5": 17, "DSJC250.5": 29, le450_15c: 17 };
const SEEDS = ["1", "2", "3", "4", "5"];
const TIMED_STEPS = 300_000;

/** @type {import("./run.js").Suite} */
export async function fewest({ page, folder }) {
  const rows = [];
  for (const [name, colors] of folder ? Object.entries(TARGETS) : []) {
    const text = await readFile(join(folder ?? "", "data", "graphs", `${name}.col`), "utf8");
    const seconds = [];
    for (const seed of SEEDS) {
      await page.goto("/xtask/bench/blank.html");
      // The page would otherwise recall the coloring that the seed before has found.
      await page.evaluate(() => void indexedDB.deleteDatabase("sudoku-graph"));
      await page.goto(`/#algo=tabu&seed=${seed}`);
      await page.locator("body:not([data-awake]) [role=gridcell]").first().waitFor();
      seconds.push(await page.evaluate(timeDescent, { text, colors }));
    }
    const rate = await page.evaluate(timeSteps, { text, colors: colors - 1, steps: TIMED_STEPS });
    rows.push(
      row(`${name}: ${colors} colors, median of ${SEEDS.length} seeds`, median(seconds), "s", { under: 10 }),
      row(`${name}: tabu search with ${colors - 1}`, rate / 1e6, "million steps a second"),
    );
  }
  return rows;
}

/**
 * Runs in the page: drops the file, presses Fewest colors, and waits for so few, or until the search rests.
 * @param {{ text: string, colors: number }} plan
 */
async function timeDescent({ text, colors }) {
  const until = async (/** @type {() => unknown} */ isDone) => {
    while (!isDone()) await new Promise(requestAnimationFrame);
  };
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], "graph.col"));
  document.dispatchEvent(new DragEvent("drop", { dataTransfer }));
  await until(() => document.body.hasAttribute("data-bare"));
  const start = performance.now();
  document.getElementById("fewest")?.click();
  const upperBound = () => Number(document.querySelector("#bounds dd:last-child strong")?.textContent);
  const isReached = () => upperBound() <= colors;
  await until(() => isReached() || document.getElementById("offers")?.textContent === "Search on");
  return isReached() ? (performance.now() - start) / 1000 : Number.POSITIVE_INFINITY;
}

/**
 * Runs in the page.
 * @param {{ text: string, colors: number, steps: number }} plan
 */
async function timeSteps({ text, colors, steps }) {
  const { Puzzle, Run } = await import("/www/pkg/sudoku_graph.js");
  const run = new Run(Puzzle.parse(text), { algorithm: "tabu", colors });
  const start = performance.now();
  run.seek(steps);
  return (1000 * run.state().step) / (performance.now() - start);
}
