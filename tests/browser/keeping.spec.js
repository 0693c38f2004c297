/** What a person made is stored as it changes, and found again. */

import { readFileSync } from "node:fs";
import {
  CHROMIUM_ONLY,
  cell,
  expect,
  open,
  paste,
  pasteInto,
  press,
  settle,
  shownColors,
  test,
} from "./page.js";

/** Greedy DSatur takes four colors where three will do. The lone vertices make it too large for a link. */
const EDGES = ["1 2", "1 5", "1 7", "2 3", "2 5", "3 4", "3 6", "4 6", "4 7", "6 7"];
const LARGE = ["p edge 1001 10", ...EDGES.map((edge) => `e ${edge}`)].join("\n");

const recent = (page) => page.locator("#recent-list button");

/** What the page has stored of `findings`, once any write that is under way has ended. */
const storedFindings = (page) =>
  page.evaluate(async () => {
    const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await result(indexedDB.open("sudoku-graph"));
    return (await result(database.transaction("findings").objectStore("findings").getAll())).join();
  });

test("a large graph and its best coloring outlast a reload, Back and a new visit", async ({ page }) => {
  const colors = page.locator("#classes li");
  await open(page, { layout: "circle" });
  await paste(page, LARGE);
  await expect(page).toHaveURL(/graph=1001-10/);
  await expect(colors).toHaveCount(4);
  await press(page, "Fewest colors");
  await expect.poll(() => storedFindings(page)).toContain("best=");

  await press(page, "Learn");
  await page.reload();
  await press(page, "Solve");
  await expect(colors).toHaveCount(3);
  await page.goBack();
  await page.goBack();
  await expect(page.locator("#sentence")).toContainText("This coloring has 3 colors");

  await page.goto("about:blank");
  await open(page, { layout: "circle" });
  await press(page, "Open…");
  await expect(recent(page)).toHaveText([/^1,001 vertices, 10 edges/]);
  await recent(page).click();
  await expect(colors).toHaveCount(3);
  await expect(page.locator("#notice")).toBeHidden();
});

test("a drawing is listed once, and a file opened over it leaves it to Back", async ({ page }) => {
  await open(page, { view: "draw" });
  for (const at of [100, 200, 300]) {
    await page.locator("#graph-canvas").click({ position: { x: at, y: at } });
    await settle(page);
    if (at !== 200) continue;
    // A reload that cuts the listing of a stage short loses nothing, but leaves the stage before it listed too.
    await press(page, "Open…");
    await expect(recent(page)).toHaveText([/^2 vertices/]);
    await page.reload().then(() => settle(page));
  }
  for (const name of ["Undo", "Redo"]) await page.getByRole("button", { name }).dispatchEvent("click");
  await paste(page, "p edge 2 1\ne 1 2");
  await press(page, "Open…");
  await expect(recent(page)).toHaveText([/^2 vertices, 1 edge/, /^3 vertices, 0 edges.*A · B · C/]);
  await press(page, "Close");
  await page.goBack();
  await expect(page.locator("#graph-facts")).toContainText("3 vertices");
});

test("a long log opens at its step in another tab, after a link with another log", async ({ page }) => {
  await open(page, { view: "check", algo: "any" });
  await press(page, "Paste my steps…");
  await pasteInto(page, "#steps-text", "r1c2=2\nr1c2=0\n".repeat(600));
  await press(page, "Check");
  await page.locator("#scrubber").fill("700");
  await expect(page).toHaveURL(/step=700/);
  const address = page.url();
  await open(page, { view: "check", algo: "any", log: "1.2" });
  await page.goto("about:blank");
  await page.goto(address);
  await expect(page.locator("#position")).toHaveText("Step 700 of 1,200");
});

test("where a large graph cannot be kept, the page says so", CHROMIUM_ONLY, async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(window, "indexedDB", { value: undefined }));
  await open(page, { layout: "circle" });
  await paste(page, LARGE);
  await expect(page.locator("#notice")).toContainText("will not survive a reload");
  await page.reload();
  await expect(page.locator("#notice")).toContainText("too large");
});

test("in Learn, the reader's colors outlast a dot and a visit, and the text follows Present", async ({
  page,
}) => {
  await open(page, { view: "learn", chapter: 2 });
  await cell(page, 1).click();
  await settle(page);
  const colors = await shownColors(page);
  await page.locator("#contents a").first().click();
  await page.goto("about:blank");
  await open(page, { view: "learn", chapter: 2 });
  expect([colors[1], await shownColors(page)]).toEqual([1, colors]);

  for (const key of ["f", "PageDown", "PageDown", "PageDown", "PageDown", "f"]) {
    await page.keyboard.press(key);
    await settle(page);
  }
  await expect(page.locator("#article a[aria-current=true]")).toHaveAttribute("href", /scene=vertices/);
  await expect(page.locator("#article a[aria-current=true]")).toBeInViewport();
});

test("all that the last release stored opens whole", async ({ page }) => {
  const released = JSON.parse(readFileSync(new URL("../fixtures/released-storage.json", import.meta.url)));
  await page.route("**/blank", (route) =>
    route.fulfill({ contentType: "text/html", body: "<title></title>" }),
  );
  await page.goto("/blank");
  await page.evaluate(({ localStorage: items, graphs }) => {
    Object.assign(localStorage, items);
    const opening = indexedDB.open("sudoku-graph");
    opening.onupgradeneeded = () => {
      const store = opening.result.createObjectStore("graphs");
      store.createIndex("time", "time");
      for (const [key, graph] of Object.entries(graphs)) store.put(graph, key);
    };
    return new Promise((resolve) => (opening.onsuccess = () => resolve(opening.result.close())));
  }, released);

  await page.goto(`/${released.graph}`);
  await expect(page.locator("#graph-facts")).toContainText("150 vertices, 150 edges");
  await press(page, "Open…");
  await expect(recent(page).last()).toContainText("150 vertices, 150 edges");
  await recent(page).last().click();
  await expect(page.locator("#paste")).toBeHidden();

  await page.goto(`/${released.game}`);
  await expect(cell(page, 1)).toHaveAttribute("aria-label", /color 2/);
  await expect(cell(page, 3)).toHaveAttribute("aria-label", /3/);
  await expect(page.locator("#level")).toHaveValue("hard");
  await expect(page.locator("#show-timer")).not.toBeChecked();
  await press(page, "Undo");
  await press(page, "Undo");
  await expect(cell(page, 1)).toHaveAttribute("aria-label", /uncolored/);
});
