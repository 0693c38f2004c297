import { cell, expect, expectStep, open, press, settle, test } from "./page.js";

const heading = (page, name) => page.getByRole("heading", { name });
const sentence = (page) => page.locator("#sentence");

test("How it works opens on the map, which a press colors and a phrase turns into a graph", async ({
  page,
}) => {
  await open(page);
  await press(page, "How it works");
  await expect(heading(page, "Neighbors must differ")).toBeInViewport();
  const { width } = await page.locator("#pane-0").boundingBox();
  await page.locator("#pane-0").click({ position: { x: width * 0.6, y: width * 0.3 } });
  await expect(sentence(page)).toHaveText("No clash so far, and 12 to go.");
  await page.getByRole("link", { name: "take the map away" }).click();
  await expect(page.locator("#learn-looks").getByRole("radio", { name: "Graph" })).toBeChecked();
  await expect(page).toHaveURL(/scene=map-graph&own=/);
  await page.reload();
  await expect(sentence(page)).toHaveText("No clash so far, and 12 to go.");
});

test("scrolling turns the chapters, and a chapter's link scrolls to it", async ({ page }) => {
  await open(page, { view: "learn" });
  await heading(page, "A Sudoku is the same problem").evaluate((title) => title.scrollIntoView());
  await expect(page).toHaveURL(/chapter=2/);
  await cell(page, 1).click();
  await expect(sentence(page)).toContainText("r1c1 and r1c2 must differ");
  await page.getByRole("article").evaluate((article) => article.scrollTo(0, 0));
  await expect(page).toHaveURL(/chapter=1/);

  await open(page, { view: "learn", chapter: 7 });
  await expect(heading(page, "Going back")).toBeInViewport();
  await expect(sentence(page)).toContainText("Dead end.");
});

test("Open in Solve keeps the run and its step, and Back returns to the chapter", async ({ page }) => {
  await open(page, { tour: 5 });
  await expect(page.getByRole("link", { name: "This one has 8 colors around it" })).toBeInViewport();
  await page
    .locator("section", { has: heading(page, "Hardest first") })
    .getByRole("button")
    .click();
  await expect(page).toHaveURL(/algo=dsatur.*step=14/);
  await expectStep(page, 14);
  await page.goBack();
  await expect(page.getByRole("link", { name: "This one has 8 colors around it" })).toBeInViewport();
});

test("a presenter's clicker goes from phrase to phrase", async ({ page }) => {
  await open(page, { view: "learn", scene: "map-four" });
  await page.keyboard.press("PageDown");
  await expect(heading(page, "A Sudoku is the same problem")).toBeInViewport();
  await settle(page);
  await page.keyboard.press("PageDown");
  await expect(sentence(page)).toContainText("The tinted cells must differ");
});

test("on a phone the stage stays above the text", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await open(page, { view: "learn", chapter: 8 });
  const [stage, text] = await Promise.all(
    ["#pane-0", "#article"].map((id) => page.locator(id).boundingBox()),
  );
  expect(stage.y + stage.height).toBeLessThan(text.y);
  expect(Math.min(stage.width, text.height)).toBeGreaterThan(200);
  await expect(heading(page, "Both together")).toBeInViewport();
});
