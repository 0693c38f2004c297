/** Seeded abuse of the real page. */

import { expect, open, SLOW, settle, shownColors, shownStep, test, UNBUNDLED } from "./page.js";
import { TEXTBOOK } from "./reference.js";

/**
 * Runs in the page: uses random controls that a person could reach, and gives those it used. After `count`
 * presses, it goes on until the address matches the pattern `until`.
 */
async function useControls({ seed, count, until }) {
  let state = seed;
  const random = (below) => {
    state = (state * 48271) % 2147483647;
    return state % below;
  };
  const pick = (list) => list[random(list.length)];
  // These leave the page: for a file picker, a printer, the clipboard or the downloads.
  const leaving = /^(choose-|print|present|copy-|save-|experiment-save|experiment-load)/;
  const texts = [
    "",
    "3",
    "17",
    "30",
    "x",
    "1.....2..3.....4",
    "p edge 4 3\ne 1 2\ne 2 3\ne 3 1",
    "r1c2=2",
    "<b>",
  ];
  const used = new Set();
  for (let turn = 0; turn < count || !new RegExp(until).test(location.hash); turn++) {
    const scope = document.querySelector("dialog[open]") ?? document;
    const reachable = [
      ...scope.querySelectorAll(
        "button, select, input, summary, textarea, [role=gridcell]:nth-child(2), #tree",
      ),
    ];
    const control = pick(
      reachable.filter((one) => one.checkVisibility() && !one.disabled && !leaving.test(one.id)),
    );
    used.add(control.id);
    // Unlike `history.go`, these never leave the page. They fail where there is nowhere to go.
    if (random(50) === 0) Promise.allSettled(Object.values(navigation[pick(["back", "forward"])]()));
    if (control.matches("[role=gridcell]")) {
      control.focus();
      const key = pick(["ArrowRight", "ArrowDown", "1", "4", "9", "Backspace", "h", " ", "g", "v", "n", "e"]);
      control.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    } else if (control.matches("select, textarea, [type=text], [type=number], [type=range]")) {
      if (control.matches("select"))
        control.value = pick([...control.options].filter((option) => !option.disabled)).value;
      else control.value = control.type === "range" ? random(Number(control.max) + 1) : pick(texts);
      for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
    } else if (control.id === "tree") {
      const { x, y, width, height } = control.getBoundingClientRect();
      control.dispatchEvent(
        new MouseEvent("click", { clientX: x + (random(100) * width) / 100, clientY: y + height / 2 }),
      );
    } else {
      control.click();
    }
    // Sometimes several land in one frame.
    if (random(3) === 0) await new Promise(requestAnimationFrame);
  }
  return [...used];
}

/** Stops whatever is going, as a person would. */
async function calm(page) {
  await page.evaluate(async () => {
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    for (let round = 0; round < 3; round++) {
      await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
      // A search for a puzzle that the address already has is only being repeated, and will end.
      const labels = /p=.*view=generate/.test(location.hash) ? ["Pause"] : ["Cancel", "Pause"];
      const stops = [...document.querySelectorAll("button")].filter((button) =>
        labels.includes(button.textContent.trim()),
      );
      stops.find((button) => button.checkVisibility() && button.ariaDisabled !== "true")?.click();
    }
  });
}

/** The rounds take turns on these. */
const SCREENS = [
  { viewport: { width: 1000, height: 600 }, reducedMotion: "reduce" },
  { viewport: { width: 1000, height: 600 }, reducedMotion: "no-preference" },
  { viewport: { width: 360, height: 640 }, reducedMotion: "reduce" },
];

/** What the page shows of its state: the page, the step, the counters and the colors. */
async function shown(page) {
  const text = (selector) => page.locator(selector).allTextContents();
  const view = await page.locator("body").getAttribute("data-view");
  if (view === "generate") return shownOnGenerate(page);
  const counters = { solve: "#counters dd", compare: "[data-part=pair] .run dd" }[view];
  return { view, counters: counters && (await text(counters)), colors: await shownColors(page) };
}

/** The form is left out, since what is typed there counts only once it is submitted. */
async function shownOnGenerate(page) {
  return {
    view: "generate",
    step: await shownStep(page),
    facts: await page.locator("#puzzle-facts").textContent(),
    colors: await shownColors(page),
  };
}

/** The address of a puzzle on the Generate page. */
const GENERATED = "p=.*view=generate.*seed=";

test(
  "a thousand random presses leave the views agreeing with the address",
  SLOW,
  async ({ page, browser }) => {
    test.setTimeout(400_000);
    await open(page);
    const witness = await browser.newPage({ reducedMotion: "reduce" });
    const used = new Set();
    let hasComparedGenerate = false;
    for (let round = 1; round <= 5 || !hasComparedGenerate; round++) {
      const { viewport, reducedMotion } = SCREENS[round % SCREENS.length];
      for (const one of [page, witness]) await one.setViewportSize(viewport);
      await page.emulateMedia({ reducedMotion });
      // By chance alone, few rounds would end on Generate.
      const presses = { seed: round, count: 200, until: round % 2 === 0 ? GENERATED : "" };
      for (const id of await page.evaluate(useControls, presses)) used.add(id);
      await calm(page);
      // A page that knows only the address must come to show the same.
      let address;
      await expect(async () => {
        if (address !== page.url()) {
          address = page.url();
          await witness.goto("about:blank");
          await witness.goto(address);
        }
        expect(await shown(witness), address).toEqual(await shown(page));
      }).toPass({ timeout: 90_000 });
      hasComparedGenerate ||= new RegExp(GENERATED).test(address);
    }
    expect(used.size).toBeGreaterThan(20);
    await witness.close();
  },
);

