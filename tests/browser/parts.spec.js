import {
  cell,
  expect,
  expectStep,
  jump,
  open,
  openExample,
  press,
  settle,
  showDetails,
  test,
} from "./page.js";
import { INKALA } from "./reference.js";

const title = (page) => page.locator(".menu:has(#algorithms) span");

async function setPart(page, label, choice, within = "#recipe") {
  await page.locator(within).getByLabel(label).selectOption(choice);
  await settle(page);
}

test("the menu has the textbook names, in groups", async ({ page }) => {
  await open(page);
  const groups = await page
    .locator("#algorithms optgroup")
    .evaluateAll((all) => all.map((group) => [group.label, ...[...group.children].map((item) => item.text)]));
  expect(groups).toEqual([
    [
      "Greedy",
      "First-fit",
      "Welsh–Powell",
      "DSatur",
      "DSatur with interchanges",
      "Matula's clique, then DSatur",
    ],
    ["Search", "Backtracking", "Forward checking", "Arc consistency", "DSatur with backtracking"],
    ["Other", "Tabu search", "Human strategies"],
  ]);
});

test("parts change one by one, and the title, the pseudocode and the run follow", async ({ page }) => {
  await open(page, { p: INKALA.puzzle, algo: "dsatur" });
  await showDetails(page);
  await setPart(page, "When stuck", "Go back");
  await expect(page.locator("#summary")).toBeVisible();
  await expect(page.locator("#summary")).toContainText("MRV with the degree heuristic");
  await setPart(page, "Lookahead", "Arc consistency");
  await setPart(page, "Next color", "Least constraining");
  await page.reload();
  await expect(title(page)).toHaveText("DSatur with arc consistency, least-constraining");
  await expect(page.locator("#pseudocode")).toContainText("least constraining first");
  await jump(page, "End");
  await expectStep(page, 1460 + 1400);

  await page.locator("#algorithms").selectOption("dsatur-backtracking");
  await expect(title(page)).toHaveText("DSatur with backtracking");
});

test("an order is pressed together with the pointer or the keyboard", async ({ page }) => {
  await open(page, { p: ".".repeat(16), algo: "greedy" });
  await showDetails(page);
  await setPart(page, "Next vertex", "Your order…");
  await cell(page, 5).click();
  await cell(page, 5).focus();
  // Both within one frame.
  await cell(page, 5).evaluate((focused) => {
    for (const key of ["ArrowDown", "Enter"])
      focused.dispatchEvent(new KeyboardEvent("keydown", { key, code: key, bubbles: true }));
  });
  await expect(page).toHaveURL(/order=5_9&/);
  await press(page, "Step");
  await expect(page.locator("#sentence")).toContainText("r3c2 is next in your order");
});

test("the crown's bad order leads on to one's own", async ({ page }) => {
  await open(page);
  await openExample(page, "Crown graph");
  await jump(page, "End");
  await expect(page.locator("#sentence")).toContainText("Colored with 4 colors, where 2 will do.");
  await press(page, "Try your own order");
  await expect(page.locator("#sentence")).toContainText("Press the vertices");
});

test("each side of Compare has its own parts", async ({ page }) => {
  await open(page, { p: INKALA.puzzle, view: "compare", algo2: "backtracking" });
  await showDetails(page);
  await setPart(page, "Lookahead", "Forward checking", "#recipe-0");
  await setPart(page, "Lookahead", "Arc consistency", "#recipe-1");
  await press(page, "End");
  await expect(page.locator("#sentence")).toHaveText(
    "The left solved the puzzle in 44,074 steps; the right solved the puzzle in 1,210 steps.",
  );
});
