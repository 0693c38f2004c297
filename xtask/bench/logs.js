/** Checking a log: whether its time grows only with its size, and whether the page stays responsive meanwhile. */

import { row } from "./report.js";

const PUZZLE = "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9";
const MEGABYTES = [3, 30];
const VERTICES = 5000;

/** @type {import("./run.js").Suite} */
export async function logs({ page }) {
  const rows = [];
  const { sizes, memory, graph } = await page.evaluate(timeChecks, { PUZZLE, MEGABYTES, VERTICES });
  for (const { megabytes, peer, times } of sizes) {
    for (const [algorithm, time] of Object.entries(times)) {
      const label = `${megabytes} MB, ${algorithm}`;
      rows.push(
        row(label, time, "ms"),
        row(`${label}, against a check for clashes in JavaScript`, time / peer, "times"),
      );
    }
  }
  const [small, large] = sizes.map(({ megabytes, times }) => times.any / megabytes);
  rows.push(
    row("Time for a megabyte, at 30 MB against 3 MB", large / small, "times", { under: 1.5 }),
    row("The module's memory after 30 MB", memory / 2 ** 20, "MB"),
    row("DSatur's log on 5,000 vertices, any", graph, "ms"),
  );
  for (const megabytes of MEGABYTES) {
    await page.goto(`/#p=${PUZZLE}&view=check&algo=backtracking`);
    await page.reload();
    await page.locator("#open-steps").click();
    const { total, longest } = await page.evaluate(timePage, { PUZZLE, megabytes });
    rows.push(
      row(`${megabytes} MB on the page`, total, "ms"),
      row(`${megabytes} MB: longest frame`, longest, "ms"),
    );
  }
  return rows;
}

/**
 * Runs in the page.
 * @param {{ PUZZLE: string, MEGABYTES: number[], VERTICES: number }} plan
 */
async function timeChecks({ PUZZLE, MEGABYTES, VERTICES }) {
  const { default: init, check, Puzzle, Run } = await import("/www/pkg/sudoku_graph.js");
  const { backtrackingLog, firstClash } = await import("/xtask/bench/log-peer.js");
  const { memory } = await init();
  /** @param {() => unknown} findFault */
  function time(findFault) {
    const start = performance.now();
    if (findFault()) throw new Error("a right log was blamed");
    return performance.now() - start;
  }
  const puzzle = Puzzle.parse(PUZZLE);
  const sizes = MEGABYTES.map((megabytes) => {
    const log = backtrackingLog(PUZZLE, megabytes * 1e6);
    const [backtracking, any] = /** @type {const} */ (["backtracking", "any"]).map((algorithm) =>
      time(() => check(puzzle, log, { algorithm }).fault),
    );
    return { megabytes, peer: time(() => firstClash(PUZZLE, log)), times: { backtracking, any } };
  });

  const edges = Array.from({ length: VERTICES }, (_, from) =>
    [1, 7, 61, 523].map((gap) => `e ${from + 1} ${((from + gap) % VERTICES) + 1}`),
  ).flat();
  const large = Puzzle.parse(`p edge ${VERTICES} ${edges.length}\n${edges.join("\n")}`);
  const run = new Run(large);
  let log = "";
  for (let step = run.next(); step?.kind === "color"; step = run.next())
    log += `v${step.vertex + 1}=${step.color}\n`;
  return {
    sizes,
    memory: memory.buffer.byteLength,
    graph: time(() => check(large, log, { algorithm: "any" }).fault),
  };
}

/**
 * Runs in the page: drops the log on the open box, and waits until it plays.
 * @param {{ PUZZLE: string, megabytes: number }} plan
 */
async function timePage({ PUZZLE, megabytes }) {
  const { backtrackingLog } = await import("/xtask/bench/log-peer.js");
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([backtrackingLog(PUZZLE, megabytes * 1e6)], "log.txt"));
  const start = await new Promise(requestAnimationFrame).then(() => performance.now());
  document.querySelector("#steps")?.dispatchEvent(new DragEvent("drop", { dataTransfer, cancelable: true }));
  let [last, longest] = [start, 0];
  while (document.querySelector("#story-heading")?.textContent !== "Your next step") {
    await new Promise(requestAnimationFrame);
    [last, longest] = [performance.now(), Math.max(longest, performance.now() - last)];
  }
  return { total: last - start, longest };
}
