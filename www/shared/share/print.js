/** @file The Print dialog. It fills `#paper`, which is all of the page that a printer gets. */

import { connectCommands } from "../../core/commands.js";
import { Menu } from "../../core/controls.js";
import { byId, element, setText } from "../../core/dom.js";
import { JobRunner } from "../../core/job-runner.js";
import { SLICE_ON_PAGE_MS } from "../../core/jobs.js";
import { parseSvg } from "../../core/svg.js";
import { InternalPage } from "../../pkg/sudoku_graph.js";
import { levelChoices } from "../levels.js";
import { picture } from "./picture.js";
import { puzzleSheets, worksheetSheets } from "./sheets.js";

/** @import { Pages } from "../../core/page.js" */
/** @import { Store } from "../../core/store.js" */
/** @import { Report } from "../../pkg/sudoku_graph.js" */

/**
 * @param {string} id A field with limits.
 * @param {string} what
 */
function numberIn(id, what) {
  const { validity, valueAsNumber, min, max } = byId(id, HTMLInputElement);
  if (!validity.valid) throw new Error(`The number of ${what} is a whole number from ${min} to ${max}.`);
  return valueAsNumber;
}

/** A copy of Learn's text. */
function article() {
  const chapters = [...byId("article").querySelectorAll("section")];
  return element("article", {}, ...chapters.map((chapter) => chapter.cloneNode(true)));
}

/**
 * @param {Store} store
 * @param {Pages} pages
 */
export function connectPrint(store, pages) {
  const dialog = byId("printing", HTMLDialogElement);
  const paper = byId("paper");
  const question = () => parseSvg(store.page.export("print"));
  const generateSheets = connectGenerating(store, dialog);
  /** Whether the paper holds what the dialog was asked for. A phone prints some time after `print` returns. */
  let isChosen = false;

  /** @param {Element[] | undefined} sheets */
  function printOut(sheets) {
    if (!sheets) return "";
    paper.replaceChildren(...sheets);
    isChosen = true;
    print();
    return "";
  }

  connectCommands("printing-status", {
    print: () => printOut([question()]),
    "print-article": () => printOut([article()]),
    "print-moment": () => printOut([picture(store, pages, paper)]),
    "print-worksheet": () => {
      const steps = numberIn("worksheet-steps", "steps");
      return printOut(worksheetSheets(store.page.worksheet(steps), steps, store.page.screen()));
    },
    "print-puzzles": async () => printOut(await generateSheets()),
  });
  byId("open-printing").addEventListener("click", () => {
    setText(byId("printing-status"), "");
    dialog.showModal();
  });
  dialog.addEventListener("close", () => {
    isChosen = false;
  });
  // The browser's own Print gets the clean puzzle, or in Learn the article.
  window.addEventListener("beforeprint", () => {
    if (!isChosen) paper.replaceChildren(store.screen?.view === "learn" ? article() : question());
  });
}

/**
 * Returns the function that makes sheets of new puzzles, or none if the dialog is closed meanwhile.
 * @param {Store} store
 * @param {HTMLDialogElement} dialog
 */
function connectGenerating(store, dialog) {
  const board = new Menu(
    "puzzles-board",
    store.catalog.boards.filter(({ isPlayable }) => isPlayable),
  );
  const level = new Menu("puzzles-level", levelChoices(store));
  board.show("9x9");
  /** @type {Report | undefined} */
  let report;
  // The worker may be on a job of the page's.
  const runner = new JobRunner(SLICE_ON_PAGE_MS, ({ news }) => {
    if (typeof news === "object" && "search" in news) report = news.search;
  });
  dialog.addEventListener("close", () => runner.run(undefined));

  async function generate() {
    const count = numberIn("puzzles-count", "puzzles");
    const options = { board: board.value, level: level.value, clues: undefined, effort: undefined };
    const about = [board, level].map(({ select }) => select.selectedOptions[0].text).join(" · ");
    const handouts = [];
    while (handouts.length < count) {
      setText(byId("printing-status"), `Making puzzle ${handouts.length + 1} of ${count}… Close cancels.`);
      /** @type {import("../../pkg/sudoku_graph.js").GenerateOptions} */
      const search = { ...options, symmetry: "none", seed: String(Math.random()) };
      await runner.run({ id: handouts.length, task: { search } });
      if (!dialog.open || !report) return undefined;
      handouts.push(InternalPage.handout(search, report));
    }
    return puzzleSheets(handouts, about);
  }

  const button = byId("print-puzzles", HTMLButtonElement);
  return () => {
    button.disabled = true;
    return generate().finally(() => {
      button.disabled = false;
      button.focus();
    });
  };
}
