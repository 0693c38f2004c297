import {
  cell,
  choose,
  counter,
  expect,
  expectStep,
  open,
  press,
  setSpeed,
  settle,
  showDetails,
  shownStep,
  test,
} from "./page.js";
import { INKALA, reference, TEXTBOOK } from "./reference.js";

const SEARCH = reference("inkala", "dsatur-backtracking");
const name = (vertex) => `r${Math.floor(vertex / 9) + 1}c${(vertex % 9) + 1}`;

test("a click in the search tree goes there, and zoom and heat map survive a reload", async ({ page }) => {
  await open(page, { p: INKALA.puzzle, algo: SEARCH.algorithm });
  await showDetails(page);
  await page.locator("#tree").click();
  await settle(page);
  expect((await shownStep(page)) / SEARCH.steps).toBeCloseTo(0.5, 1);
  await page.keyboard.press("]");
  await page.keyboard.press("m");
  await expect(page).toHaveURL(/zoom=\d+-\d+&heat=1/);
  const caption = await page.locator("#tree-caption").textContent();
  await page.reload();
  await expect(page.locator("#tree-caption")).toHaveText(caption);
  await expect(page.locator("#heat-scale")).toContainText("recolorings");
});

test("a zoomed search tree follows a run", async ({ page }) => {
  await open(page, { p: INKALA.puzzle, algo: SEARCH.algorithm, zoom: "0-40" });
  const stepsInView = async () =>
    (await page.locator("#tree-caption").textContent()).replaceAll(",", "").match(/\d+/g).map(Number);
  expect(await stepsInView()).toEqual([0, 40]);
  await setSpeed(page, 50);
  await page.locator("#run").click();
  await expect.poll(async () => (await stepsInView())[0]).toBeGreaterThan(40);
  await expect(page.locator("#run")).toHaveText("Pause");

  await press(page, "Pause");
  const [[first, last], step] = [await stepsInView(), await shownStep(page)];
  expect(last - first).toBe(40);
  expect(step).toBeGreaterThanOrEqual(first);
  expect(step).toBeLessThanOrEqual(last);
});

test("a learner predicts by keyboard, and keeps the score in the address", async ({ page }) => {
  await open(page, { p: TEXTBOOK.puzzle });
  await showDetails(page);
  await choose(page, "Predict");
  await expect(page.locator("#transport")).toBeHidden();
  const [first, second] = TEXTBOOK.firstSteps;
  await cell(page, first.vertex).focus();
  await page.keyboard.press(String(first.color));
  await expect(page.locator("#sentence")).toContainText(
    `Right. ${name(first.vertex)} ties for the most colors ruled out`,
  );
  await page.keyboard.press("Space");
  await expect(page.locator("#sentence")).toContainText("What is step 2?");
  await cell(page, second.vertex).focus();
  await page.keyboard.press(String((second.color % 9) + 1));
  await expect(page.locator("#sentence")).toContainText("Not quite.");
  await expect(page).toHaveURL(/score=1-2/);
  await page.reload();
  await expect(counter(page, "right")).toHaveText("1");
  await expect(page.locator("#sentence")).toContainText("Not quite.");
  await press(page, "Next");
  await expect(page.locator("#sentence")).toContainText("What is step 3?");
});

test("a pasted log plays up to its first wrong step, and a bad one stays in the box", async ({ page }) => {
  await open(page, { p: TEXTBOOK.puzzle, view: "check" });
  const lines = TEXTBOOK.firstSteps.slice(0, 3).map(({ vertex, color }) => `${name(vertex)}=${color}`);
  await press(page, "Paste my steps…");
  await page.locator("#steps-text").fill("r1c10=4");
  await press(page, "Check");
  await expect(page.locator("#steps-error")).toContainText("Line 1: This puzzle has no such vertex");
  await page.locator("#steps-text").fill([...lines, "r1c1=2"].join("\n"));
  await page.getByRole("button", { name: "Check", exact: true }).click();
  await expectStep(page, 3);
  await expect(page.locator("#sentence")).toContainText("Line 4 breaks the rule. r1c1 is a given");
});
