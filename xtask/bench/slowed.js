/** The real page on a processor four times as slow: how soon it shows a puzzle, and how a run goes. */

import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startServer } from "../serve.js";
import { writeSite } from "../site.js";
import { LAYOUTS, SPEEDS, watchRun } from "./frames.js";
import { median, row } from "./report.js";

const SLOWDOWN = 4;
const WINDOW = { width: 1280, height: 720 };
const LOADS = 5;
/** With one frame in six missed, motion still looks smooth. */
const SMOOTH = { atLeast: 50 };

/** @type {import("./run.js").Suite} */
export async function slowed({ page }) {
  await page.setViewportSize(WINDOW);
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await session.send("Network.enable");
  await session.send("Network.setCacheDisabled", { cacheDisabled: true });

  // Visitors get the published files, not the repository's many modules.
  const published = await mkdtemp(join(tmpdir(), "sudoku-graph-"));
  await writeSite(published);
  // Every load is to be a first visit.
  await rm(join(published, "service-worker.js"));
  const server = await startServer({ port: 0, mounts: { published } });
  await page.addInitScript(markFirstPuzzle);
  const waits = [];
  for (let load = 0; load < LOADS; load++) {
    await page.goto("/xtask/bench/blank.html");
    await page.goto(`${server.url}published/`);
    await page.waitForFunction(() => performance.getEntriesByName("puzzle").length > 0);
    waits.push(await page.evaluate(waitAfterFiles));
  }

  await session.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  await server.close();
  await rm(published, { recursive: true });

  const rows = [
    row(`From the last file to the first puzzle, median of ${LOADS}`, median(waits), "ms"),
    row("The same, worst", Math.max(...waits), "ms", { under: 1000 }),
  ];
  for (const [title, layout] of Object.entries(LAYOUTS)) {
    for (const slider of SPEEDS) {
      const { speed, fps } = await watchRun(page, layout, slider, SLOWDOWN);
      rows.push(row(`${title}, ${speed}`, fps, "fps", SMOOTH));
    }
  }
  return rows;
}

/** Runs in the page. The cells are made in the frame that paints the puzzle, so the frame after it is marked. */
function markFirstPuzzle() {
  const look = () =>
    document.querySelector("[role=gridcell]")
      ? requestAnimationFrame(() => performance.mark("puzzle"))
      : requestAnimationFrame(look);
  look();
}

/** Runs in the page. */
function waitAfterFiles() {
  const files = /** @type {PerformanceResourceTiming[]} */ (performance.getEntriesByType("resource"));
  const needed = files.filter(({ name }) => /\.(js|css|wasm)$/.test(name));
  return (
    performance.getEntriesByName("puzzle")[0].startTime - Math.max(...needed.map((file) => file.responseEnd))
  );
}
