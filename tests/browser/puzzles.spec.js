import { cellSpot, GRID, look } from "./canvas.js";
import { expect, jump, open, paste, press, shownColors, test } from "./page.js";
import { colorsOf, reference, TEXTBOOK } from "./reference.js";

const WIKIPEDIA = reference("wikipedia");
const rowsOf = (puzzle) => puzzle.match(/.{9}/g);

test("a pasted square of rows, with 0 for blanks, opens and is solved", async ({ page }) => {
  await open(page);
  await paste(page, rowsOf(WIKIPEDIA.puzzle.replaceAll(".", "0")).join("\n"));
  await expect(page.locator("#puzzle-facts")).toHaveText("30 givens · one solution");
  expect(await shownColors(page)).toEqual(colorsOf(WIKIPEDIA.puzzle));
  await jump(page, "End");
  expect(await shownColors(page)).toEqual(WIKIPEDIA.finalColors);
});

test("a bad paste says what is wrong, and keeps both the text and the puzzle", async ({ page }) => {
  await open(page);
  const text = rowsOf(WIKIPEDIA.puzzle).with(4, "4..8.3..").join("\n");
  await paste(page, text);
  await expect(page.locator("#paste-error")).toContainText("row 5 has 8 cells; a 9×9 puzzle needs 9.");
  await expect(page.locator("#paste-text")).toHaveValue(text);
  await page.keyboard.press("Escape");
  expect(await shownColors(page)).toEqual(colorsOf(TEXTBOOK.puzzle));
});

test("clashing givens load, and are named and marked", async ({ page }) => {
  await open(page);
  await paste(page, "55..6".padEnd(81, "."));
  await expect(page.locator("#puzzle-facts")).toContainText("no solution");
  await expect(page.locator("#sentence")).toContainText("r1c1 and r1c2 share a box");
  const isMarked = async (vertex) => {
    const spot = await cellSpot(page, vertex);
    const parts = await look(page, GRID, { ...spot, reach: spot.reach * 2 });
    return Object.keys(parts).some((color) => /^#[c-f].[01].[01]./.test(color));
  };
  expect([await isMarked(0), await isMarked(1), await isMarked(4)]).toEqual([true, true, false]);
});

test("the 4×4 board works as the large one does", async ({ page }) => {
  await open(page);
  await paste(page, "123434122143432.");
  await expect(page.locator("#graph-facts")).toHaveText("Its graph 16 vertices, 56 edges");
  await press(page, "Step");
  expect(await shownColors(page)).toEqual(colorsOf("1234341221434321"));
});
