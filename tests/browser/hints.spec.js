/** Why?, the way to the next digit, and the words of a hint. */

import { expect, offers, open, press, settle, shownColors, test } from "./page.js";
import { INKALA } from "./reference.js";

/** Its step 31 is a chain of four cells. */
const CHAIN = {
  p: "..2.....7...5.94..5.3..8....3....7..4.....39.1.56.......72.31................4.6.",
  algo: "strategies",
  step: 31,
};
const SOLUTION = "812753649943682175675491283154237896369845721287169534521974368438526917796318452";
const sentence = (page) => page.locator("#sentence");
const picture = (page) => page.locator(".pane canvas").last().screenshot();

test("Why? goes through a chain link by link, with the button staying under the pointer", async ({
  page,
}) => {
  await open(page, CHAIN);
  await expect(sentence(page)).toContainText("XY-chain.");
  await press(page, "Why?");
  await expect(sentence(page)).toHaveText("Link 1 of 9. Suppose r1c6 is not 6.");
  const [place, first] = [await offers(page).first().boundingBox(), await picture(page)];
  await press(page, "Next link");
  await expect(sentence(page)).toHaveText("Link 2 of 9. r1c6 then has one candidate left: 1.");
  expect(await offers(page).first().boundingBox()).toEqual(place);
  expect(await picture(page)).not.toEqual(first);

  await page.keyboard.press("y");
  await expect(sentence(page)).toHaveText("Link 3 of 9. r1c6 is 1, so r1c5 is not.");
  await page.keyboard.press("Shift+Y");
  await press(page, "Previous link");
  await expect(sentence(page)).toContainText("Link 1 of 9.");
  await press(page, "Done");
  await expect(sentence(page)).toContainText("r2c5 cannot be 6");
});

test("on a phone's graph, a link speaks of colors", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 760 });
  await open(page, CHAIN);
  await press(page, "Why?");
  await press(page, "Next link");
  await expect(sentence(page)).toHaveText("Link 2 of 9. r1c6 then has one possible color left: 1.");
});

test("the way to the next digit ends in one digit of the solution", async ({ page }) => {
  await open(page, { view: "play", p: INKALA.puzzle });
  const before = await shownColors(page);
  await press(page, "Hint");
  await press(page, "My next digit");
  await expect(sentence(page)).toContainText("Step 1 of");
  while ((await offers(page).first().textContent()) === "Next step") await press(page, "Next step");
  await press(page, "Write it all in");
  const written = (await shownColors(page)).flatMap((color, vertex) =>
    color === before[vertex] ? [] : [color === Number(SOLUTION[vertex])],
  );
  expect(written).toEqual([true]);
});

test("a double click on Hint shows the step, and does not write it in", async ({ page }) => {
  await open(page, { p: INKALA.puzzle, view: "play", advice: "strategy" });
  await page.locator("#hint").hover();
  for (const clickCount of [1, 2]) {
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
    await settle(page);
    await expect(offers(page).first()).toHaveText("Write it in");
  }
});
