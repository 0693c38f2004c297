/**
 * @file Runs one job at a time, in slices, so that it hears when the page wants another or none.
 * It is sent `[id, request]` or `undefined`, and sends `[id, report]`, or a string if it has failed.
 */

import init, { InternalJob } from "./pkg/sudoku_graph.js";

const SLICE_MS = 60;

const ready = init();
/** @type {number | undefined} */
let wanted;

/** Lets waiting messages in. A timer would do, but browsers delay those in a hidden tab. */
function breathe() {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  });
}

/**
 * @param {number} id
 * @param {string} request
 */
async function run(id, request) {
  await ready;
  const job = new InternalJob(request);
  for (let over = false; !over && wanted === id; await breathe()) {
    const deadline = performance.now() + SLICE_MS;
    while (!over && performance.now() < deadline) over = job.work();
    postMessage([id, job.report()]);
  }
  job.free();
}

addEventListener("message", (/** @type {MessageEvent<[number, string] | undefined>} */ { data }) => {
  wanted = data?.[0];
  if (data) run(...data).catch((error) => postMessage(String(error)));
});
