/** The page works on where the browser withholds something: pixels, history writes, a worker or the font. */

import { fingerprint, GRAPH, GRID, inkOn } from "./canvas.js";
import { expect, expectStep, open, press, settle, shownColors, test } from "./page.js";
import { INKALA, TEXTBOOK } from "./reference.js";

/** Collects in `window.canvases` every canvas that is drawn on, whether on the page or off it. */
function collectCanvases(page) {
  return page.addInitScript(() => {
    window.canvases = new Set();
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (...options) {
      window.canvases.add(this);
      return getContext.apply(this, options);
    };
  });
}

for (const isConnected of [true, false]) {
  test(`the panes are drawn again when the canvases ${isConnected ? "on" : "off"} the page are restored`, async ({
    page,
  }) => {
    await collectCanvases(page);
    await open(page, { p: TEXTBOOK.puzzle, step: 10 });
    const before = [await inkOn(page, GRID), await inkOn(page, GRAPH)];
    await page.evaluate(() => {
      for (const canvas of window.canvases) canvas.getContext("2d").reset();
    });
    expect(await inkOn(page, GRID)).toBe(0);
    await page.evaluate((isConnected) => {
      for (const canvas of window.canvases) {
        if (canvas.isConnected === isConnected) canvas.dispatchEvent(new Event("contextrestored"));
      }
    }, isConnected);
    await settle(page);
    expect(await inkOn(page, GRID)).toBeCloseTo(before[0], 2);
    expect(await inkOn(page, GRAPH)).toBeCloseTo(before[1], 2);
  });
}

test("resizing makes no new canvas", async ({ page }) => {
  await collectCanvases(page);
  await open(page, { p: TEXTBOOK.puzzle });
  const count = () => page.evaluate(() => window.canvases.size);
  const [before, picture] = [await count(), await fingerprint(page, GRAPH)];
  await page.setViewportSize({ width: 1100, height: 640 });
  await expect.poll(() => fingerprint(page, GRAPH)).not.toBe(picture);
  expect(await count()).toBe(before);
});

test("no 30 seconds of steps and new puzzles write the address 100 times", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.clock.install();
  await page.addInitScript(() => {
    window.writes = [];
    for (const method of ["pushState", "replaceState"]) {
      const write = history[method].bind(history);
      history[method] = (...entry) => {
        window.writes.push(Date.now());
        write(...entry);
      };
    }
  });
  await open(page, { p: TEXTBOOK.puzzle });
  // Five presses a second, for 32 seconds: enough to pass the limit, if each were written.
  for (let press = 0; press < 160; press++) {
    await page.evaluate((press) => {
      const example = document.querySelectorAll("#examples button")[press % 4 === 0 ? 0 : 1];
      (press % 2 === 0 ? example : document.getElementById("step")).click();
    }, press);
    await page.clock.fastForward(200);
  }
  await expect(page, "the last press is not lost").toHaveURL(/step=1\b/);

  const writes = await page.evaluate(() => window.writes);
  const within30Seconds = (start) => writes.filter((time) => time >= start && time <= start + 30_000).length;
  const most = Math.max(...writes.map(within30Seconds));
  expect(most).toBeGreaterThan(50);
  expect(most).toBeLessThan(100);
});

test("while the browser refuses to write the address the page works on, and then the address catches up", async ({
  page,
}) => {
  await page.clock.install();
  await open(page, { p: INKALA.puzzle });
  await page.evaluate(() => {
    history.replaceState = () => {
      throw new DOMException("Too many writes.", "SecurityError");
    };
  });
  await press(page, "Step");
  await press(page, "Step");
  await expectStep(page, 2);
  await page.evaluate(() => delete history.replaceState);
  // Past the pause before the page tries again.
  await page.clock.fastForward(3000);
  await expect(page).toHaveURL(/step=2/);
});

const WITHOUT_WORKER = {
  "cannot be made": (page) =>
    page.addInitScript(() => {
      window.Worker = class {
        constructor() {
          throw new DOMException("Workers are not allowed here.", "SecurityError");
        }
      };
    }),
  "does not load": (page) =>
    page
      .context()
      .route("**/worker*.js", (route) => route.fulfill({ contentType: "text/javascript", body: "(" })),
};

for (const [trouble, cause] of Object.entries(WITHOUT_WORKER)) {
  test(`where the worker ${trouble}, the page generates, experiments and deals a game itself`, async ({
    page,
  }) => {
    const clues = async () => (await shownColors(page)).filter(Boolean).length;
    await cause(page);
    await open(page, { view: "generate", clues: 30, seed: "a" });
    await press(page, "Skip to the puzzle");
    expect(await clues()).toBe(30);

    await open(page, { view: "compare", show: "experiment", counts: 40, each: 2, seed: "a" });
    await expect(page.locator("#story-heading")).toHaveText("Finished");

    await open(page, { view: "play", p: TEXTBOOK.puzzle });
    const textbook = await shownColors(page);
    await press(page, "New game");
    await expect.poll(() => shownColors(page)).not.toEqual(textbook);
    expect(await clues()).toBeGreaterThan(16);
  });
}

test("the panes are drawn again when the font arrives late", async ({ page }) => {
  let arrive;
  const arrival = new Promise((resolve) => {
    arrive = resolve;
  });
  await page.route("**/*.woff2", (route) => arrival.then(() => route.continue()));
  await page.goto(`/#p=${TEXTBOOK.puzzle}`, { waitUntil: "commit" });
  await page.locator("body:not([data-awake]) [role=gridcell]").first().waitFor({ state: "attached" });
  await page.evaluate(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (...text) {
      if (document.fonts.check(this.font)) window.hasWrittenInFont = true;
      fillText.apply(this, text);
    };
    // Text that changes its size would resize the panes, and so redraw them by luck.
    for (const canvas of document.querySelectorAll("canvas")) {
      Object.assign(canvas.style, { width: `${canvas.clientWidth}px`, height: `${canvas.clientHeight}px` });
    }
  });
  arrive();
  await page.waitForFunction(() => window.hasWrittenInFont);
});
