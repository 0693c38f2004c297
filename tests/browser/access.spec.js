/** Every page, for every hand and eye. */

import AxeBuilder from "@axe-core/playwright";
import { fingerprint, GRID } from "./canvas.js";
import { cell, expect, expectStep, open, press, SLOW, setSpeed, settle, test } from "./page.js";
import { INKALA, TEXTBOOK } from "./reference.js";
import { PAGES, SHEETS, unfold } from "./views.js";

const SCREENS = {
  projector: { viewport: { width: 1280, height: 720 } },
  phone: { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true },
  "projector at 200%": { viewport: { width: 640, height: 360 }, deviceScaleFactor: 2 },
};

async function expectAxeFindsNothing(page, place, part = "html") {
  const { violations } = await new AxeBuilder({ page })
    .options({ rules: { "label-content-name-mismatch": { enabled: true } } })
    .setLegacyMode()
    .include(part)
    .analyze();
  expect
    .soft(
      violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`)),
      place,
    )
    .toEqual([]);
}

// Two scans meet both layouts and both themes.
for (const [screen, colorScheme] of [
  ["projector", "light"],
  ["phone", "dark"],
]) {
  test.describe(`${screen}, ${colorScheme}`, () => {
    test.use({ ...SCREENS[screen], colorScheme });
    test("axe finds nothing on any page or in any dialog", SLOW, async ({ page }) => {
      test.setTimeout(240_000);
      for (const [name, keys] of Object.entries({ ...PAGES, ...SHEETS })) {
        await open(page, keys);
        await unfold(page);
        await expectAxeFindsNothing(page, name);
      }
      await open(page, PAGES.Solve);
      for (const dialog of await page.locator("dialog").all()) {
        await dialog.evaluate((element) => element.showModal());
        await expectAxeFindsNothing(page, await dialog.getAttribute("id"), "dialog[open]");
        await page.keyboard.press("Escape");
      }
    });
  });
}

for (const [screen, options] of Object.entries(SCREENS)) {
  test.describe(screen, () => {
    test.use(options);
    test("the board and the main controls are in view together", async ({ page }) => {
      test.slow();
      for (const [name, keys] of Object.entries(PAGES)) {
        await open(page, keys);
        const parts = page
          .locator(".pane, #sentence, .offers button, footer button")
          .filter({ visible: true });
        for (const part of await parts.all())
          await expect.soft(part, name).toBeInViewport({ ratio: 0.99, timeout: 500 });
        expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth), name).toBe(0);
      }
    });
  });
}

for (const viewport of [SCREENS.phone.viewport, { width: 1280, height: 800 }]) {
  test.describe(`a touch screen ${viewport.width} wide`, () => {
    test.use({ ...SCREENS.phone, viewport });
    test("every control is at least 44 pixels high and wide", SLOW, async ({ page }) => {
      test.slow();
      for (const [name, keys] of Object.entries({ ...PAGES, ...SHEETS })) {
        await open(page, keys);
        await unfold(page);
        const small = await page.evaluate(() => {
          const controls = document.querySelectorAll("button, select, input, summary");
          const tooSmall = [...controls].filter((control) => {
            const { width, height } = (control.closest("label") ?? control).getBoundingClientRect();
            return width > 0 && Math.min(width, height) < 43.5;
          });
          return tooSmall.map((control) => control.id || control.value || control.textContent);
        });
        expect.soft(small, name).toEqual([]);
      }
    });
  });
}

test("Tab shows where the focus is, and comes round again", SLOW, async ({ page }) => {
  test.slow();
  for (const [name, keys] of Object.entries({ ...PAGES, ...SHEETS })) {
    await open(page, keys);
    await unfold(page);
    const first = page.locator("#tabs button").first();
    await first.focus();
    let stops = 0;
    do {
      await page.keyboard.press("Tab");
      const unmarked = await page.evaluate(() => {
        const focused = document.activeElement;
        if (focused.matches("summary")) focused.parentElement.open = true;
        const marks = [
          focused,
          focused.nextElementSibling,
          focused.parentElement,
          document.querySelector("#pane-1"),
        ];
        const isMarked = marks.some(
          (mark) =>
            mark?.checkVisibility({ opacityProperty: true }) &&
            getComputedStyle(mark).outlineStyle !== "none",
        );
        return focused === document.body || isMarked ? "" : focused.outerHTML.slice(0, 80);
      });
      expect.soft(unmarked, name).toBe("");
      expect(++stops, `${name} lets the focus out`).toBeLessThan(120);
    } while (!(await first.evaluate((tab) => tab === document.activeElement)));
  }
});

test("the focus shows on a cell that was selected before, and on the pane where that shows the graph", async ({
  page,
}) => {
  await open(page, { p: TEXTBOOK.puzzle, vertex: 1 });
  await page.getByRole("button", { name: "one solution" }).press("Tab");
  await expect(cell(page, 1)).toBeFocused();
  await expect(cell(page, 1)).toHaveCSS("outline-style", "solid");

  await page.setViewportSize(SCREENS.phone.viewport);
  await expect(page.getByRole("radio", { name: "Graph" })).toBeChecked();
  await expect(page.locator("#pane-0")).toHaveCSS("outline-style", "solid");
  await expect(cell(page, 1)).toHaveCSS("outline-style", "none");
});

test("a step is announced, and a fast run is not", async ({ page }) => {
  await open(page, { p: INKALA.puzzle, algo: "backtracking" });
  await press(page, "Step");
  await expect(page.locator("#announcer")).toContainText("r1c3 is the first uncolored vertex");
  await setSpeed(page, 65);
  await page.locator("#run").click();
  await expect(page.locator("#announcer")).toBeEmpty();
  await expect(page.locator("#position")).toContainText(/Step [\d,]{4,}/);
  await expect(page.locator("#announcer")).toBeEmpty();
});

test("a player hears each move, and the focus follows the selection", async ({ page }) => {
  await open(page, { p: TEXTBOOK.puzzle, view: "play" });
  await page.locator("#new-game").focus();
  for (const [key, focused, said] of [
    ["ArrowRight", "r1c1, given 4", "Pick a cell"],
    ["2", "r1c1, given 4", "r1c1 is a given 4."],
    ["ArrowRight", "r1c2, uncolored", "Pick a cell"],
    ["Shift+Digit7", "r1c2, uncolored, candidates 7", "r1c2 has the notes 7."],
    ["4", "r1c2, color 4, clashes with r1c1", "r1c2 is 4."],
    ["Escape", "r1c2", "share a box"],
    ["2", "r1c2, color 2", "r1c2 is 2. 49 cells to go."],
  ]) {
    await page.keyboard.press(key);
    await expect(page.locator(":focus")).toHaveAccessibleName(new RegExp(`^${focused}`));
    await expect(page.locator("#announcer")).toContainText(said);
  }
  await page.keyboard.press("h");
  await page.getByRole("button", { name: "Got it" }).press("Enter");
  await expect(page.locator(":focus")).toHaveRole("gridcell");
});

test("in forced colors, the canvases take the system's ink, and chips and choices stay distinct", async ({
  page,
}) => {
  await open(page, { p: TEXTBOOK.puzzle, step: 14 });
  const [usual, chip] = [await fingerprint(page, GRID), page.locator("#sentence .chip").first()];
  const fill = await chip.evaluate((element) => getComputedStyle(element).backgroundColor);
  await page.emulateMedia({ forcedColors: "active" });
  await expect.poll(() => fingerprint(page, GRID)).not.toBe(usual);
  await settle(page);
  await expect(chip).toHaveCSS("background-color", fill);
  // Otherwise the browser puts a plate of the paper's color behind a label of that color.
  await expect(page.locator("#run")).toHaveCSS("forced-color-adjust", "none");
  const grounds = (selector) =>
    page
      .locator(selector)
      .evaluateAll((all) => new Set(all.map((one) => getComputedStyle(one).backgroundColor)).size);
  expect([await grounds("#layouts span"), await grounds("#tabs button")]).toEqual([2, 2]);
});

test.describe("as in Safari", () => {
  test.use(SCREENS.phone);

  test("a finger moves the scrubber from anywhere on it, with no help from the browser", async ({ page }) => {
    await open(page, { p: TEXTBOOK.puzzle });
    const scrubber = page.locator("#scrubber");
    const { x, width } = await scrubber.boundingBox();
    // The browser's own slider ignores events that a script sends.
    const finger = (type, clientX) =>
      scrubber.dispatchEvent(type, { pointerType: "touch", buttons: 1, clientX });
    await finger("pointerdown", x + width / 2);
    await expectStep(page, 25);
    await finger("pointermove", x + width + 20);
    await expectStep(page, 50);

    await scrubber.tap();
    await expectStep(page, 25);
  });

  test("Delete is disarmed by a press elsewhere, though a press does not focus it", async ({ page }) => {
    await open(page, { view: "play", p: TEXTBOOK.puzzle });
    await cell(page, 1).press("2");
    await page.locator("#open-games").dispatchEvent("click");
    const remove = page.locator("#game-list").getByRole("button", { name: "Delete" });
    await remove.dispatchEvent("click");
    await expect(remove).toHaveText("Delete for good?");
    await page.locator("#games h2").tap();
    await expect(remove).toHaveText("Delete");
  });
});
