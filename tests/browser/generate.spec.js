import { readFileSync } from "node:fs";
import { fingerprint, GRAPH, GRID } from "./canvas.js";
import { expect, open, press, settle, shownColors, test } from "./page.js";
import { colorsOf } from "./reference.js";

/** The native tests hold the crate to the same file. */
const SEEDS = readFileSync(new URL("../fixtures/seeds.tsv", import.meta.url), "utf8")
  .split("\n")
  .filter(Boolean)
  .map((line) => line.split("\t"));
const [[SEED, CLUES, , PUZZLE]] = SEEDS;

const submit = (page) => page.locator("#generate-form [type=submit]").click();
/** By keys, since Firefox's driver fills a number field without clearing it. */
async function askForClues(page, count) {
  await page.locator("#generate-clues").press("ControlOrMeta+a");
  await page.keyboard.type(count);
}
const sentence = (page) => page.locator("#sentence");

test("WebAssembly gives the puzzles that the native crate gives", async ({ page }) => {
  await open(page);
  const made = await page.evaluate(async (seeds) => {
    const { default: init, generate, Generation } = await import("/www/pkg/sudoku_graph.js");
    await init();
    return seeds.map(([seed, clues, symmetry]) => {
      const options = { seed, clues: Number(clues), symmetry };
      const generation = new Generation(options);
      generation.seek(Number.MAX_SAFE_INTEGER);
      return [generate(options).toString(), generation.state().colors];
    });
  }, SEEDS);
  expect(made).toEqual(SEEDS.map(([, , , puzzle]) => [puzzle, colorsOf(puzzle)]));
});

test("the form generates a puzzle, which a link restores and one click takes to Solve", async ({ page }) => {
  await open(page, { view: "generate" });
  await askForClues(page, CLUES);
  await page.locator("#generate-seed").fill(SEED);
  await submit(page);
  await press(page, "Skip to the puzzle");
  await expect(page).toHaveURL(
    new RegExp(`p=${PUZZLE}&view=generate&clues=${CLUES}&seed=${SEED}&step=\\d{3}`),
  );

  await page.reload();
  await expect(sentence(page)).toContainText(`Done: ${CLUES} clues`);
  await press(page, "Solve it");
  await expect(page.locator("#puzzle-facts")).toHaveText(`${CLUES} givens · one solution`);
  expect(await shownColors(page)).toEqual(colorsOf(PUZZLE));
});

test("a removal that is taken back shows the two solutions on both views", async ({ page }) => {
  await open(page, { view: "generate", clues: 24, seed: "a", step: 125 });
  await expect(page.locator("#story-heading")).toHaveText("Removing clues");
  while (!(await sentence(page).textContent()).includes("as a test")) await press(page, "Step");
  const before = [await fingerprint(page, GRID), await fingerprint(page, GRAPH)];
  await press(page, "Step");
  await expect(sentence(page)).toContainText(/Two solutions.*differ in the \d+ vertices/);
  expect(await fingerprint(page, GRID)).not.toBe(before[0]);
  expect(await fingerprint(page, GRAPH)).not.toBe(before[1]);
});

test("an impossible count is refused with the nearest that works", async ({ page }) => {
  await open(page, { view: "generate" });
  await askForClues(page, "26");
  await page.locator("#generate-symmetry").selectOption("rotate90");
  await submit(page);
  await expect(page.locator("#generate-error")).toContainText(/groups of 4.*nearest count that works is 25/);
});

test("a long search shows its progress, and Cancel offers the best so far", async ({ page }) => {
  await open(page, { view: "generate", clues: 17, symmetry: "dihedral", seed: "a" });
  await expect(sentence(page)).toContainText(/Fewest clues so far: \d\d, after trying/);
  await page.getByRole("button", { name: "Cancel" }).click();
  await settle(page);
  await expect(sentence(page)).toContainText("The best so far has");
  await press(page, "Solve it");
  await expect(page.locator("#puzzle-facts")).toContainText("one solution");
});
