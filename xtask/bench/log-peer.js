/** A backtracker that logs its steps, and the least that a check of such a log must do. Both are plain JavaScript. */

const CELLS = [...Array(81).keys()];
/** @param {number} cell */
const cliques = (cell) => [
  Math.floor(cell / 9),
  cell % 9,
  Math.floor(cell / 27) * 3 + Math.floor((cell % 9) / 3),
];
const NEIGHBORS = CELLS.map((a) =>
  CELLS.filter((b) => a !== b && cliques(a).some((clique, kind) => clique === cliques(b)[kind])),
);

/** @param {string} puzzle */
const digits = (puzzle) => [...puzzle].map((cell) => Number(cell) || 0);

/**
 * The start of the log, of about so many bytes.
 * @param {string} puzzle
 * @param {number} bytes
 */
export function backtrackingLog(puzzle, bytes) {
  const cells = digits(puzzle);
  /** @type {string[]} */
  const lines = [];
  /** @returns {boolean} Whether to stop. */
  function solve() {
    const at = cells.indexOf(0);
    if (at < 0 || lines.length * "r1c1=1\n".length >= bytes) return true;
    const name = `r${Math.floor(at / 9) + 1}c${(at % 9) + 1}`;
    for (let digit = 1; digit <= 9; digit++) {
      if (NEIGHBORS[at].some((other) => cells[other] === digit)) continue;
      cells[at] = digit;
      lines.push(`${name}=${digit}`);
      if (solve()) return true;
      cells[at] = 0;
      lines.push(`${name}=0`);
    }
    return false;
  }
  solve();
  return lines.join("\n");
}

/**
 * The first step that gives a cell the digit of a neighbor.
 * @param {string} puzzle
 * @param {string} log
 */
export function firstClash(puzzle, log) {
  const cells = digits(puzzle);
  for (const [step, row, column, text] of log.matchAll(/r(\d)c(\d)=(\d)/g)) {
    const [at, digit] = [(Number(row) - 1) * 9 + Number(column) - 1, Number(text)];
    if (digit > 0 && NEIGHBORS[at].some((other) => cells[other] === digit)) return step;
    cells[at] = digit;
  }
  return undefined;
}
