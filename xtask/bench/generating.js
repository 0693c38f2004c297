/** The generator: how long each clue count takes, with and without symmetry, and each board. */

import { median, row } from "./report.js";

/** @import { BoardKind } from "../../www/pkg/sudoku_graph.js" */

const SEEDS = 20;

/** @type {[clues: number, symmetry: string, medianMs: number, worstMs?: number][]} */
const CASES = [
  [30, "none", 5],
  [24, "none", 5],
  [20, "none", 100],
  [18, "none", 200],
  [17, "none", 600, 4000],
  [22, "rotate180", 1000],
  [22, "mirror", 1000],
  [22, "diagonal", 1000],
  [24, "rotate90", 1000],
  [24, "dihedral", 1000],
];

/** @type {BoardKind[]} */
const BOARDS = ["4x4", "6x6", "9x9", "16x16", "x", "windoku", "jigsaw"];
const BOARD_SEEDS = 100;

/** @type {import("./run.js").Suite} */
export async function generating({ page }) {
  const rows = [];
  for (const [clues, symmetry, under, worst] of CASES) {
    const times = await page.evaluate(timeSeeds, { clues, symmetry, seeds: SEEDS });
    const what = `${clues} clues${symmetry === "none" ? "" : `, \`${symmetry}\``}`;
    rows.push(
      row(`${what}: median`, median(times), "ms", { under }),
      row(`${what}: worst`, Math.max(...times), "ms", worst ? { under: worst } : undefined),
    );
  }
  for (const board of BOARDS) {
    const times = await page.evaluate(timeSeeds, { board, seeds: BOARD_SEEDS });
    rows.push(
      row(`Board \`${board}\`: median`, median(times), "ms"),
      row(`Board \`${board}\`: worst`, Math.max(...times), "ms", { under: 500 }),
    );
  }
  return rows;
}

/**
 * Runs in the page, where it can use nothing else from this file.
 *
 * @param {{ board?: BoardKind, clues?: number, symmetry?: string, seeds: number }} plan
 */
async function timeSeeds({ board, clues, symmetry, seeds }) {
  const { default: init, generate } = await import("/www/pkg/sudoku_graph.js");
  await init();
  return Array.from({ length: seeds }, (_, seed) => {
    const start = performance.now();
    const puzzle = generate({
      board,
      clues,
      symmetry: /** @type {"none"} */ (symmetry),
      seed: String(seed + 1),
    });
    const time = performance.now() - start;
    if (puzzle.countSolutions(2) !== 1 || (clues && puzzle.toString().replaceAll(".", "").length !== clues)) {
      throw new Error(`${puzzle} is not the puzzle asked for`);
    }
    return time;
  });
}
