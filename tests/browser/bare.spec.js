import { fingerprint, GRAPH } from "./canvas.js";
import { counter, expect, open, paste, press, settle, showDetails, test } from "./page.js";

/** A ring of five and a loop. It has no triangle, yet needs three colors. */
const RING = "p edge 5 6\r\ne 1 2\r\ne 2 3\r\ne 3 4\r\ne 4 5\r\ne 5 1\r\ne 2 2\r\n";

test("a pasted graph tells of its loop, is proved to need three colors, and survives a reload", async ({
  page,
}) => {
  await open(page);
  await paste(page, RING);
  await expect(page.locator("#notice")).toContainText("self-loop at 2");
  await expect(page.locator("#graph-facts")).toHaveText("A graph 5 vertices, 5 edges");
  await expect(page.locator("#puzzle-facts")).toContainText("needs 2 to 3 colors");
  await press(page, "Fewest colors");
  await expect(page).toHaveURL(/bounds=3-3.*about=fewest/);
  await page.reload();
  await expect(page.locator("#sentence")).toContainText("the chromatic number is 3");
  await page.locator("#algorithms").selectOption("backtracking");
  await showDetails(page);
  await page.getByLabel("Colors", { exact: true }).press("ArrowUp");
  await page.keyboard.press("Enter");
  await press(page, "End");
  await expect(counter(page, "colored")).toHaveText("5 / 5");
});

test("the names of an edge list stay text, and the keyboard reaches each vertex", async ({ page }) => {
  await open(page);
  await press(page, "Open…");
  await page.locator("#paste-text").fill("<b>x</b> A&B\nA&B Art");
  await expect(page.locator("#preview-line")).toContainText("3 vertices");
  await press(page, "Open");
  await expect(page.locator("#sentence")).toContainText("A&B has the most uncolored neighbors");
  await page.getByRole("gridcell").focus();
  await expect(page.locator("#inspector")).toContainText("<b>x</b> · degree 1");
  await page.keyboard.press("ArrowRight");
  await expect(page.getByRole("gridcell")).toHaveAccessibleName(/^A&B, uncolored/);
});

test("the wheel zooms, the background pans, and Fit brings the same picture back", async ({ page }) => {
  await open(page, { p: RING });
  const { x, y } = await page.locator(GRAPH).boundingBox();
  const pictures = [await fingerprint(page, GRAPH)];
  await page.mouse.move(x + 5, y + 5);
  await page.mouse.wheel(0, -200);
  await expect.poll(() => fingerprint(page, GRAPH)).not.toBe(pictures[0]);
  await settle(page);
  pictures.push(await fingerprint(page, GRAPH));
  await page.mouse.down();
  await page.mouse.move(x + 60, y + 5, { steps: 3 });
  await page.mouse.up();
  await settle(page);
  expect(pictures).not.toContain(await fingerprint(page, GRAPH));
  await press(page, "Fit the whole graph");
  expect(await fingerprint(page, GRAPH)).toBe(pictures[0]);
});
