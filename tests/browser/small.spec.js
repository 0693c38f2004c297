/** The smallest phones, upright and on their side, and a narrow embed. */

import { GRAPH, GRID } from "./canvas.js";
import { expect, open, SLOW, showDetails, test } from "./page.js";
import { INKALA } from "./reference.js";
import { PAGES, SHEETS, unfold } from "./views.js";

const PHONE = { hasTouch: true, isMobile: true };

/**
 * Runs in the page: the words and controls that reach past a side of the window, or out of a box that hides or
 * scrolls what does not fit across it.
 */
function cutOff() {
  // A menu is transparent, and takes presses all the same.
  const isShown = (element) =>
    element.checkVisibility({ opacityProperty: !element.matches("select, input") }) &&
    !element.closest(".unseen, h1, #paper, option, textarea");
  const limits = (element) => {
    const boxes = [{ left: 0, right: document.documentElement.clientWidth }];
    for (let box = element; box !== document.body; box = box.parentElement) {
      const { overflowX, position } = getComputedStyle(box);
      if (overflowX !== "visible" || box.matches("button, fieldset")) boxes.push(box.getBoundingClientRect());
      if (position === "fixed") break;
    }
    return boxes;
  };
  const juts = (element, { left, right }) =>
    limits(element).some((limit) => left < limit.left - 1 || right > limit.right + 1);

  const scope = document.querySelector("dialog[open]") ?? document.body;
  const found = [...scope.querySelectorAll("button, select, input, canvas")]
    .filter((control) => isShown(control) && juts(control, control.getBoundingClientRect()))
    .map((control) => control.id || control.textContent);
  const texts = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const [text, range] = [texts.currentNode, new Range()];
    range.selectNode(text);
    if (
      text.data.trim() &&
      isShown(text.parentElement) &&
      juts(text.parentElement, range.getBoundingClientRect())
    )
      found.push(text.data.trim());
  }
  return found;
}

/** Runs in the page: the fields on which iOS would zoom in. */
function smallFields() {
  return [...document.querySelectorAll("select, textarea, [type=text], [type=number]")]
    .filter((field) => Number.parseFloat(getComputedStyle(field).fontSize) < 16)
    .map((field) => field.id);
}

/** Runs in the page: the buttons whose lower edge lies under something else. */
function covered(buttons) {
  const isCovered = (button) => {
    const { x, width, bottom } = button.getBoundingClientRect();
    return !button.contains(document.elementFromPoint(x + width / 2, bottom - 2));
  };
  return buttons.filter(isCovered).map((button) => button.textContent);
}

test.describe("at 375×553", () => {
  test.use({ ...PHONE, viewport: { width: 375, height: 553 } });

  test("the board is at least 280 pixels wide, and all in view", async ({ page }) => {
    for (const [name, keys] of Object.entries(PAGES)) {
      // Compare has two boards side by side.
      if (name === "Compare") continue;
      // There the text needs its share of the height.
      if (name === "Learn") continue;
      await open(page, keys);
      const board = keys?.p?.startsWith("p edge") ? page.locator(GRID) : page.getByRole("grid");
      expect.soft((await board.boundingBox()).width, name).toBeGreaterThanOrEqual(280);
      await expect.soft(board, name).toBeInViewport({ ratio: 0.99, timeout: 500 });
    }
  });

  test("the controls cover no offer", async ({ page }) => {
    for (const [name, keys] of Object.entries(PAGES)) {
      await page.goto("about:blank");
      await open(page, keys);
      expect.soft(await page.locator(".offers button:visible").evaluateAll(covered), name).toEqual([]);
    }
  });

  test("a link brings the board back into view from under Details", async ({ page }) => {
    await open(page, PAGES.Solve);
    await showDetails(page);
    await expect(page.locator(GRID)).not.toBeInViewport();
    await open(page, PAGES.Play);
    await expect(page.locator(GRID)).toBeInViewport({ ratio: 0.99 });
  });
});

for (const [width, height] of [
  [320, 553],
  [553, 320],
]) {
  test.describe(`at ${width}×${height}`, () => {
    test.use({ ...PHONE, viewport: { width, height } });

    test("no page or dialog cuts anything off, or has a field under 16 pixels", SLOW, async ({ page }) => {
      test.slow();
      for (const [name, keys] of Object.entries({ ...PAGES, ...SHEETS })) {
        await open(page, keys);
        for (const part of await page.locator(".pane, footer button").filter({ visible: true }).all())
          await expect.soft(part, name).toBeInViewport({ ratio: 0.99, timeout: 500 });
        await unfold(page);
        expect.soft(await page.evaluate(cutOff), name).toEqual([]);
        expect.soft(await page.evaluate(smallFields), name).toEqual([]);
        expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), name).toBe(width);
      }
      await open(page, PAGES.Solve);
      for (const dialog of await page.locator("dialog").all()) {
        await dialog.evaluate((element) => element.showModal());
        expect.soft(await page.evaluate(cutOff), await dialog.getAttribute("id")).toEqual([]);
        await page.keyboard.press("Escape");
      }
    });
  });
}

test.describe("an embed 720 pixels wide", () => {
  test.use({ viewport: { width: 720, height: 620 } });

  test("shows a bare graph once, and cuts off no counter", async ({ page }) => {
    await open(page, { ...PAGES["a graph"], embed: 1 });
    await expect(page.locator(GRID)).toBeInViewport({ ratio: 1 });
    await expect(page.locator(GRAPH)).toBeHidden();
    expect(await page.evaluate(cutOff)).toEqual([]);

    await open(page, { p: INKALA.puzzle, view: "compare", step: 90_000, embed: 1 });
    const counters = await page.locator(".run dd").all();
    expect(counters).toHaveLength(8);
    for (const part of [...counters, page.locator("#position")])
      await expect(part).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate(cutOff)).toEqual([]);
  });
});
