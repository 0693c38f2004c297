/** The timeline: how fast a long run goes, how fast it seeks afterwards, and how much memory that takes. */

import { median, row } from "./report.js";

/** Made to be slow for plain backtracking: the first row is empty, and its solution is 987654321. */
const LONG_RUN = {
  puzzle: "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9",
  steps: 138_350_568,
};

/** It has no solution, which plain backtracking would need trillions of steps to find out. */
const ENDLESS_RUN = {
  puzzle: "..2........3..............3....6.......9.......1...9......1.32.....321...........",
  steps: 3_000_000_000,
};

const ROUNDS = 7;
const SEEKS = 200;
const MEGABYTE = 1e6;

/** @type {import("./run.js").Suite} */
export async function stepping({ page }) {
  /** @type {{ baseline: number, timeline: number }[]} */
  const rounds = [];
  // The two take turns, so that a slow spell of the machine falls on both.
  for (let round = 0; round < ROUNDS; round++) {
    const baseline = await page.evaluate(timeBaseline, LONG_RUN);
    rounds.push({ baseline, timeline: await page.evaluate(timeTimeline, LONG_RUN) });
  }
  const baseline = median(rounds.map((round) => round.baseline));
  const timeline = median(rounds.map((round) => round.timeline));

  const seeks = await page.evaluate(timeSeeks, {
    puzzle: LONG_RUN.puzzle,
    targets: randomSteps(LONG_RUN.steps),
  });

  // A module's memory never shrinks, so the next measurement needs a new one.
  await page.reload();
  const endlessBytes = await page.evaluate(measureEndlessRun, ENDLESS_RUN);

  const steps = (/** @type {{ steps: number }} */ run) => `${run.steps.toLocaleString("en-US")} steps`;
  return [
    row(`\`baseline.mjs\`, ${steps(LONG_RUN)}, median of ${ROUNDS}`, baseline, "ms"),
    row(`\`Run.seek\` to the end of the same run, median of ${ROUNDS}`, timeline, "ms"),
    row("`Run.seek` to the end, the first time", rounds[0].timeline, "ms"),
    row("Speed against the baseline, by medians", baseline / timeline, "times", { atLeast: 2.2 }),
    row(`Random seek, median of ${SEEKS}`, median(seeks.times), "ms"),
    row(`Random seek, worst of ${SEEKS}`, Math.max(...seeks.times), "ms", { under: 16 }),
    row("Module memory after those seeks", seeks.bytes / MEGABYTE, "MB", { under: 64 }),
    row(`Module memory ${steps(ENDLESS_RUN)} into an endless run`, endlessBytes / MEGABYTE, "MB", {
      under: 64,
    }),
  ];
}

/**
 * The same steps below `limit` every time, from Park and Miller's generator.
 *
 * @param {number} limit
 */
function randomSteps(limit) {
  const modulus = 2 ** 31 - 1;
  let state = 1;
  return Array.from({ length: SEEKS }, () => {
    state = (state * 48271) % modulus;
    return Math.floor((state / modulus) * limit);
  });
}

// The functions below run in the page, where they can use nothing else from this file.

/** @param {typeof LONG_RUN} expected */
async function timeBaseline({ puzzle, steps }) {
  const { plainBacktracking } = await import("/xtask/bench/baseline.mjs");
  const start = performance.now();
  const counted = plainBacktracking(puzzle);
  const time = performance.now() - start;
  if (counted !== steps) throw new Error(`the baseline counted ${counted} steps, not ${steps}`);
  return time;
}

/** @param {typeof LONG_RUN} expected */
async function timeTimeline({ puzzle, steps }) {
  const { default: init, Puzzle, Run } = await import("/www/pkg/sudoku_graph.js");
  await init();
  const start = performance.now();
  const run = new Run(Puzzle.parse(puzzle), { algorithm: "backtracking" });
  run.seek(Number.MAX_SAFE_INTEGER);
  const time = performance.now() - start;
  const { step } = run.state();
  run.free();
  if (step !== steps) throw new Error(`the run ended at step ${step}, not ${steps}`);
  return time;
}

/** @param {{ puzzle: string, targets: number[] }} plan */
async function timeSeeks({ puzzle, targets }) {
  const { default: init, Puzzle, Run } = await import("/www/pkg/sudoku_graph.js");
  const { memory } = await init();
  const run = new Run(Puzzle.parse(puzzle), { algorithm: "backtracking" });
  run.seek(Number.MAX_SAFE_INTEGER);
  const times = targets.map((target) => {
    const start = performance.now();
    run.seek(target);
    const { step } = run.state();
    const time = performance.now() - start;
    if (step !== target) throw new Error(`a seek to step ${target} arrived at ${step}`);
    return time;
  });
  return { times, bytes: memory.buffer.byteLength };
}

/** @param {typeof ENDLESS_RUN} plan */
async function measureEndlessRun({ puzzle, steps }) {
  const { default: init, Puzzle, Run } = await import("/www/pkg/sudoku_graph.js");
  const { memory } = await init();
  const run = new Run(Puzzle.parse(puzzle), { algorithm: "backtracking" });
  run.seek(steps);
  const { step, outcome } = run.state();
  if (step !== steps || outcome !== "running")
    throw new Error(`the endless run is "${outcome}" at step ${step}`);
  return memory.buffer.byteLength;
}
