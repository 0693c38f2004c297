/** The counter: its speed beside the `sudoku` crate, and its worst time on nearly empty grids. */

import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { row } from "./report.js";

/** How long the solvers take turns on each file. */
const RACE_MS = 5000;
const RANDOM_GRIDS = 100_000;
const RETIMED = 100;
const WORST_CASE = { under: 10 };

/**
 * The crate's time over ours. On the hard sets the target is tdoku's ratio as WebAssembly, and where none is named it is 1.
 *
 * @type {Record<string, number>}
 */
const TARGETS = {
  "several-solutions": 1.5,
  top1465: 1.06,
  "forum-hardest-11plus": 1.17,
  "forum-hardest-1106": 1.31,
};

/** @type {import("./run.js").Suite} */
export async function counting({ page, folder, against }) {
  // The sparse grids come first, while the browser has yet to optimize the module, as for a visitor.
  const rows = [...(await sparseRows(page)), ...(await randomRows(page))];
  if (!folder)
    return [...rows, { measure: "Speed against the `sudoku` crate", result: "needs the data sets" }];

  const peer = process.env.SUDOKU_GRAPH_PEER;
  if (!peer) throw new Error("the `sudoku` crate is not built; run this through `cargo xtask bench`");
  await page.route("/peer.wasm", (route) => route.fulfill({ path: peer, contentType: "application/wasm" }));
  const solver = join(folder, "data", "solver");
  const builds = ["/www/pkg/sudoku_graph.js", ...(against ? ["/against/www/pkg/sudoku_graph.js"] : [])];
  for (const file of readdirSync(solver).sort())
    rows.push(...(await raceRows(page, join(solver, file), builds)));
  return rows;
}

/** @param {import("@playwright/test").Page} page */
async function sparseRows(page) {
  const cases = lines(new URL("../../tests/fixtures/sparse.txt", import.meta.url)).map((line) =>
    line.split(" "),
  );
  const { counts, times } = await page.evaluate(timeEach, cases.map(([grid]) => grid).join("\n"));
  cases.forEach(([grid, count], index) => {
    if (counts[index] !== Number(count)) throw new Error(`${grid} counted ${counts[index]}, not ${count}`);
  });
  return [row(`Worst of ${cases.length} sparse grids, on a new module`, largest(times), "ms", WORST_CASE)];
}

/** @param {import("@playwright/test").Page} page */
async function randomRows(page) {
  const grids = randomGrids();
  const { times } = await page.evaluate(timeEach, grids.join("\n"));
  // A grid that is slow only once was interrupted by the system or the garbage collector.
  const slowest = [...times.keys()].sort((a, b) => times[b] - times[a]).slice(0, RETIMED);
  const again = await page.evaluate(timeEach, slowest.map((index) => grids[index]).join("\n"));
  const name = `${RANDOM_GRIDS.toLocaleString("en-US")} random grids of 5 to 17 clues`;
  const total = times.reduce((sum, time) => sum + time);
  return [
    row(`Worst of ${name}`, largest(times), "ms", WORST_CASE),
    row(`Worst of the slowest ${RETIMED}, timed again`, largest(again.times), "ms"),
    row("Mean of all the random grids", (1000 * total) / times.length, "µs"),
  ];
}

/**
 * @param {import("@playwright/test").Page} page
 * @param {string} path
 * @param {string[]} builds This one, and perhaps another.
 */
async function raceRows(page, path, builds) {
  const [name, grids] = [basename(path, ".txt"), lines(path)];
  const [crate, ours, other] = await page.evaluate(race, { grids, builds, duration: RACE_MS });
  return [
    row(`\`${name}\`, a puzzle`, (1000 * ours) / grids.length, "µs"),
    row(`\`${name}\`, the crate's time over ours`, crate / ours, "times", { atLeast: TARGETS[name] ?? 1 }),
    ...(other ? [row(`\`${name}\`, the other build's time over ours`, other / ours, "times")] : []),
  ];
}

/** @param {string | URL} path */
function lines(path) {
  return readFileSync(path, "utf8").trim().split(/\r?\n/);
}

/** @param {number[]} values */
function largest(values) {
  return values.reduce((a, b) => Math.max(a, b));
}

/** The same grids every time, from Park and Miller's generator. No two clues clash. */
function randomGrids() {
  const modulus = 2 ** 31 - 1;
  let state = 1;
  const below = (/** @type {number} */ limit) => {
    state = (state * 48271) % modulus;
    return Math.floor((state / modulus) * limit);
  };
  return Array.from({ length: RANDOM_GRIDS }, () => {
    const cells = Array(81).fill(0);
    const used = Array(27).fill(0);
    for (let missing = 5 + below(13); missing > 0; ) {
      const [line, column, digit] = [below(9), below(9), 1 + below(9)];
      const cliques = [line, 9 + column, 18 + 3 * Math.floor(line / 3) + Math.floor(column / 3)];
      if (cells[9 * line + column] || cliques.some((clique) => used[clique] & (1 << digit))) continue;
      cells[9 * line + column] = digit;
      for (const clique of cliques) used[clique] |= 1 << digit;
      missing--;
    }
    return cells.join("");
  });
}

// The functions below run in the page, where they can use nothing else from this file.

/**
 * Counts each grid to 2, once.
 *
 * @param {string} grids One on each line.
 */
async function timeEach(grids) {
  const { default: init, Puzzle } = await import("/www/pkg/sudoku_graph.js");
  await init();
  const [counts, times] = /** @type {number[][]} */ ([[], []]);
  for (const grid of grids.split("\n")) {
    const puzzle = Puzzle.parse(grid);
    const start = performance.now();
    counts.push(puzzle.countSolutions(2));
    times.push(performance.now() - start);
    puzzle.free();
  }
  return { counts, times };
}

/**
 * The least time that the crate, and then each build, takes to count all the grids to 2, with one call from
 * JavaScript for each.
 *
 * @param {{ grids: string[], builds: string[], duration: number }} plan
 */
async function race({ grids, builds, duration }) {
  const { instance } = await WebAssembly.instantiateStreaming(fetch("/peer.wasm"));
  const peer = /** @type {Record<string, (...values: number[]) => number>} */ (instance.exports);
  for (const grid of grids) {
    for (const cell of grid) peer.push_cell(Number(cell) || 0);
    peer.finish_puzzle();
  }
  const solvers = [(/** @type {number} */ index) => peer.count_solutions(index, 2)];
  for (const build of builds) {
    const { default: init, Puzzle } = await import(build);
    await init();
    const puzzles = grids.map((grid) => Puzzle.parse(grid));
    solvers.push((index) => puzzles[index].countSolutions(2));
  }
  for (const [index, grid] of grids.entries()) {
    if (new Set(solvers.map((count) => count(index))).size > 1)
      throw new Error(`the solvers disagree on ${grid}`);
  }

  // They take turns, so that a slow spell of the machine falls on all.
  const least = solvers.map(() => Infinity);
  const end = performance.now() + duration;
  while (performance.now() < end) {
    for (const [solver, count] of solvers.entries()) {
      const start = performance.now();
      for (let index = 0; index < grids.length; index++) count(index);
      least[solver] = Math.min(least[solver], performance.now() - start);
    }
  }
  return least;
}
