/** Why a puzzle has only one solution: the ways in, and pulling a clue out. */

import { expect, offers, open, paste, press, test } from "./page.js";
import { INKALA } from "./reference.js";

const sentence = (page) => page.locator("#sentence");

test("the count above the grid leads to the clues, which the keyboard pulls out and puts back", async ({
  page,
}) => {
  await open(page);
  await expect(page.locator("#puzzle-facts").getByRole("button")).toHaveCount(0);
  await paste(page, INKALA.puzzle);
  await press(page, "one solution");
  await page.getByRole("gridcell", { name: "r1c1, given 8, 292 solutions without it" }).focus();
  await page.keyboard.press("Enter");
  await expect(page.locator("#announcer")).toContainText("Without r1c1 the puzzle has 292 solutions.");
  await page.keyboard.press("Control+z");
  await expect(sentence(page)).toContainText("This puzzle is minimal");
});

test("spare clues go one by one, and the puzzle that had them is still stored", async ({ page }) => {
  const spare = `81${INKALA.puzzle.slice(2)}`;
  await open(page);
  await paste(page, spare);
  await press(page, "one solution");
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await offers(page).getByText("Drop spare clues").click();
  await expect(sentence(page)).toContainText("This puzzle is minimal");
  await press(page, "Open…");
  await expect(page.getByRole("dialog").getByText(/22 givens/)).not.toHaveCount(0);
});

test("Generate's result leads to its clues", async ({ page }) => {
  await open(page, "view=generate&clues=30&seed=a&step=9999");
  await press(page, "Pull a clue");
  await expect(sentence(page)).toContainText("of these 30 clues");
});
