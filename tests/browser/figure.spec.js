/** A live figure in someone else's post. */

import { expect, expectStep, open, press, settle, test } from "./page.js";
import { INKALA } from "./reference.js";

const MOMENTS = {
  "a run": { p: INKALA.puzzle, step: 9 },
  "a graph": { p: "p edge 3 2\ne 1 2\ne 2 3\n", pane: "graph" },
  Learn: { view: "learn", scene: "dsatur", step: 9 },
  "a table": { p: INKALA.puzzle, view: "compare", show: "table", budget: 1000 },
};

for (const [name, keys] of Object.entries(MOMENTS)) {
  test(`the embed of ${name} is whole at 360×360 and 700×400, with its link`, async ({ page }) => {
    await open(page, { ...keys, embed: 1 });
    for (const [width, height] of [
      [360, 360],
      [700, 400],
      [900, 620],
    ]) {
      await page.setViewportSize({ width, height });
      await settle(page);
      const picture = page.locator(keys.show ? "#charts table" : "#grid-canvas");
      for (const part of [picture, page.locator("#sentence"), page.getByRole("link", { name: /^Open in/ })])
        await expect(part).toBeInViewport({ ratio: 0.99 });
      expect((await picture.boundingBox()).height).toBeGreaterThan(height / 2);
    }
  });
}

/** A post whose figure lies below its first screen. */
async function post(page, baseURL, keys) {
  const src = `${baseURL}#${new URLSearchParams({ p: INKALA.puzzle, embed: 1, ...keys })}`;
  const body = `<title>A post</title><p style="height: 2000px"></p><iframe width="700" height="400" src="${src}"></iframe>`;
  await page.route("**/post", (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto("/post");
  return page.frameLocator("iframe");
}

test("autoplay waits until the figure is in view, and never scrolls the post", async ({ page, baseURL }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  const figure = await post(page, baseURL, { autoplay: 1, theme: "dark" });
  await expect(figure.locator("html")).toHaveCSS("color-scheme", "dark");
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await expect(figure.locator("#run")).toHaveText("Run");
  await page.locator("iframe").scrollIntoViewIfNeeded();
  await expect(figure.locator("#run")).toHaveText("Pause");
});

test("autoplay respects reduced motion, and the address keeps the keys", async ({ page }) => {
  await open(page, { p: INKALA.puzzle, embed: 1, autoplay: 1, pane: "grid" });
  await expectStep(page, 0);
  await expect(page.locator("#graph-canvas")).toBeHidden();
  await press(page, "Step");
  await expect(page).toHaveURL(/step=1&embed=1&pane=grid&autoplay=1$/);
});
