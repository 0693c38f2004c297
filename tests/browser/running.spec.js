import { cellSpot, fillAt, GRAPH, GRID, look, vertexSpot } from "./canvas.js";
import {
  counter,
  expect,
  expectStep,
  framesAskedFor,
  grouped,
  jump,
  open,
  press,
  setSpeed,
  settle,
  showDetails,
  shownColors,
  shownStep,
  test,
} from "./page.js";
import { colorsOf, ENDLESS, INKALA, PALETTE, reference, TEXTBOOK } from "./reference.js";

test.describe("with motion", () => {
  test.use({ reducedMotion: "no-preference" });

  test("the first screen explains the idea, and one press colors the puzzle", async ({ page }) => {
    await open(page);
    await expect(page.locator("#sentence")).toContainText("Sudoku is graph coloring.");
    await expect(page.locator("#graph-facts")).toHaveText("Its graph 81 vertices, 810 edges");
    expect(await shownColors(page)).toEqual(colorsOf(TEXTBOOK.puzzle));

    await page.getByRole("button", { name: "Color it" }).click();
    await expect(page.locator("#run")).toHaveText("Pause");
    await expect(page.locator("#speed-text")).toHaveText("0.5 steps/s");
    await setSpeed(page, 100);
    await settle(page);
    await expect(page.locator("#sentence")).toContainText("Solved in 50 steps");
    expect(await shownColors(page)).toEqual(TEXTBOOK.finalColors);
    expect(await framesAskedFor(page)).toBe(0);
  });

  test("a step chooses, rules out and colors, in both views, and Back undoes it", async ({ page }) => {
    const [{ vertex, color }] = TEXTBOOK.firstSteps;
    const fills = async () => [
      await fillAt(page, GRID, await cellSpot(page, vertex)),
      await fillAt(page, GRAPH, await vertexSpot(page, vertex)),
    ];
    await open(page, { p: TEXTBOOK.puzzle, layout: "grid" });
    await expect(page.locator("#sentence")).toContainText(
      /r9c8 .* the most colors ruled out.*So it must be 8/,
    );
    await expect(page.locator("#pseudocode [aria-current]")).toContainText("highest");
    expect(await fills()).not.toContain(PALETTE[color]);

    const lines = await page.locator("#pseudocode").evaluateHandle((code) => {
      const seen = [];
      const note = () => seen.push(code.querySelector("[aria-current]").textContent.trim());
      new MutationObserver(note).observe(code, { childList: true });
      return seen;
    });
    await press(page, "Step");
    await expectStep(page, 1);
    expect(await lines.jsonValue()).toEqual([
      "c = lowest color free at v",
      "give v color c",
      expect.stringContaining("v = uncolored vertex of highest"),
    ]);
    // Pointing at the vertex keeps it from fading beside the next one.
    const { x, y } = await cellSpot(page, vertex);
    await page.mouse.move(x, y);
    await settle(page);
    expect(await fills()).toEqual([PALETTE[color], PALETTE[color]]);

    await press(page, "Back");
    await expectStep(page, 0);
    expect(await fills()).not.toContain(PALETTE[color]);
  });
});

// One with a tie break and one without. `tests/runs.rs` has every run of the reference.
for (const run of [
  reference("inkala", "backtracking"),
  reference("inkala", "dsatur-backtracking", "index"),
]) {
  test(`${run.algorithm} ${run.tieBreak ?? "alone"}, chosen on the page, ends as the reference does`, async ({
    page,
  }) => {
    await open(page, { p: run.puzzle });
    await page.locator("#algorithms").selectOption(run.algorithm);
    await showDetails(page);
    if (run.tieBreak) await page.locator("#recipe").getByLabel("Ties go to").selectOption("First cell");
    await press(page, "End");
    await expect(page.locator("#recipe").getByLabel("Ties go to")).toBeVisible({
      visible: run.tieBreak !== undefined,
    });
    await expectStep(page, run.steps);
    await expect(counter(page, "colors placed")).toHaveText(grouped(run.colorings));
    await expect(counter(page, "taken back")).toHaveText(grouped(run.uncolorings));
    expect(await shownColors(page)).toEqual(run.finalColors);
  });
}

