import { cell, expect, open, openExample, press, settle, shownColors, test } from "./page.js";
import { colorsOf, reference, TEXTBOOK } from "./reference.js";

const WIKIPEDIA = reference("wikipedia").puzzle;
const facts = (page) => page.locator("#puzzle-facts");

/** Sends the page what the browser would for a paste or a drop. */
function transfer(page, type, { text, file }) {
  return page.evaluate(
    ({ type, text, file }) => {
      const data = new DataTransfer();
      if (file) data.items.add(new File([file], "dropped.txt"));
      else data.setData("text/plain", text);
      const event = new Event(type, { bubbles: true, cancelable: true });
      document.body.dispatchEvent(Object.assign(event, { clipboardData: data, dataTransfer: data }));
    },
    { type, text, file },
  );
}

test("typing gives live feedback, and can be undone", async ({ page }) => {
  await open(page);
  await press(page, "Open…");
  await press(page, "Type a puzzle");
  await page.keyboard.type("55");
  await expect(page.locator("#sentence")).toContainText("A clash. r1c1 and r1c2");
  await page.keyboard.press("Control+z");
  await expect(facts(page)).toHaveText("1 given · more than 1,000,000 solutions");
  await cell(page, 1).click();
  await page.keyboard.type(WIKIPEDIA.slice(1));
  await expect(facts(page)).toHaveText("30 givens · one solution");
  expect(await shownColors(page)).toEqual(colorsOf(WIKIPEDIA));
  await press(page, "Show the solution");
  await expect(page.locator("#run")).toBeVisible();
  await expect(facts(page)).toHaveText("30 givens · one solution");
  expect(await shownColors(page)).toEqual(reference("wikipedia").finalColors);
});

test("a paste anywhere, a dropped file and a pasted link all open", async ({ page }) => {
  await open(page);
  await transfer(page, "paste", { text: WIKIPEDIA });
  await expect(facts(page)).toHaveText("30 givens · one solution");
  await transfer(page, "drop", { file: TEXTBOOK.puzzle });
  await expect(facts(page)).toHaveText("31 givens · one solution");
  await transfer(page, "paste", { text: `https://example.com/#p=${WIKIPEDIA}&step=7` });
  await expect(page.locator("#position")).toHaveText("Step 7 of 51");
});

test("a bad paste leaves the moment as it was, and its text stays text", async ({ page }) => {
  await open(page, { p: TEXTBOOK.puzzle, step: 9 });
  await transfer(page, "paste", { text: `<img src=x>\n${WIKIPEDIA.slice(1)}` });
  await expect(page.locator("#notice")).toContainText("80 cells");
  await expect(page.locator("#position")).toHaveText("Step 9 of 50");
  await expect(page.locator("img")).toHaveCount(0);
});

test("a file of 100,000 puzzles with a bad line gives a list of the others", async ({ page }) => {
  await open(page);
  const lines = [TEXTBOOK.puzzle, WIKIPEDIA.slice(2), ...Array(99_998).fill(TEXTBOOK.puzzle), WIKIPEDIA];
  await page
    .locator("#file")
    .setInputFiles({ name: "<b>.txt", mimeType: "text/plain", buffer: Buffer.from(lines.join("\n")) });
  await expect(page.locator("#list-title")).toHaveText("100,000 puzzles in <b>.txt", { timeout: 20_000 });
  await expect(page.locator("#list-problems")).toContainText(/line 2\b.*79/i);
  await page.locator("#list-number").fill("100000");
  await expect(page.locator("#list-rows button").last()).toContainText("No. 100,000 · line 100,001");
  expect(await page.locator("#list-rows button").count()).toBeLessThan(30);
  await page.locator("#list-rows button").last().click();
  await expect(facts(page)).toHaveText("30 givens · one solution");
});

for (const key of ["s", "bd"]) {
  test(`a ?${key}= link opens, and does not outlive its puzzle`, async ({ page }) => {
    await page.goto(`/?${key}=${WIKIPEDIA.replaceAll(".", "0")}`);
    await settle(page);
    expect(await shownColors(page)).toEqual(colorsOf(WIKIPEDIA));
    expect(new URL(page.url()).search).toBe("");
  });
}

