/** Drawing a graph, and coloring it by hand. */

import { readFileSync } from "node:fs";
import { InternalPage, initSync } from "../../www/pkg/sudoku_graph.js";
import { CHROMIUM_ONLY, expect, open, press, settle, test } from "./page.js";

const [LEFT, TOP, RIGHT] = [
  [0.164, 0.5],
  [0.5, 0.164],
  [0.836, 0.5],
];

initSync({ module: readFileSync(new URL("../../www/pkg/sudoku_graph_bg.wasm", import.meta.url)) });

/** The lines of the graph in the address. */
function linked(page) {
  const elsewhere = new InternalPage();
  elsewhere.act({ openLink: { fragment: new URL(page.url()).hash } });
  return elsewhere.export("line").trim().split("\n");
}

const expectLines = (page, lines) => expect.poll(() => linked(page)).toEqual(expect.arrayContaining(lines));

/** The point at these parts of the graph's pane. */
async function point(page, [across, down]) {
  const pane = page.locator((await page.locator("#pane-1").isVisible()) ? "#pane-1" : "#pane-0");
  const { x, y, width } = await pane.boundingBox();
  return [x + across * width, y + down * width];
}

async function drag(page, from, to = from) {
  await page.mouse.move(...(await point(page, from)));
  await page.mouse.down();
  await page.mouse.move(...(await point(page, to)), { steps: 3 });
  await page.mouse.up();
  await settle(page);
}

async function keys(page, ...presses) {
  for (const key of presses) {
    await page.keyboard.press(key);
    await settle(page);
  }
}

async function startDrawing(page) {
  await open(page);
  await press(page, "Open…");
  await press(page, "Draw a graph");
}

test("a mouse draws, names and moves, and a reload and a run keep all of it", async ({ page }) => {
  await startDrawing(page);
  await drag(page, LEFT);
  await drag(page, TOP);
  await drag(page, LEFT, TOP);
  await drag(page, TOP, RIGHT);
  await page.mouse.dblclick(...(await point(page, LEFT)));
  await page.keyboard.type("B\n");
  await expect(page.locator("#naming-error")).toHaveText('Another vertex is named "B".');
  await page.getByLabel("Name", { exact: true }).fill("<b>Art</b>");
  await keys(page, "Enter");
  await expect(page.locator("#sentence")).toContainText("A is now <b>Art</b>.");
  await page.keyboard.down("Shift");
  await drag(page, TOP, [0.5, 0.836]);
  await page.keyboard.up("Shift");
  await keys(page, "2");
  const lines = ["p edge 3 2", "c name 1 <b>Art</b>", "c place 2 500 900", "c given 2 2", "e 1 2", "e 2 3"];
  await expectLines(page, lines);

  await page.reload();
  await settle(page);
  await press(page, "Color it");
  await expect(page.locator("#sentence")).toContainText("Colored with 2 colors");
  await expect(page.locator("#layout-title")).toHaveText("As drawn");
  await expectLines(page, lines);
  await press(page, "Open…");
  await press(page, "Edit this graph");
  await press(page, "Erase");
  await drag(page, RIGHT);
  await expectLines(page, ["p edge 2 1"]);
  await press(page, "Undo");
  await expectLines(page, lines);
});

test("the keyboard alone draws a triangle, and hears each change", async ({ page }) => {
  await startDrawing(page);
  await keys(page, "n", "e", "n", "e");
  await expect(page.locator("#announcer")).toContainText("Joined A and B.");
  await keys(page, "Enter", "n", "Enter", "e", "ArrowLeft", "ArrowLeft", "e", "Shift+ArrowDown", "r");
  await page.keyboard.type("Math\n");
  await expectLines(page, ["p edge 3 3", "c name 1 Math", "c place 1 500 125"]);
  await expect(page.getByRole("gridcell")).toBeFocused();
  await keys(page, "Delete");
  await expectLines(page, ["p edge 2 1"]);
  await keys(page, "Control+z", "Control+z", "Control+y");
  await expectLines(page, ["p edge 3 3", "c name 1 Math"]);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

  test("a finger draws without scrolling, and colors by hand", CHROMIUM_ONLY, async ({ page }) => {
    const session = await page.context().newCDPSession(page);
    async function touch(from, to) {
      const send = async (type, at) => {
        const [x, y] = at ? await point(page, at) : [];
        await session.send("Input.dispatchTouchEvent", { type, touchPoints: at ? [{ x, y }] : [] });
      };
      await send("touchStart", from);
      if (to) await send("touchMove", to);
      await send("touchEnd");
      await settle(page);
    }
    await startDrawing(page);
    await touch(LEFT);
    await touch(LEFT, TOP);
    await press(page, "Join");
    await touch(RIGHT);
    await expectLines(page, ["p edge 3 2", "e 1 2", "e 2 3"]);
    await press(page, "Move");
    await touch(TOP, [0.5, 0.5]);
    await expectLines(page, ["c place 2 500 500"]);

    await press(page, "Color it by hand");
    for (const [at, color, words] of [
      [LEFT, "1", "2 vertices to go"],
      [[0.5, 0.5], "1", "A and B are joined, yet both are 1"],
      [[0.5, 0.5], "2", "2 colors so far"],
      [RIGHT, "3", "Can you do it with fewer?"],
      [RIGHT, "1", "Nobody can do it with fewer"],
    ]) {
      await touch(at);
      await press(page, color);
      await expect(page.locator("#sentence")).toContainText(words);
    }
    await page.reload();
    await expect(page.locator("#puzzle-facts")).toHaveText("2 colors used");
  });
});
