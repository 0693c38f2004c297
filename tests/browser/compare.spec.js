import { readFileSync } from "node:fs";
import { fillAt, GRAPH, GRID, vertexSpot } from "./canvas.js";
import {
  CHROMIUM_ONLY,
  choose,
  expect,
  expectStep,
  grouped,
  jump,
  open,
  paste,
  press,
  settle,
  test,
} from "./page.js";
import { ENDLESS, INKALA, PALETTE, RUNS, reference, TEXTBOOK } from "./reference.js";

const TIE_BREAKS = { view: "compare", p: INKALA.puzzle, algo: "dsatur", algo2: "dsatur", tie2: "index" };
const EXPERIMENT = { view: "compare", show: "experiment" };

const heading = (page) => page.locator("#story-heading");
const rowsOf = (page, chart = 0) => page.locator("#charts tbody").nth(chart).getByRole("row");

async function savedCsv(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save CSV")]);
  return readFileSync(await download.path(), "utf8");
}

test("the tab opens on Solve's puzzle, with and without DSatur's choice of vertex", async ({ page }) => {
  await open(page, { p: INKALA.puzzle });
  await press(page, "Compare");
  await jump(page, "End");
  const [left, right] = ["backtracking", "dsatur-backtracking"].map((name) => reference("inkala", name));
  await expectStep(page, left.steps);
  await expect(page.getByRole("region", { name: "Left run" })).toContainText(grouped(left.steps));
  await expect(page.getByRole("region", { name: "Right run" })).toContainText(grouped(right.steps));

  await paste(page, TEXTBOOK.puzzle);
  await expect(page).toHaveURL(new RegExp(`p=${TEXTBOOK.puzzle}&view=compare`));
});

test("the jump stops before the first different step, and each pane then paints its own", async ({
  page,
}) => {
  await open(page, { ...TIE_BREAKS, layout: "grid" });
  await page.keyboard.press("p");
  await expectStep(page, 2);
  await expect(page.locator("#sentence")).toContainText(
    "the left gives r9c9 color 2, but the right gives r9c8",
  );

  await jump(page, "End");
  await choose(page, "As graphs");
  for (const [canvas, tie] of [
    [GRID, "degree"],
    [GRAPH, "index"],
  ]) {
    const { finalColors } = reference("inkala", "dsatur", tie);
    expect(await fillAt(page, canvas, await vertexSpot(page, 1, canvas))).toBe(PALETTE[finalColors[1]]);
  }
});

test("the pair is chosen, stepped and reopened by keyboard alone", async ({ page }) => {
  await open(page, TIE_BREAKS);
  await page.getByLabel("Right algorithm").focus();
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("PageDown");
  await expectStep(page, 1);
  await expect(page).toHaveURL(/algo2=dsatur-interchange&tie2=index&step=1/);
  await page.reload();
  await expectStep(page, 1);

  await page.getByRole("radio", { name: "Side by side" }).focus();
  await page.keyboard.press("ArrowRight");
  await expect(page.getByRole("table")).toBeVisible();
  await expect(page).toHaveURL(/show=table/);
});

test("the table has the reference runs, with bars on a log scale", async ({ page }) => {
  const twins = { algo: "dsatur", tie: "index", algo2: "dsatur-backtracking", tie2: "index" };
  await open(page, { view: "compare", show: "table", p: INKALA.puzzle, ...twins });
  const rows = await rowsOf(page).evaluateAll((all) =>
    all.map((row) => [...row.cells].slice(3, 5).map((cell) => cell.textContent)),
  );
  for (const run of RUNS.filter(({ name }) => name === "inkala"))
    expect(rows).toContainEqual([grouped(run.colorings), grouped(run.uncolorings)]);

  const bar = rowsOf(page)
    .filter({ hasText: /^DSatur/ })
    .first()
    .locator(".measured")
    .first();
  const percent = Number.parseFloat(await bar.evaluate((cell) => cell.style.getPropertyValue("--bar")));
  const most = reference("inkala", "backtracking").colorings;
  expect(percent).toBeCloseTo((100 * Math.log1p(INKALA.colorings)) / Math.log1p(most), 1);
});

test("a run that passes its budget is not finished, whatever the others prove", async ({ page }) => {
  await open(page, { view: "compare", show: "table", p: ENDLESS, budget: 100000 });
  const plain = rowsOf(page).filter({ hasText: /^Backtracking/ });
  await expect(plain).toContainText("not finished");
  await expect(plain).not.toContainText("no solution");
  await expect(rowsOf(page).filter({ hasText: "DSatur with backtracking" }).first()).toContainText(
    "no solution",
  );
});

test("an experiment draws a seed, and its link gives the same CSV again", CHROMIUM_ONLY, async ({ page }) => {
  await open(page, EXPERIMENT);
  await page.getByLabel("Clue counts").fill("28, 80");
  await page.getByLabel("Puzzles per count").fill("6");
  await page.keyboard.press("Enter");
  await expect(heading(page)).toHaveText("Finished");
  await expect(page.locator("#finding")).toContainText(/With 28 clues, .*\(100% with 80 clues\)/);
  await expect(page.locator("#charts polyline")).toHaveCount(10);
  for (const summary of await page.locator("#charts summary").all()) await summary.click();
  // With one blank, every algorithm solves the puzzle in one step.
  await expect(rowsOf(page).last().getByRole("cell")).toHaveText(Array(5).fill("100%"));
  await expect(rowsOf(page, 1).last().getByRole("cell")).toHaveText(Array(5).fill("1 worst 1"));
  const csv = await savedCsv(page);
  expect(csv.trim().split("\n")).toHaveLength(1 + 12 * 10);

  await expect(page).toHaveURL(/seed=\w+/);
  await page.reload();
  await expect(heading(page)).toHaveText("Finished");
  expect(await savedCsv(page)).toBe(csv);
});

