import { cellSpot, fillAt, fingerprint, GRAPH, GRID, vertexSpot } from "./canvas.js";
import { choose, expect, open, press, showDetails, test } from "./page.js";
import { PALETTE, TEXTBOOK } from "./reference.js";

test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

const pageWidth = (page) => page.evaluate(() => document.documentElement.scrollWidth);

test("the page fits 360 pixels, and the controls stay put as sentences change", async ({ page }) => {
  await open(page);
  expect(await pageWidth(page)).toBe(360);
  await expect(page.locator(GRAPH)).toBeHidden();
  await expect(page.getByRole("button", { name: "Color it" })).toBeInViewport({ ratio: 1 });

  await open(page, { p: TEXTBOOK.puzzle });
  const boxes = () =>
    Promise.all([GRID, "#story", "#step"].map((part) => page.locator(part).first().boundingBox()));
  await press(page, "Step");
  const before = await boxes();
  for (let step = 0; step < 3; step++) await press(page, "Step");
  expect(await boxes()).toEqual(before);
  await expect(page.locator("#position")).toHaveText("Step 4 of 50");
  for (const id of ["#back", "#run", "#step"]) await expect(page.locator(id)).toBeInViewport({ ratio: 1 });
  expect(await pageWidth(page)).toBe(360);
});

test("the one square changes between grid and graph", async ({ page }) => {
  await open(page, { p: TEXTBOOK.puzzle, step: TEXTBOOK.steps });
  const fill = PALETTE[TEXTBOOK.finalColors[3]];
  await choose(page, "Grid");
  const grid = await fingerprint(page, GRID);
  expect(await fillAt(page, GRID, await cellSpot(page, 3))).toBe(fill);
  await choose(page, "Graph");
  expect(await fingerprint(page, GRID)).not.toBe(grid);
  expect(await fillAt(page, GRID, await vertexSpot(page, 3, GRID))).toBe(fill);
});

test("a tap beside a vertex takes the nearest", async ({ page }) => {
  await open(page, { p: TEXTBOOK.puzzle });
  const { x, y, reach } = await vertexSpot(page, 20, GRID);
  await page.touchscreen.tap(x + 1.8 * reach, y + 1.8 * reach);
  await expect(page.locator("#inspector")).toContainText("r3c3");
});

test("Details hold the other controls, and a jump goes back to the board", async ({ page }) => {
  await open(page, { p: TEXTBOOK.puzzle });
  await page.locator("#algorithms").selectOption("backtracking");
  const others = ["#end", "#layouts", "#speed"].map((id) => page.locator(id));
  for (const control of others) await expect(control).toBeHidden();
  await showDetails(page);
  for (const control of others) await expect(control).toBeVisible();
  expect(await pageWidth(page)).toBe(360);
  await page.getByRole("button", { name: "End", exact: true }).tap();
  await expect(page.locator("#position")).toHaveText("Step 1,232 of 1,232");
  await expect(page.locator(GRID)).toBeInViewport({ ratio: 1 });
});

test("the first screen of a tall phone has no band above the board", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await open(page);
  const [top, figure] = await Promise.all(
    [".top", "#grid-figure"].map((part) => page.locator(part).boundingBox()),
  );
  expect(figure.y).toBe(top.y + top.height);
});

test("a link to a late phrase of a chapter shows the chapter's number too", async ({ page }) => {
  await open(page, { view: "learn", scene: "made" });
  await expect(page.getByRole("link", { name: "a puzzle with exactly one solution" })).toBeInViewport();
  await expect(page.getByRole("link", { name: "Chapter 9 of 10" })).toBeInViewport({ ratio: 0.95 });
});
