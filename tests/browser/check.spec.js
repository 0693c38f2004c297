import { counter, expect, expectStep, open, press, test } from "./page.js";

const SHORT = "2.567.4..497513826.689427..654189.7.82....159..9...6.4.8179.2..9....15673.62.....";
const sample = (name) => `tests/fixtures/logs/log-${name}.txt`;

test("a UTF-16 log is played as any legal coloring, and then against DSatur", async ({ page }) => {
  await open(page, { p: SHORT, view: "check" });
  await page.locator("#algorithms").selectOption("Any legal coloring");
  await press(page, "Paste my steps…");
  await page.locator("#steps-file").setInputFiles(sample("utf16"));
  await expectStep(page, 47);
  await expect(page.locator("#sentence")).toContainText("It equals “Backtracking”");
  await expect(page.locator("#tree")).toBeVisible();
  await expect(counter(page, "accepted")).toHaveText("47 / 47");
  await expect(page).toHaveURL(/algo=any/);

  await press(page, "Compare it with ours");
  await page.locator("#entrant-1").selectOption("dsatur");
  await expect(page).toHaveURL(/algo2=dsatur&.*mine=left&log=/);
  await page.reload();
  await expect(page.locator("#entrant-0 option:checked")).toHaveText("Your log");
  await expect(page.locator("#run-0")).toContainText("Your program gives r1c2 color 1");
});

test("the page asks how a log counts, and one press changes the answer", async ({ page }) => {
  await open(page, { p: SHORT, view: "check", algo: "backtracking" });
  await press(page, "Paste my steps…");
  await page.locator("#steps-text").fill("grid[1][2] = 1");
  await press(page, "Check");
  const sentence = page.locator("#sentence");
  await expect(sentence).toContainText("In line 1, is “grid[1][2] = 1” r2c3 (from 0) or r1c2 (from 1)?");
  await press(page, "From 0");
  await expect(sentence).toContainText("Line 1 breaks the rule. r2c3 is a given");
  await press(page, "Positions from 1");
  await expect(page).toHaveURL(/step=1/);
  await page.reload();
  await expect(sentence).toContainText(/No fault in 1 step.*rows and columns from 1/);
});

test("only Check offers any legal coloring, and only a log is offered in Compare", async ({ page }) => {
  await open(page, { p: SHORT });
  await expect(page.locator("#algorithms")).not.toContainText("Any legal coloring");
  await open(page, { p: SHORT, view: "compare" });
  await expect(page.locator("#entrant-0")).not.toContainText("Your log");
});

test("the box has a logging line for each language", async ({ page }) => {
  await open(page, { p: SHORT, view: "check" });
  await press(page, "Paste my steps…");
  await expect(page.locator("#logging-line")).toContainText('print(f"r{row + 1}');
  await page.getByRole("radio", { name: "Java" }).check({ force: true });
  await expect(page.locator("#logging-line")).toContainText("System.out.printf");
  await page.locator("#copy-logging-line").click();
  await expect(page.locator("#copy-logging-line")).toHaveText(/Copied|Selected/);
});
