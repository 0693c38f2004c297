/** Pictures and clips show what is on screen. */

import { PNG } from "pngjs";
import { expect, expectStep, open, paste, press, saved, settle, test } from "./page.js";
import { INKALA, PALETTE, TEXTBOOK } from "./reference.js";

/** Saves the view as SVG, and returns its texts and the places of its drawings. */
async function picture(page) {
  await press(page, "Share");
  return page.evaluate(
    (file) => {
      const svg = new DOMParser().parseFromString(file, "image/svg+xml").documentElement;
      const drawings = [...svg.querySelectorAll("svg")].map((drawing) => drawing.textContent);
      for (const part of svg.querySelectorAll("svg svg, style, title")) part.remove();
      return { drawings, words: svg.textContent.replace(/\s/g, "") };
    },
    String(await saved(page, "View as SVG")),
  );
}

const squeezed = (text) => text.replace(/\s/g, "");

async function png(page) {
  await press(page, "Share");
  return PNG.sync.read(await saved(page, "View as PNG"));
}

const pixel = ({ data, width }, x, y) => data.subarray(4 * (y * width + x)).toString("hex", 0, 3);

test("a picture has both panes, the sentence, the algorithm and the step", async ({ page }) => {
  await open(page, { p: TEXTBOOK.puzzle, step: 5 });
  const { drawings, words } = await picture(page);
  expect(drawings).toHaveLength(2);
  expect(words).toContain(squeezed(await page.locator("#sentence").textContent()));
  expect(words).toContain(squeezed(`DSatur · Step 5 of ${TEXTBOOK.steps}`));
});

test("a picture is in the screen's theme", async ({ page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await open(page, { step: 5 });
  expect(pixel(await png(page), 2, 2)).toBe("14151c");
});

for (const keys of [{ show: "table" }, { show: "experiment", counts: "30 45", each: 2, seed: "s" }]) {
  test(`a picture of Compare's ${keys.show} has all that its charts say`, async ({ page }) => {
    await open(page, { view: "compare", ...keys });
    await expect(page.locator("#sentence")).toContainText(/solve this puzzle|4 of 4 puzzles/);
    const { words } = await picture(page);
    const shown = page.locator("#charts section > :not(details)");
    expect(words).toContain(squeezed((await shown.allTextContents()).join("")));
  });
}

test("a large search tree is in the picture", async ({ page }) => {
  await open(page, { p: INKALA.puzzle, algo: "dsatur-backtracking", step: 200 });
  await page.keyboard.press("t");
  await settle(page);
  const { drawings } = await picture(page);
  expect(drawings).toHaveLength(2);
  expect(drawings[1]).toMatch(/r\dc\d=\d/);
});

test("zoomed panes keep to their own squares, and names stay text", async ({ page }) => {
  await open(page);
  await paste(page, "a&b,<i>\n<i>,c\nc,d\nd,a&b\na&b,c\n<i>,d");
  await press(page, "Compare");
  for (const key of "zz") await page.keyboard.press(key);
  await settle(page);
  const image = await png(page);
  const between = Array.from({ length: 1200 }, (_, y) => pixel(image, image.width / 2, y));
  expect([...new Set(between)]).toEqual(["fbfaf7"]);
});

test("an experiment that has not been run makes no picture", async ({ page }) => {
  await open(page, { view: "compare", show: "experiment" });
  await press(page, "Share");
  await press(page, "View as PNG");
  await expect(page.locator("#share-status")).toHaveText("There is nothing to show yet.");
});

test("a clip has a frame before its first step and one after each, and loads its library", async ({
  page,
}) => {
  const scripts = [];
  page.on("request", (request) => scripts.push(request.url()));
  await open(page, { p: TEXTBOOK.puzzle, step: 20 });
  await press(page, "Share");
  expect(scripts.join()).not.toContain("gifenc");
  await page.locator("#csv-first").fill("2");
  await page.locator("#csv-last").fill("3");
  const gif = await saved(page, "Steps as a GIF");

  // Step 2 gives r3c2 color 6. The point is on its disc, beside the digit.
  const fills = await page.evaluate(async (base64) => {
    const data = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
    const decoder = new ImageDecoder({ data, type: "image/gif" });
    await Promise.all([decoder.tracks.ready, decoder.completed]);
    const pen = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
    const fills = [];
    for (let frameIndex = 0; frameIndex < decoder.tracks.selectedTrack.frameCount; frameIndex++) {
      pen.drawImage((await decoder.decode({ frameIndex })).image, -133, -239);
      fills.push([...pen.getImageData(0, 0, 1, 1).data]);
    }
    return fills;
  }, gif.toString("base64"));
  expect(fills.map((fill) => `#${Buffer.from(fill).toString("hex", 0, 3)}` === PALETTE[6])).toEqual([
    false,
    true,
    true,
  ]);
  await expectStep(page, 20);
});

test("a clip shows its progress, and Cancel brings the moment back", async ({ page }) => {
  await open(page, { p: INKALA.puzzle, algo: "dsatur-backtracking", step: 7 });
  await press(page, "Share");
  await page.getByRole("button", { name: "Steps as a GIF" }).click();
  await expect.poll(() => page.locator("#clip-progress").evaluate((bar) => bar.value)).toBeGreaterThan(0);
  await press(page, "Cancel");
  await expect(page.locator("#share-status")).toHaveText("Canceled.");
  await expectStep(page, 7);

  await page.locator("#csv-first").fill("999999");
  await page.locator("#csv-last").fill("999999");
  await press(page, "Steps as a GIF");
  await expect(page.locator("#share-status")).toContainText("Choose a range within those");
});