test("a pasted graph is shown before it opens, and the user overrules the reader once", async ({ page }) => {
  await open(page);
  await transfer(page, "paste", { text: "source,target\nA,B\nB,C" });
  const line = page.locator("#preview-line");
  await expect(line).toHaveText("3 vertices, 2 edges, read as pairs that clash");
  await expect(page.locator("#preview-notices")).toHaveText('Line 1: took "source,target" for a header.');
  await expect(page.locator("#preview-picture")).toBeVisible();
  await expect(facts(page)).toHaveText("31 givens · one solution");

  await page.getByLabel("The first row is titles").uncheck();
  await expect(line).toHaveText("5 vertices, 3 edges, read as pairs that clash");
  await press(page, "Open");
  await expect(page.locator("#graph-facts")).toContainText("5 vertices, 3 edges");

  await press(page, "Open…");
  await page.locator("#paste-text").fill(WIKIPEDIA);
  await expect(line).toHaveText("9×9, 30 givens, read as a Sudoku");
  await press(page, "Open");
  await expect(facts(page)).toHaveText("30 givens · one solution");
});

test("a chosen file is shown by its name, and one that cannot be read says why", async ({ page }) => {
  await open(page);
  await press(page, "Open…");
  const choose = (name, text) =>
    page.locator("#file").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
  await choose("cut.dot", "graph { a -- b");
  await expect(page.locator("#paste-error")).toContainText("is not closed");
  await expect(page.locator("#preview-picture")).toBeHidden();
  await choose("<b>.dot", "graph { a -- b }");
  await expect(page.locator("#preview")).toContainText("<b>.dot");
  await expect(page.locator("#paste-error")).toBeEmpty();
  await press(page, "Open");
  await expect(page.locator("#graph-facts")).toContainText("2 vertices, 1 edge");
});

test("a clean DIMACS file that is dropped opens at once", async ({ page }) => {
  await open(page);
  await transfer(page, "drop", { file: "p edge 3 2\ne 1 2\ne 2 3" });
  await expect(page.locator("#graph-facts")).toContainText("3 vertices, 2 edges");
  await expect(page.locator("#paste")).toBeHidden();
});

test("a table that proves nothing is asked about, and the graph follows each answer", async ({ page }) => {
  await open(page);
  const rows = ["Zeit,Wer,Was", '9:15,Ann,"Math, Art, Bio"', '9:20,Bo,"Art, Law"', "9:20,Cy,<b>"];
  await transfer(page, "drop", { file: rows.join("\n") });
  await expect(page.locator("#sample td").first()).toBeVisible();
  await press(page, "Open");
  await expect(page.locator("#paste-error")).toHaveText("First choose what one row of the table is.");
  await expect(page.getByLabel("A person and what they take")).toBeFocused();
  await page.keyboard.press("Space");
  await page.getByLabel("The first row is titles").check();
  await page.getByRole("checkbox", { name: "Zeit" }).uncheck();
  const line = page.locator("#preview-line");
  await expect(line).toHaveText("3 vertices, 0 edges, read as who takes what");
  await page.getByLabel("Split lists in a cell at").fill(",");
  await expect(line).toHaveText("5 vertices, 4 edges, read as who takes what");
  await expect(page.locator("#sample td").last()).toHaveText("<b>");
  await press(page, "Open");
  await expect(page.locator("#graph-facts")).toContainText("5 vertices, 4 edges");
});

test("a file of saved games is offered for import", async ({ page }) => {
  await open(page);
  const game = `v=1&p=${WIKIPEDIA}&level=&turn=1&seconds=5&hints=0&moves=2.4&at=1&end`;
  await transfer(page, "drop", { file: `# Saved games of Sudoku Graph\n${game}\n` });
  await press(page, "Import the games");
  await expect(page.locator("#notice")).toContainText("Added 1 game.");
});

test("what was said of a file goes when another puzzle is opened", async ({ page }) => {
  await open(page);
  await transfer(page, "drop", { file: "source,target\na,b\nb,c\n" });
  await page.locator("#paste-open").click();
  await expect(page.locator("#notice")).toContainText("for a header");
  await openExample(page, "Crown graph");
  await expect(page.locator("#notice")).toBeHidden();
});