test("the scrubber spans the run, and Start goes back to the givens", async ({ page }) => {
  await open(page, { p: TEXTBOOK.puzzle });
  await page.locator("#scrubber").fill("5");
  await expect(page.locator("#position")).toHaveText("Step 5 of 50");
  const expected = colorsOf(TEXTBOOK.puzzle);
  for (const { vertex, color } of TEXTBOOK.firstSteps) expected[vertex] = color;
  expect(await shownColors(page)).toEqual(expected);

  await jump(page, "Start");
  expect(await shownColors(page)).toEqual(colorsOf(TEXTBOOK.puzzle));
  await expect(page.locator("#back")).toBeDisabled();
});

test("a dead end is reached by a coloring and left by an uncoloring", async ({ page }) => {
  await open(page, { p: TEXTBOOK.puzzle, algo: "backtracking" });
  await jump(page, "Next dead end");
  await expect(page.locator("#sentence")).toContainText(/Dead end\..*have all 9 colors/);
  await expect(counter(page, "taken back")).toHaveText("0");
  await press(page, "Step");
  await expect(counter(page, "taken back")).toHaveText("1");
});

test("greedy's failure is stated, and its 10th color is a red diamond", async ({ page }) => {
  await open(page, { p: INKALA.puzzle, step: INKALA.steps, layout: "grid" });
  await expect(page.locator("#sentence")).toContainText("Too many colors. It needed 11 colors");
  await expect(counter(page, "highest color")).toHaveText("11");

  const { x, y, reach } = await vertexSpot(page, INKALA.finalColors.indexOf(10));
  const isRed = async (right, down) => {
    const parts = await look(page, GRAPH, { x: x + right * reach, y: y + down * reach, reach: 1 });
    return Object.keys(parts).some((color) => /^#[d-f].0.0./.test(color));
  };
  // Red reaches farther along an axis than along a diagonal.
  expect([await isRed(0, -1.2), await isRed(0, 1.2), await isRed(0.95, 0.95)]).toEqual([true, true, false]);
});

test("after greedy fails, the page shows the first wrong choice and offers backtracking", async ({
  page,
}) => {
  const { finalColors: solution } = reference("inkala", "backtracking");
  const agrees = async () =>
    (await shownColors(page)).every((color, vertex) => [0, solution[vertex]].includes(color));
  await open(page, { p: INKALA.puzzle, step: INKALA.steps });
  await press(page, "Where it went wrong");
  await expect(page.locator("#story-heading")).toHaveText("First wrong choice");
  expect(await agrees()).toBe(true);
  await press(page, "Step");
  expect(await agrees()).toBe(false);

  await jump(page, "End");
  await setSpeed(page, 100);
  await press(page, "Try backtracking");
  await expect(page.locator("#algorithms")).toHaveValue("dsatur-backtracking");
  expect(await shownColors(page)).toEqual(solution);
});

test("a run that would never end can be stopped, and then the page rests", async ({ page }) => {
  test.slow();
  await open(page, { p: ENDLESS, algo: "backtracking" });
  await expect(page.locator("#position")).toContainText("of at least");
  await page.keyboard.press("End");
  await expect.poll(() => shownStep(page)).toBeGreaterThan(0);
  expect(await framesAskedFor(page)).toBeGreaterThan(0);

  await press(page, "Pause");
  const stopped = await shownStep(page);
  expect(await framesAskedFor(page)).toBe(0);
  await press(page, "Back");
  await expectStep(page, stopped - 1);
});

test("an interchange is explained, swaps its chain, and frees a color for the next step", async ({
  page,
}) => {
  await open(page, { p: ".".repeat(81), algo: "dsatur-interchange", step: 55 });
  while (!(await page.locator("#sentence").textContent()).startsWith("Interchange"))
    await press(page, "Step");
  const before = await shownColors(page);
  await press(page, "Step");
  const after = await shownColors(page);
  expect(after).not.toEqual(before);
  expect(after.map(Boolean)).toEqual(before.map(Boolean));
  await expect(page.locator("#sentence")).toContainText("After the swap");
});

test("the slider goes back too when a seek is undone within its frame", async ({ page }) => {
  await open(page, { p: TEXTBOOK.puzzle, step: 1 });
  await page.locator("#scrubber").evaluate((scrubber) => {
    scrubber.value = "0";
    scrubber.dispatchEvent(new Event("input"));
    document.querySelector("#step").click();
  });
  await settle(page);
  await expect(page.locator("#position")).toContainText("Step 1 of");
  await expect(page.locator("#scrubber")).toHaveValue("1");
});
