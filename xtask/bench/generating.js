/** The generator: how long each clue count takes, with and without symmetry. */

import { median, row } from "./report.js";

const SEEDS = 20;

/** @type {[clues: number, symmetry: string, targetMs: number][]} */
const CASES = [
  [30, "none", 5],
  [24, "none", 5],
  [20, "none", 100],
  [18, "none", 1000],
  [17, "none", 15_000],
  [22, "rotate180", 1000],
  [22, "mirror", 1000],
  [22, "diagonal", 1000],
  [24, "rotate90", 1000],
  [24, "dihedral", 1000],
];

/** @type {import("./run.js").Suite} */
export async function generating({ page }) {
  const rows = [];
  for (const [clues, symmetry, under] of CASES) {
    const times = await page.evaluate(timeSeeds, { clues, symmetry, seeds: SEEDS });
    const what = `${clues} clues${symmetry === "none" ? "" : `, \`${symmetry}\``}`;
    rows.push(
      row(`${what}: median`, median(times), "ms", { under }),
      row(`${what}: worst`, Math.max(...times), "ms"),
    );
  }
  return rows;
}

/**
 * Runs in the page, where it can use nothing else from this file.
 *
 * @param {{ clues: number, symmetry: string, seeds: number }} plan
 */
async function timeSeeds({ clues, symmetry, seeds }) {
  const { default: init, generate } = await import("/www/pkg/sudoku_graph.js");
  await init();
  return Array.from({ length: seeds }, (_, seed) => {
    const start = performance.now();
    const puzzle = generate({ clues, symmetry: /** @type {"none"} */ (symmetry), seed: String(seed + 1) });
    const time = performance.now() - start;
    if (puzzle.countSolutions(2) !== 1 || puzzle.toString().replaceAll(".", "").length !== clues) {
      throw new Error(`${puzzle} is not a puzzle of ${clues} clues`);
    }
    return time;
  });
}