test(
  "random strokes, tools and keys leave a drawing that its address opens again",
  SLOW,
  async ({ page }) => {
    test.slow();
    let state = 81;
    const pick = (list) => {
      state = (state * 48271) % 2147483647;
      return list[state % list.length];
    };
    await page.clock.install();
    await open(page, { view: "draw" });
    const { x, y, width } = await page.locator("#pane-1").boundingBox();
    const along = () => width * pick([0.02, 0.3, 0.5, 0.8]);
    const point = () => page.mouse.move(x + along(), y + along());
    const key = () =>
      page.keyboard.press(pick(["n", "e", "2", "Delete", "Shift+ArrowUp", "Control+z", "Escape"]));
    for (let turn = 0; turn < 80; turn++) {
      await page.locator(pick(["#pen", "#pen", "#pen", "#move", "#eraser"])).dispatchEvent("click");
      await point();
      await page.mouse.down();
      // A key in the middle of a stroke may take its vertex away.
      await pick([point, point, key])();
      await page.mouse.up();
    }
    await settle(page);
    const facts = await page.locator("#graph-facts").textContent();
    await expect(page).toHaveURL(/#g=/);
    // Past the pause between two writes of the address.
    await page.clock.runFor(600);
    await page.reload();
    await expect(page.locator("#graph-facts")).toHaveText(facts);
  },
);

test("the report of a canceled search never arrives", async ({ page }) => {
  await open(page, { view: "generate" });
  await page.evaluate(async () => {
    const [clues, seed] = ["generate-clues", "generate-seed"].map((id) => document.getElementById(id));
    for (let turn = 0; turn < 30; turn++) {
      [clues.value, seed.value] = [turn < 29 ? 20 + (turn % 9) : 44, `s${turn}`];
      clues.dispatchEvent(new Event("input", { bubbles: true }));
      clues.form.requestSubmit();
      await new Promise((resolve) => setTimeout(resolve, turn));
    }
  });
  await expect(page).toHaveURL(/p=.*clues=44.*seed=s29/);
  // The worker answers in order, so any late report has come by the time of the last.
  await page.locator("#end").click();
  await expect(page.locator("#sentence")).toContainText("Done: 44 clues");
  expect(new URLSearchParams(new URL(page.url()).hash.slice(1)).get("p").replaceAll(".", "")).toHaveLength(
    44,
  );
});

test.describe(() => {
  test.use(UNBUNDLED);

  test("a thousand puzzles in turn do not grow memory", SLOW, async ({ page }) => {
    test.setTimeout(240_000);
    await page.setViewportSize({ width: 360, height: 640 });
    await open(page, { p: TEXTBOOK.puzzle, algo: "dsatur-backtracking" });
    const session = await page.context().newCDPSession(page);
    const load = (from, to) =>
      page.evaluate(
        async ({ from, to, puzzle }) => {
          for (let number = from; number < to; number++) {
            // A Gray code: each leaves out another set of givens, one more or one fewer than the last.
            let given = 0;
            const text = puzzle.replace(/\d/g, (digit) =>
              ((number ^ (number >> 1)) >> given++) & 1 ? "." : digit,
            );
            const clipboardData = new DataTransfer();
            clipboardData.setData("text/plain", text);
            document.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
            const givens = `${text.replaceAll(".", "").length} givens`;
            do await new Promise(requestAnimationFrame);
            while (!document.querySelector("#puzzle-facts").textContent.startsWith(givens));
          }
        },
        { from, to, puzzle: TEXTBOOK.puzzle },
      );
    async function measure() {
      await settle(page);
      await session.send("HeapProfiler.collectGarbage");
      const module = await page.evaluate(
        async () => (await (await import("/www/pkg/sudoku_graph.js")).default()).memory.buffer.byteLength,
      );
      return {
        module,
        heap: (await session.send("Runtime.getHeapUsage")).usedSize,
        ...(await session.send("Memory.getDOMCounters")),
      };
    }
    // These have the fewest givens. Their other solutions are kept, so they set the module's high-water mark.
    await load(1305, 1425);
    const before = await measure();
    await load(120, 1122);
    const after = await measure();
    expect(after.module - before.module).toBeLessThan(300_000);
    expect(after.heap - before.heap).toBeLessThan(600_000);
    expect(after.nodes - before.nodes).toBeLessThan(100);
    expect(after.jsEventListeners - before.jsEventListeners).toBeLessThan(20);
  });
});
