import { expect, open, press, saved, settle, test } from "./page.js";
import { TEXTBOOK } from "./reference.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test.beforeEach(async ({ page }) => {
  await open(page, { p: TEXTBOOK.puzzle, step: 5 });
  await press(page, "Share");
});

async function copied(page, name) {
  await press(page, name);
  await expect(page.locator("#share-status")).toHaveText("Copied.");
  return page.evaluate(() => navigator.clipboard.readText());
}

test("the link and the puzzle are copied", async ({ page }) => {
  expect(await copied(page, "Link to this moment")).toBe(page.url());
  expect(await copied(page, "Puzzle as a line")).toBe(TEXTBOOK.puzzle);
  expect(await copied(page, "Puzzle as a grid")).toMatch(/^4 \. 5 \| \. \. \. \| 9 \. 1\n/);
});

test("the snippet embeds the views, the sentence and the controls, and nothing else", async ({ page }) => {
  await press(page, "Embed in a post…");
  await expect(page.frameLocator("#snippet-preview iframe").locator("#position strong")).toHaveText("5");
  const snippet = await copied(page, "Copy the snippet");
  await page.goto(new URL(/src="([^"]*)"/.exec(snippet)[1].replaceAll("&amp;", "&")).href);
  await page.setViewportSize({ width: 760, height: 620 });
  await page.reload();
  await settle(page);
  for (const shown of ["#grid-canvas", "#graph-canvas", "#sentence", "#run"])
    await expect(page.locator(shown)).toBeVisible();
  for (const hidden of ["#tabs", "#views", "#open-share", "#toggle-details", "#details"])
    await expect(page.locator(hidden)).toBeHidden();
  await press(page, "Step");
  await expect(page).toHaveURL(/step=6&embed=1$/);
});

test("a range of steps is saved as CSV, and a bad range is refused", async ({ page }) => {
  await page.locator("#csv-first").fill("2");
  await page.locator("#csv-last").fill("3");
  // The reference run goes on +19:6 +3:3.
  expect(String(await saved(page, "Steps as CSV"))).toBe(
    "\ufeffstep,kind,vertex,row,column,color\n2,color,19,3,2,6\n3,color,3,1,4,3\n",
  );
  await page.locator("#csv-last").fill("1");
  await press(page, "Steps as CSV");
  await expect(page.locator("#share-status")).toContainText("must not come before the first");
});

test("the graph is saved as DIMACS", async ({ page }) => {
  const lines = String(await saved(page, "Graph as DIMACS"))
    .trim()
    .split("\n");
  expect([lines[1], lines[2], lines.at(-1), lines.length]).toEqual([
    "p edge 81 810",
    "e 1 2",
    "e 80 81",
    812,
  ]);
});
