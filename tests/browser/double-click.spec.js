/** A double click never presses the control that appears next. */

import { expect, offers, open, press, settle, shownColors, test } from "./page.js";
import { TEXTBOOK } from "./reference.js";

/** The time of the last tap, in seconds. It may be ahead of the clock. */
let lastTap = 0;

/** The page has shown what the first half did by the time of the second, as it has for a person. */
const TWICE = {
  async click(page, x, y, between) {
    await page.mouse.move(x, y);
    for (const clickCount of [1, 2]) {
      await page.mouse.down({ clickCount });
      await page.mouse.up({ clickCount });
      await between();
    }
  },
  async tap(page, x, y, between) {
    const session = await page.context().newCDPSession(page);
    // The times are given, since a busy machine would leave too long between the taps.
    // A first tap that came sooner would itself be the second half of the last press.
    const start = Math.max(Date.now() / 1000, lastTap) + 0.5;
    lastTap = start + 0.2;
    for (const timestamp of [start, lastTap]) {
      const touch = (type, touchPoints) =>
        session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
      await touch("touchStart", [{ x, y }]);
      await touch("touchEnd", []);
      await between();
    }
  },
};

const DEVICES = {
  click: { viewport: { width: 1280, height: 720 } },
  tap: { viewport: { width: 375, height: 553 }, hasTouch: true, isMobile: true },
};

for (const [gesture, device] of Object.entries(DEVICES)) {
  /** Presses a button twice, and expects one control to have been pressed. */
  async function twice(page, name) {
    const button = page.getByRole("button", { name, exact: true });
    await button.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await button.boundingBox();
    const pressed = await page.evaluateHandle(() => {
      const names = [];
      document.body.addEventListener("click", ({ target }) => {
        const control = target.closest("button, input, select, summary");
        if (control) names.push(control.textContent.trim() || control.id);
      });
      return names;
    });
    const twoFrames = () =>
      page.evaluate(
        () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))),
      );
    await TWICE[gesture](page, x + width / 2, y + height / 2, twoFrames);
    return pressed.jsonValue();
  }

  test.describe(`a double ${gesture}`, () => {
    test.use(device);

    test("on How it works opens Learn, and on Color it leaves the run going", async ({ page }) => {
      await open(page);
      expect(await twice(page, "How it works")).toEqual(["How it works"]);
      await expect(page.locator("#sentence")).toContainText("Press any part to color it");

      await open(page);
      expect(await twice(page, "Color it")).toEqual(["Color it"]);
      await expect(page.locator("#run")).toHaveText("Pause");
      await expect(page.locator("#position")).toHaveText(/Step [0-3] of 50/);
    });

    test("on Write it in writes one digit, and on Cancel keeps the best so far", async ({ page }) => {
      await open(page, { view: "play", p: TEXTBOOK.puzzle });
      for (const name of ["Hint", "Which strategy?", "Show the step"]) await press(page, name);
      expect(await twice(page, "Write it in")).toEqual(["Write it in"]);
      await settle(page);
      expect((await shownColors(page)).filter(Boolean)).toHaveLength(32);

      await page.goto("/#view=generate&clues=17&symmetry=dihedral&seed=a");
      await expect(page.locator("#sentence")).toContainText(/Fewest clues so far: \d\d/);
      expect(await twice(page, "Cancel")).toEqual(["Cancel"]);
      await expect(offers(page)).toHaveText(["Solve it", "Watch", "Try again"]);
    });

    test("on Step takes two steps", async ({ page }) => {
      await open(page, { p: TEXTBOOK.puzzle });
      expect(await twice(page, "Step")).toEqual(["Step", "Step"]);
      await expect(page.locator("#position")).toHaveText("Step 2 of 50");
    });
  });
}
