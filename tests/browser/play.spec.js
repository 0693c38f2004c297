import { cellSpot, fillAt, GRAPH, GRID, vertexSpot } from "./canvas.js";
import { CHROMIUM_ONLY, cell, expect, open, press, settle, shownColors, test } from "./page.js";
import { PALETTE, TEXTBOOK } from "./reference.js";

const GAME = { view: "play", p: TEXTBOOK.puzzle };
const sentence = (page) => page.locator("#sentence");
const expectCell = (page, vertex, text) => expect(cell(page, vertex)).toHaveAttribute("aria-label", text);

async function write(page, vertex, ...keys) {
  await cell(page, vertex).click();
  for (const key of keys) await page.keyboard.press(key);
  await settle(page);
}

test("a vertex is colored from the pad, and both views follow", async ({ page }) => {
  await open(page, { ...GAME, layout: "grid" });
  const { x, y } = await vertexSpot(page, 1);
  await page.mouse.click(x, y);
  await press(page, "2 6 left");
  expect(await fillAt(page, GRID, await cellSpot(page, 1))).toBe(PALETTE[2]);
  expect(await fillAt(page, GRAPH, await vertexSpot(page, 1))).toBe(PALETTE[2]);
  await expect(page.getByRole("button", { name: "2 5 left" })).toBeVisible();
});

test("the keyboard moves, enters, notes, clashes and undoes", async ({ page }) => {
  await open(page, GAME);
  await write(page, 0, "ArrowRight", "Shift+Digit2", "n", "Numpad6", "n");
  await expectCell(page, 1, "r1c2, uncolored, candidates 2 and 6");
  await page.keyboard.press("Digit4");
  await expect(sentence(page)).toContainText("r1c1 and r1c2 share a box");
  await page.keyboard.press("Control+z");
  await expectCell(page, 1, "r1c2, uncolored, candidates 2 and 6");
  await page.keyboard.press("Control+y");
  await expectCell(page, 1, "r1c2, color 4, clashes with r1c1");
});

test("a hint comes in three stages, and then writes a digit of the solution", async ({ page }) => {
  await open(page, GAME);
  for (const [button, stage] of [
    ["Hint", 1],
    ["Which strategy?", 2],
    ["Show the step", 3],
  ]) {
    await press(page, button);
    await expect(page.locator("#story-heading")).toContainText(`Hint ${stage} of 3`);
  }
  await press(page, "Write it in");
  const colors = await shownColors(page);
  expect(colors.filter((color, vertex) => color === TEXTBOOK.finalColors[vertex])).toHaveLength(32);
});

test("a reload keeps entries, notes and history, and a new game leaves a way back", async ({ page }) => {
  await open(page, GAME);
  await write(page, 3, "Shift+Digit3");
  await write(page, 1, "2");
  await page.reload();
  await expectCell(page, 1, "r1c2, color 2");
  await press(page, "Undo");
  await expectCell(page, 1, "r1c2, uncolored");

  await page.locator("#level").selectOption("medium");
  await press(page, "New game");
  await expect(page).not.toHaveURL(new RegExp(TEXTBOOK.puzzle.replaceAll(".", "\\.")));
  await press(page, "Saved games…");
  await page.getByRole("button", { name: /easy · 31 givens · 50 cells left/ }).click();
  await expectCell(page, 3, "r1c4, uncolored, candidates 3");
});

test("a second tab follows the first", async ({ page, context }) => {
  await open(page, GAME);
  await write(page, 1, "2");
  const other = await context.newPage();
  await open(other, { view: "play" });
  await write(other, 3, "3");
  await page.bringToFront();
  await expectCell(page, 3, "r1c4, color 3");
  await expectCell(page, 1, "r1c2, color 2");
});

const FAULTS = {
  "storage is full": () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  },
  "blocks storage": () => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("", "SecurityError");
      },
    });
  },
  "it is damaged": () => localStorage.setItem("sudoku-graph.game.old", "v=1&p=4.5"),
};

for (const [words, fault] of Object.entries(FAULTS)) {
  test(`the page says "${words}", and play goes on`, CHROMIUM_ONLY, async ({ page }) => {
    await page.addInitScript(fault);
    await open(page, GAME);
    await write(page, 1, "2");
    await expect(page.locator("#notice")).toContainText(words);
    await write(page, 3, "3");
    await expect(page).toHaveURL(/sheet=1\.2_3\.3&/);
    await page.reload();
    await expect(page.locator("#notice")).toContainText(words);
  });
}

test(
  "moves made while storage is full outlast a reload, and the notice goes when it works",
  CHROMIUM_ONLY,
  async ({ page }) => {
    await page.addInitScript(() => {
      const { setItem } = Storage.prototype;
      Storage.prototype.setItem = function (...item) {
        if (sessionStorage.isFull) throw new DOMException("", "QuotaExceededError");
        setItem.apply(this, item);
      };
    });
    await open(page, GAME);
    await write(page, 1, "2");
    await page.evaluate(() => Object.assign(sessionStorage, { isFull: "yes" }));
    await write(page, 3, "3");
    await expect(page).toHaveURL(/sheet=1\.2_3\.3&/);
    await page.reload();
    await expectCell(page, 3, "r1c4, color 3");
    await expect(page.getByText("storage is full")).toBeVisible();
    await page.evaluate(() => sessionStorage.clear());
    await write(page, 4, "8");
    await expect(page.locator("#notice")).toBeHidden();
  },
);

test(
  "games travel in a file, with date and picture, and only then is storage asked to last",
  CHROMIUM_ONLY,
  async ({ page }) => {
    await page.clock.setFixedTime(new Date(2025, 2, 4, 15, 30));
    await page.addInitScript(() => {
      navigator.storage.persist = async () => Object.assign(window, { wasAsked: true });
    });
    await open(page, GAME);
    await write(page, 1, "2");
    expect(await page.evaluate(() => window.wasAsked)).toBeUndefined();
    await press(page, "Saved games…");
    const [file] = await Promise.all([page.waitForEvent("download"), press(page, "Export all")]);
    await press(page, "Delete");
    await press(page, "Delete for good?");
    await expect(page.locator("#game-list li")).toHaveCount(0);

    await page.locator("#games-file").setInputFiles(await file.path());
    await expect(page.locator("#games-status")).toHaveText("Added 1 game.");
    await expect(page.locator("#game-list img")).toHaveAttribute("src", new RegExp(PALETTE[2].slice(1)));
    await page.getByRole("button", { name: /49 cells left.*Mar 4, 2025, 3:30/ }).click();
    await expectCell(page, 1, "r1c2, color 2");
    expect(await page.evaluate(() => window.wasAsked)).toBe(true);
  },
);

test("Solve from here hands over the entries as givens", async ({ page }) => {
  await open(page, { ...GAME, sheet: "1.2" });
  await press(page, "Solve from here");
  await expect(page.locator("#position")).toHaveText("Step 0 of 49");
});
