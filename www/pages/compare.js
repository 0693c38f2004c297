/** @file The Compare page: its three parts, and the results that two of them show. */

import { segments } from "../core/controls.js";
import { byId, setText, showThoseFor } from "../core/dom.js";
import { clicks } from "../core/keys.js";
import { panelOf } from "../core/page.js";
import { plain } from "../core/svg.js";
import { cameraShortcuts } from "../shared/bare.js";
import { SPEED_SHORTCUTS, STEP_SHORTCUTS } from "../shared/transport.js";
import { budgetMenu, showBudget } from "./compare/budget.js";
import { drawLines, showCharts } from "./compare/charts.js";
import { connectExperiment } from "./compare/experiment.js";
import { connectPair } from "./compare/pair.js";

/** @import { Shortcut } from "../core/keys.js" */
/** @import { Exhibit } from "../core/page.js" */
/** @import { Store } from "../core/store.js" */
/** @import { Choice, Part, Screen } from "../pkg/sudoku_graph.js" */

/** @type {Choice<Part>[]} */
const PARTS = [
  { value: "pair", title: "Side by side" },
  { value: "table", title: "All algorithms" },
  { value: "experiment", title: "Experiment" },
];

/**
 * Over a sheet of results there is no run to steer, and the browser scrolls what has the focus.
 * @type {Shortcut}
 */
const SCROLL_SHEET = {
  keys: [" ", "Home", "End", "PageUp", "PageDown"],
  takes: (event) => !byId("sheet").hidden && SCROLL_SHEET.keys.includes(event.key),
  keepsDefault: true,
  press() {
    if (!byId("sheet").contains(document.activeElement)) byId("sheet").focus();
  },
};

/** @type {import("../core/page.js").Page} */
export const compare = {
  connect(store) {
    connectParts(store);
    connectPair(store);
    connectResults(store);
    connectExperiment(store);
  },
  exhibit,
  shortcuts: (store) => [
    SCROLL_SHEET,
    ...STEP_SHORTCUTS,
    { keys: ["p"], does: "Where the two runs part", press: clicks("parting") },
    ...SPEED_SHORTCUTS,
    ...cameraShortcuts(store),
  ],
};

/**
 * Each run with its name and its words, or the results.
 * @param {Exhibit} usual
 * @param {Screen} screen
 * @returns {Exhibit}
 */
function exhibit(usual, screen) {
  const panel = panelOf(screen, "compare");
  if (!panel) return usual;
  const figures = usual.figures.map(({ canvas }, side) => {
    const { sentence, counters } = panel.sides[side];
    const counts = counters.map(({ label, value }) => `${label}: ${value}`).join(" · ");
    return {
      canvas,
      heading: plain(panel.logSide === side ? "Your log" : panel.recipes[side].title, true),
      note: [...sentence, ...plain(`\n${counts}`)],
    };
  });
  const title = panel.part === "experiment" ? "Experiment" : screen.puzzle.facts.text;
  return { title, figures, charts: panel.charts };
}

/** @param {Store} store */
function connectParts(store) {
  const showPart = segments("parts", PARTS, (show) => store.send({ compare: { show } }));
  store.watch(
    (screen) => panelOf(screen, "compare")?.part,
    (part) => {
      showPart(part);
      if (part) document.body.dataset.part = part;
      else delete document.body.dataset.part;
      showThoseFor("data-parts", part);
    },
  );
  store.watchPanel(
    "compare",
    (_, screen) => screen.puzzle.facts,
    ({ text, alarm }) => {
      setText(byId("compare-facts"), text);
      byId("compare-facts").classList.toggle("alarm", alarm);
    },
  );
}

/** @param {Store} store */
function connectResults(store) {
  const menu = budgetMenu("table-budget");
  menu.onChange((budget) => store.send({ compare: { budget } }));
  store.watchPanel(
    "compare",
    (panel) => panel.budget,
    (budget) => showBudget(menu, budget),
  );
  store.watch(
    (screen) => panelOf(screen, "compare")?.charts ?? [],
    (charts) => showCharts(byId("charts"), charts),
  );
  const redraw = () => drawLines(byId("charts"), panelOf(store.screen, "compare")?.charts ?? []);
  // Drawing changes the height, which an observer may not do in its own frame.
  new ResizeObserver(() => requestAnimationFrame(redraw)).observe(byId("charts"));
}
