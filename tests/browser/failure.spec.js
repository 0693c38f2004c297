/** What the page does when it fails. These tests cause errors, so they do not use the `test` that forbids them. */

import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "@playwright/test";
import { cell, expectStep, open, press, settle, UNBUNDLED } from "./page.js";
import { TEXTBOOK } from "./reference.js";

test.use({ ...UNBUNDLED, reducedMotion: "reduce", viewport: { width: 1280, height: 800 } });

const failure = (page) => page.getByRole("alertdialog", { name: "Something went wrong" });

async function reload(page) {
  await Promise.all([
    page.waitForEvent("load"),
    failure(page).getByRole("button", { name: "Reload" }).click(),
  ]);
  await settle(page);
  await expect(failure(page)).toBeHidden();
}

/** No input panics the module, so the next action is swapped for bytes that claim to be more than a `Vec` holds. */
function panicOnNextAction(page) {
  return page.evaluate(async () => {
    const { InternalPage } = await import("/www/pkg/sudoku_graph.js");
    const { act } = InternalPage.prototype;
    InternalPage.prototype.act = function () {
      const fragment = Object.defineProperty(new Uint8Array(), "length", { value: 2 ** 31 });
      act.call(this, { openLink: { fragment } });
    };
  });
}

test("a panic is told, with its text and place in the console, and the game survives it", async ({
  page,
}) => {
  const logged = [];
  page.on("console", (message) => logged.push(message.text()));
  await open(page, { view: "play", p: TEXTBOOK.puzzle });
  await cell(page, 1).click();
  await page.keyboard.press("2");
  await panicOnNextAction(page);
  await page.keyboard.press("3");

  await expect(failure(page).getByRole("button", { name: "Reload" })).toBeFocused();
  expect(logged.join("\n")).toMatch(/panicked at .*\.rs:\d+:\d+:\ncapacity overflow/);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await page.keyboard.press("Escape");
  await expect(failure(page), "nothing behind it would answer").toBeVisible();

  await reload(page);
  await expect(cell(page, 1)).toHaveAttribute("aria-label", "r1c2, color 2");
  await press(page, "Undo");
  await expect(cell(page, 1)).toHaveAttribute("aria-label", "r1c2, uncolored");
});

test("a panic on opening a link is not blamed on the link, and there is a way out", async ({ page }) => {
  await open(page);
  await panicOnNextAction(page);
  await page.evaluate(() => location.assign("#view=compare"));
  await expect(failure(page)).toBeVisible();
  await expect(page.locator("#notice")).toBeHidden();
  await failure(page).getByRole("button", { name: "Go to the first screen" }).click();
  await expect(page.getByRole("button", { name: "Color it" })).toBeVisible();
});

const FAULTS = {
  painting: () => {
    CanvasRenderingContext2D.prototype.clearRect = () => {
      throw new Error("planted");
    };
    document.getElementById("step").click();
  },
  "an event handler": () => {
    document.getElementById("help").showModal = () => {
      throw new Error("planted");
    };
    document.getElementById("open-help").click();
  },
  "a promise": () => {
    Promise.reject(new Error("planted"));
  },
};

for (const [where, fault] of Object.entries(FAULTS)) {
  test(`an error in ${where} is told, and Reload comes back to the step that was showing`, async ({
    page,
  }) => {
    await open(page, { p: TEXTBOOK.puzzle, step: 6 });
    await press(page, "Step");
    await page.addScriptTag({ content: `(${fault})()` });
    await expect(failure(page)).toContainText("planted");
    await reload(page);
    await expectStep(page, 7);
  });
}

test("after an error in one panel, the message can be closed and the rest works on", async ({ page }) => {
  await open(page, { p: TEXTBOOK.puzzle, step: 6 });
  await page.evaluate(() => {
    const counters = document.getElementById("counters");
    counters.replaceChildren = () => {
      delete counters.replaceChildren;
      throw new Error("planted");
    };
  });
  await press(page, "Step");
  await expect(page).toHaveURL(/step=7/);
  await failure(page).getByRole("button", { name: "Close" }).click();
  await press(page, "Step");
  await expectStep(page, 8);
});

test("Reload comes back to the moment even where the address could not be written", async ({ page }) => {
  await open(page, { p: TEXTBOOK.puzzle, step: 6 });
  await page.evaluate(() => {
    history.replaceState = () => {
      throw new DOMException("Too many writes.", "SecurityError");
    };
  });
  await press(page, "Step");
  await expect(failure(page)).toBeHidden();
  await page.addScriptTag({ content: `throw new Error("planted")` });
  await reload(page);
  await expectStep(page, 7);
});

test("an error in the worker is told, and Reload runs the search again", async ({ page, context }) => {
  const fault = `
    import { InternalJob } from "../pkg/sudoku_graph.js";
    InternalJob.prototype.work = () => { throw new Error("planted"); };`;
  await context.route("**/worker.js", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: (await response.text()) + fault });
  });
  await open(page, { view: "generate", clues: 30, seed: "a" });
  await expect(failure(page)).toContainText("planted");
  await context.unrouteAll();
  await reload(page);
  await expect(page.getByRole("button", { name: "Skip to the puzzle" })).toBeVisible();
});
