/** A short pass through each page in Safari's engine. It goes by links, keys and pixels, not by layout. */

import { INKALA, TEXTBOOK } from "./reference.js";
import { expect, test } from "./webkit.js";

const PAGES_WITH_STEPS = {
  Solve: { p: INKALA.puzzle, algo: "dsatur-backtracking", step: 40 },
  Compare: { p: TEXTBOOK.puzzle, view: "compare", step: 3 },
  Generate: { view: "generate", seed: "a", clues: 40, step: 30 },
  "a graph": { p: "p edge 4 3\ne 1 2\ne 2 3\ne 3 4", step: 1 },
};
const OTHER_PAGES = {
  "the first screen": {},
  Learn: { view: "learn", scene: "saturation" },
  Predict: { p: TEXTBOOK.puzzle, view: "predict" },
  Check: { p: TEXTBOOK.puzzle, view: "check", log: "1.1" },
  Play: { p: TEXTBOOK.puzzle, view: "play" },
  Type: { view: "edit" },
};

/** Runs in the page: for each canvas that is large enough to hold a board, whether it is more than one color. */
function whichBoardsAreDrawn() {
  const boards = [...document.querySelectorAll("canvas")].filter(
    (canvas) => Math.min(canvas.clientWidth, canvas.clientHeight) > 150,
  );
  return boards.map((canvas) => {
    const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
    copy.drawImage(canvas, 0, 0);
    const pixels = new Uint32Array(copy.getImageData(0, 0, canvas.width, canvas.height).data.buffer);
    return pixels.some((pixel) => pixel !== pixels[0]);
  });
}

const keyInAddress = (webkit, key) =>
  webkit.evaluate((key) => new URLSearchParams(location.hash.slice(1)).get(key), key);

/** Opens a link, and waits until the page rests with every board drawn. */
async function open(webkit, keys) {
  await webkit.open(keys);
  await expect.poll(async () => [...new Set(await webkit.evaluate(whichBoardsAreDrawn))]).toEqual([true]);
  await expect.poll(() => webkit.evaluate(() => document.body.hasAttribute("data-awake"))).toBe(false);
}

for (const [name, keys] of Object.entries(OTHER_PAGES)) {
  test(`${name} is drawn`, ({ webkit }) => open(webkit, keys));
}

for (const [name, keys] of Object.entries(PAGES_WITH_STEPS)) {
  test(`${name} is drawn, and takes a step`, async ({ webkit }) => {
    await open(webkit, keys);
    // Generate has steps only once the worker has found its puzzle.
    const puzzle = async () => (await keyInAddress(webkit, "p")) ?? keyInAddress(webkit, "g");
    await expect.poll(puzzle).not.toBeNull();
    await webkit.press("ArrowRight");
    await expect.poll(() => keyInAddress(webkit, "step")).toBe(String(keys.step + 1));
  });
}

test("holding Generate down does not freeze the page", async ({ webkit }) => {
  await open(webkit, { view: "generate", clues: 40 });
  const button = await webkit.evaluate(() => {
    // In a small window, the form waits under Details.
    document.querySelector("#toggle-details[aria-expanded=false]")?.click();
    const button = [...document.querySelectorAll("[type=submit]")].find(
      (button) => button.textContent.trim() === "Generate",
    );
    window.presses = 0;
    button.addEventListener("click", () => presses++);
    button.focus();
    return document.activeElement.textContent.trim();
  });
  expect(button).toBe("Generate");
  // WebKit throws at the 101st write to the history in ten seconds.
  await webkit.press("Enter", 200);
  expect(await webkit.evaluate(() => presses)).toBe(200);

  // A page that lives on still opens a link.
  await webkit.open({ p: TEXTBOOK.puzzle, step: TEXTBOOK.steps });
  await expect.poll(() => webkit.evaluate(() => document.body.textContent)).toContain("Solved in 50 steps");
});
