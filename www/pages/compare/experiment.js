/** @file The form of Compare's experiment, its progress, and saving its results. */

import { Menu } from "../../core/controls.js";
import { byId, setEnabled, setText } from "../../core/dom.js";
import { download } from "../../core/files.js";
import { panelOf } from "../../core/page.js";
import { openPasteDialog } from "../../shared/import.js";
import { budgetMenu, showBudget } from "./budget.js";

/** @import { Store } from "../../core/store.js" */
/** @import { Choice, Screen, Source } from "../../pkg/sudoku_graph.js" */

/** @type {Choice<Source>[]} */
const SOURCES = [
  { value: "generated", title: "Generated" },
  { value: "file", title: "A list (none loaded)" },
];

/** @param {Screen} screen */
const experimentOf = (screen) => panelOf(screen, "compare")?.experiment;

/** @param {Screen | undefined} screen */
const hasResults = (screen) => Boolean(panelOf(screen, "compare")?.charts.length);

/** @param {Store} store */
export function connectExperiment(store) {
  connectForm(store);
  connectProgress(store);
}

/** @param {Store} store */
function connectForm(store) {
  const source = new Menu("experiment-source", SOURCES);
  const budget = budgetMenu("experiment-budget");
  const board = new Menu("experiment-board", store.catalog.boards);
  const counts = byId("experiment-counts", HTMLInputElement);
  const each = byId("experiment-each", HTMLInputElement);
  const seed = byId("experiment-seed", HTMLInputElement);

  function showFields() {
    for (const control of [board.select, counts, each, seed]) {
      control.closest("label")?.toggleAttribute("hidden", source.value === "file");
    }
    counts.placeholder = store.catalog.boards[board.select.selectedIndex].usualCounts.join(" ");
  }
  source.onChange(showFields);
  board.onChange(() => {
    // One board's clue counts mean nothing on another.
    counts.value = "";
    showFields();
  });
  byId("experiment").addEventListener("submit", (event) => {
    event.preventDefault();
    const generated = {
      board: board.value,
      counts: counts.value,
      each: each.value.trim(),
      seed: seed.value.trim(),
    };
    const fields = {
      source: source.value,
      budget: String(budget.value),
      ...(source.value !== "file" && generated),
    };
    const experiment = String(new URLSearchParams(fields));
    store.send({ compare: { experiment } });
  });
  byId("experiment-load").addEventListener("click", openPasteDialog);

  store.watch(
    (screen) => experimentOf(screen)?.setup,
    (setup) => {
      if (!setup) return;
      source.show(setup.source);
      showBudget(budget, setup.budget);
      board.show(setup.board);
      if (setup.source === "generated") {
        counts.value = setup.clueCounts.join(" ");
        each.value = String(setup.each);
        seed.value = setup.seed;
      }
      showFields();
    },
  );
  store.onNotice((notice, screen) => {
    if (notice.kind !== "read" || !notice.listed || !screen.list) return;
    const { title } = screen.list;
    source.forEachOption((option, value) => {
      if (value === "file") option.text = title;
    });
    if (experimentOf(screen)) source.show("file");
    showFields();
  });
}

/** @param {Store} store */
function connectProgress(store) {
  const save = byId("experiment-save");
  const progress = byId("experiment-progress", HTMLProgressElement);
  const charts = byId("charts");
  save.addEventListener("click", () => {
    if (!hasResults(store.screen)) return;
    download("sudoku-experiment.csv", new Blob([store.page.export("results")], { type: "text/csv" }));
  });

  store.watch(experimentOf, (experiment) => setText(byId("finding"), experiment?.finding ?? ""));
  store.watch(
    (screen) => (hasResults(screen) ? experimentOf(screen)?.running : undefined),
    (running) => {
      // On a small screen the form would hide the first results, and the last.
      const isLow = running !== undefined && charts.getBoundingClientRect().top > innerHeight * 0.6;
      if (isLow && !store.screen?.embed) byId("finding").scrollIntoView();
    },
  );
  store.watch(experimentOf, (experiment) => {
    if (!experiment) return;
    setText(byId("experiment-error"), experiment.refusal ?? "");
    setEnabled(save, experiment.progress > 0);
    progress.value = experiment.progress;
    progress.hidden = !experiment.running;
  });
}
