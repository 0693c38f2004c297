/** What each kind of lookahead saves, in steps and in time. */

import { median, row } from "./report.js";

const PUZZLES = {
  "Greedy fails": "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..",
  "138 million steps": "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9",
};

const ROUNDS = 5;

/** @type {import("./run.js").Suite} */
export async function lookahead({ page }) {
  const rows = [];
  for (const [name, puzzle] of Object.entries(PUZZLES)) {
    for (const algorithm of /** @type {const} */ (["backtracking", "dsatur-backtracking"])) {
      let plain = 0;
      for (const lookahead of /** @type {const} */ (["none", "forward", "arc", "cliques"])) {
        const plan = { puzzle, options: { algorithm, lookahead }, rounds: ROUNDS };
        const { steps, times } = await page.evaluate(timeRuns, plan);
        const [time, label] = [median(times), `${name}, ${algorithm}, ${lookahead}`];
        plain ||= time;
        // Runs with cliques are so short that their first step is most of their time.
        const floor = lookahead === "cliques" ? undefined : { atLeast: 1 };
        rows.push(
          row(
            `${label}: ${steps.toLocaleString("en-US")} steps, against no lookahead`,
            time / plain,
            "times",
          ),
          row(`${label}: speed`, steps / time / 1000, "million steps a second", floor),
        );
      }
    }
  }
  return rows;
}

/**
 * Runs in the page. A short run is repeated until the clock can tell its time.
 * @param {{ puzzle: string, options: import("/www/pkg/sudoku_graph.js").RunOptions, rounds: number }} plan
 */
async function timeRuns({ puzzle, options, rounds }) {
  const { default: init, Puzzle, Run } = await import("/www/pkg/sudoku_graph.js");
  await init();
  const parsed = Puzzle.parse(puzzle);
  let steps = 0;
  const times = Array.from({ length: rounds }, () => {
    const start = performance.now();
    let runs = 0;
    for (; performance.now() - start < 50; runs++) {
      const run = new Run(parsed, options);
      run.seek(Number.MAX_SAFE_INTEGER);
      steps = run.state().step;
      run.free();
    }
    return (performance.now() - start) / runs;
  });
  return { steps, times };
}