test(
  "a long experiment shows progress, yields to the generator, and keeps its results on Cancel",
  CHROMIUM_ONLY,
  async ({ page }) => {
    await page.goto(`/#${new URLSearchParams({ ...EXPERIMENT, counts: 20, each: 20000, seed: "long" })}`);
    const progress = () => page.getByRole("progressbar").evaluate((bar) => bar.value);
    await expect.poll(progress).toBeGreaterThan(0);

    await page.locator("#tabs").getByText("Generate").click();
    await page.locator("#generate-form").getByRole("button", { name: "Generate" }).click();
    await expect(page.locator("#solve-generated")).toHaveAttribute("aria-disabled", "false");
    await page.locator("#tabs").getByText("Compare").click();
    const before = await progress();
    await expect.poll(progress).toBeGreaterThan(before);

    await page.getByRole("button", { name: "Cancel" }).click();
    await expect(heading(page)).toHaveText("Stopped");
    const done = Number(/[\d,]+/.exec(await page.locator("#sentence").textContent())[0].replace(",", ""));
    expect((await savedCsv(page)).trim().split("\n")).toHaveLength(1 + done * 10);
  },
);

test("an experiment takes the loaded list, and says so if there is none", CHROMIUM_ONLY, async ({ page }) => {
  await open(page, EXPERIMENT);
  await page.locator("#experiment-source").selectOption("file");
  await press(page, "Run experiment");
  await expect(page.locator("#experiment-error")).toContainText("No list is loaded.");

  await paste(page, `${TEXTBOOK.puzzle}\n${INKALA.puzzle}`);
  await expect(page.locator("#experiment-source :checked")).toHaveText("2 puzzles in the pasted text");
  await press(page, "Run experiment");
  await expect(heading(page)).toHaveText("Finished");
  const { steps } = reference("inkala", "backtracking");
  expect(await savedCsv(page)).toContain(
    `\n2,21,backtracking,,solved,9,${steps},${INKALA.puzzle},index,none,lowest\n`,
  );
});

test(
  "Back and Forward move between the parts, and keep an experiment's results",
  CHROMIUM_ONLY,
  async ({ page }) => {
    await open(page, { view: "compare" });
    await choose(page, "All algorithms");
    await choose(page, "Experiment");
    await page.getByLabel("Clue counts").fill("40");
    await page.getByLabel("Puzzles per count").fill("2");
    await press(page, "Run experiment");
    await expect(heading(page)).toHaveText("Finished");
    const csv = await savedCsv(page);

    await page.goBack();
    await expect(page.getByLabel("Seed").first()).toHaveValue("");
    await expect(heading(page)).toHaveText("Experiment");
    for (const part of ["All algorithms", "Side by side"]) {
      await page.goBack();
      await expect(page.getByRole("radio", { name: part })).toBeChecked();
    }
    for (const address of [/show=table/, /show=experiment/, /seed=/]) {
      await page.goForward();
      await expect(page).toHaveURL(address);
    }
    await expect(page.getByLabel("Clue counts")).toHaveValue("40");
    expect(await savedCsv(page)).toBe(csv);
  },
);

test("the form shows the board of its link, and runs on it again", async ({ page }) => {
  await open(page, { ...EXPERIMENT, board: "4x4", counts: "6 8", each: 5, seed: "a" });
  await expect(page.locator("#experiment-board")).toHaveValue("4x4");
  await page.getByLabel("Puzzles per count").fill("2");
  await press(page, "Run experiment");
  await expect(page.locator("#sentence")).toContainText("4 of 4 puzzles");
  await expect(page.locator("#charts")).toContainText("within 4 colors");
});

test("End scrolls the table, where there is no run to steer", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 520 });
  await open(page, { view: "compare", show: "table", p: INKALA.puzzle });
  await expect(rowsOf(page).last()).not.toBeInViewport();
  await page.keyboard.press("End");
  await expect(rowsOf(page).last()).toBeInViewport();
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test(
    "both runs and the controls are in view, and no part is wider than the screen",
    CHROMIUM_ONLY,
    async ({ page }) => {
      await open(page, { ...TIE_BREAKS, ...EXPERIMENT, seed: "a", counts: "24 40", each: 2 });
      await expect(heading(page)).toHaveText("Finished");
      await expect(page.locator("#finding")).toBeInViewport({ ratio: 1 });
      const tooWide = (all) => all.filter((box) => box.scrollWidth > box.clientWidth).length;
      for (const part of ["Experiment", "All algorithms", "Side by side"]) {
        await choose(page, part);
        expect(await page.locator("html, #sheet, #charts section").evaluateAll(tooWide), part).toBe(0);
      }
      await page.getByRole("button", { name: "Go to the first difference" }).tap();
      await settle(page);
      await expect(page.locator("#position")).toHaveText("Step 2 of 60");
      for (const part of [GRID, GRAPH, "#run-0 p", "#run-1 p", "#run-1 dl", "#sentence", "#run"])
        await expect(page.locator(part).first()).toBeInViewport({ ratio: 1 });
    },
  );
});
