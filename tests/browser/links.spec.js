import {
  counter,
  dropDown,
  expect,
  expectStep,
  open,
  paste,
  press,
  settle,
  shownColors,
  test,
} from "./page.js";
import { colorsOf, INKALA, reference, TEXTBOOK } from "./reference.js";

const keysOf = (page) => Object.fromEntries(new URLSearchParams(new URL(page.url()).hash.slice(1)));

test("a link opens its exact moment, paused", async ({ page }) => {
  const run = reference("inkala", "dsatur-backtracking", "index");
  await open(page, { view: "solve", p: run.puzzle, algo: run.algorithm, tie: "index", step: 5 });
  const expected = colorsOf(run.puzzle);
  for (const { vertex, color } of run.firstSteps) expected[vertex] = color;
  expect(await shownColors(page)).toEqual(expected);
  await expect(page.locator("#position")).toHaveText("Step 5 of 20,142");
  await expect(page.locator("#run")).toHaveText("Run");
});

test("the address follows the moment, and reloading restores it", async ({ page }) => {
  await open(page);
  await page.locator("#algorithms").selectOption("backtracking");
  await settle(page);
  await page.locator("#scrubber").fill("700");
  await expect
    .poll(() => keysOf(page))
    .toMatchObject({ p: TEXTBOOK.puzzle, algo: "backtracking", step: "700" });
  const [colors, uncolorings] = [await shownColors(page), await counter(page, "taken back").textContent()];

  await page.reload();
  await settle(page);
  await expectStep(page, 700);
  expect(await shownColors(page)).toEqual(colors);
  await expect(counter(page, "taken back")).toHaveText(uncolorings);
});

test("steps add nothing to the history, and Back returns to the last puzzle", async ({ page }) => {
  await open(page, { p: TEXTBOOK.puzzle });
  const entries = () => page.evaluate(() => history.length);
  const before = await entries();
  for (let step = 0; step < 4; step++) await press(page, "Step");
  await expect.poll(() => keysOf(page).step).toBe("4");
  expect(await entries()).toBe(before);

  await paste(page, INKALA.puzzle);
  await expect.poll(entries).toBe(before + 1);
  await page.goBack();
  await expect(page.locator("#position")).toHaveText("Step 4 of 50");
});

test("a step past the end opens the end", async ({ page }) => {
  await open(page, { p: TEXTBOOK.puzzle, step: 1_000_000 });
  await expectStep(page, 50);
});

test("a bad link names its key, and the page works on", async ({ page }) => {
  for (const [key, value, hint] of [
    ["p", "12345", "has 5 cells"],
    ["algo", "magic", "dsatur-backtracking"],
    ["step", "-1", "not a whole number"],
  ]) {
    await open(page, { [key]: value });
    await expect(page.locator("#notice")).toContainText(`"${key}"`);
    await expect(page.locator("#notice")).toContainText(hint);
    await press(page, "Dismiss");
    await expect(page.locator("#notice")).toBeHidden();
  }
  await page.keyboard.press("End");
  await settle(page);
  expect(await shownColors(page)).toEqual(TEXTBOOK.finalColors);
});

test("a reload right after quick steps restores the last of them", async ({ page }) => {
  await open(page, { p: TEXTBOOK.puzzle });
  for (let presses = 0; presses < 3; presses++) await page.keyboard.press("ArrowRight");
  await settle(page);
  await page.reload();
  await expectStep(page, 3);
});

test("a link keeps hidden edges and the first wrong choice", async ({ page }) => {
  await open(page, { p: INKALA.puzzle, step: INKALA.steps });
  await press(page, "Where it went wrong");
  await dropDown(page, "layout");
  const edges = (kind) => page.locator("#edge-kinds").getByLabel(kind);
  for (const kind of ["row", "box"]) await edges(kind).uncheck();
  await expect.poll(() => keysOf(page)).toMatchObject({ hide: "row_box", about: "wrong-choice" });

  await page.reload();
  await expect(page.locator("#sentence")).toContainText("The first wrong choice.");
  for (const [kind, checked] of Object.entries({ row: false, column: true, box: false }))
    await expect(edges(kind)).toBeChecked({ checked });
});

test("a link keeps a proved chromatic number under another algorithm", async ({ page }) => {
  await open(page, { p: "p edge 5 5\ne 1 2\ne 2 3\ne 3 4\ne 4 5\ne 5 1" });
  await press(page, "Fewest colors");
  await page.locator("#algorithms").selectOption("dsatur");
  await expect.poll(() => keysOf(page)).toMatchObject({ bounds: "3-3" });
  await expect(page).not.toHaveURL(/backtracking/);
  await page.reload();
  await expect(page.locator("#puzzle-facts")).toContainText("chromatic number 3");
});

test("the embed of a large search tree shows the tree, at any size", async ({ page }) => {
  await open(page, { p: INKALA.puzzle, algo: "dsatur-backtracking", step: 900, tree: "large", embed: 1 });
  for (const [width, height] of [
    [1000, 620],
    [700, 400],
    [360, 360],
  ]) {
    await page.setViewportSize({ width, height });
    await expect(page.locator("#tree")).toBeInViewport({ ratio: 1 });
    await expect(page.locator("#graph-canvas")).toBeHidden();
  }
});
