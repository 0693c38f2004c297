/** The strategies: how long a puzzle of each level takes to make, and how long the slowest steps take. */

import { median, row } from "./report.js";

const SEEDS = 20;
const LEVELS = /** @type {const} */ (["easy", "medium", "hard", "diabolical"]);

/** @type {import("./run.js").Suite} */
export async function levels({ page, folder }) {
  const rows = [];
  for (const level of LEVELS) {
    const times = await page.evaluate(timeSeeds, { level, seeds: SEEDS });
    rows.push(
      row(`Generate \`${level}\`: median`, median(times), "ms", { under: 200 }),
      row(`Generate \`${level}\`: worst`, Math.max(...times), "ms"),
    );
  }
  if (folder) {
    const set = "forum-hardest-1106";
    const { slowest, totals } = await page.evaluate(timeSteps, set);
    rows.push(
      row(`\`${set}\`, a whole run: median`, median(totals), "ms"),
      row(`\`${set}\`, a whole run: worst`, Math.max(...totals), "ms"),
      row(`\`${set}\`, a run's slowest step: median`, median(slowest), "ms"),
      row(`\`${set}\`, a run's slowest step: worst`, Math.max(...slowest), "ms", { under: 50 }),
    );
  }
  return rows;
}

/**
 * Runs in the page, where it can use nothing else from this file.
 *
 * @param {{ level: (typeof LEVELS)[number], seeds: number }} plan
 */
async function timeSeeds({ level, seeds }) {
  const { default: init, generate } = await import("/www/pkg/sudoku_graph.js");
  await init();
  return Array.from({ length: seeds }, (_, seed) => {
    const start = performance.now();
    const puzzle = generate({ level, seed: String(seed + 1) });
    const time = performance.now() - start;
    if (puzzle.rate().level !== level) throw new Error(`${puzzle} is not ${level}`);
    return time;
  });
}

/**
 * Runs in the page too. A step's time is the lesser of two runs, which tells a slow step from an interruption.
 *
 * @param {string} set
 */
async function timeSteps(set) {
  const { default: init, Puzzle, Run } = await import("/www/pkg/sudoku_graph.js");
  await init();
  const lines = (await (await fetch(`/shared/data/solver/${set}.txt`)).text()).trim().split("\n");
  /** @param {string} line */
  const timeRun = (line) => {
    const clock = [performance.now()];
    const run = new Run(Puzzle.parse(line), { algorithm: "strategies" });
    do clock.push(performance.now());
    while (run.next());
    if (run.state().outcome !== "solved") throw new Error(`the strategies did not solve ${line}`);
    run.free();
    return clock.slice(1).map((time, index) => time - clock[index]);
  };
  const runs = lines.map((line) => {
    const [first, second] = [timeRun(line), timeRun(line)];
    return first.map((time, index) => Math.min(time, second[index]));
  });
  return {
    slowest: runs.map((times) => Math.max(...times)),
    totals: runs.map((times) => times.reduce((sum, time) => sum + time)),
  };
}
