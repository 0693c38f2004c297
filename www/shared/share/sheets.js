/** @file The sheets that are printed for a class. An answer never shares a sheet with its question. */

import { element } from "../../core/dom.js";
import { parseSvg } from "../../core/svg.js";

/** @import { Handout, Screen, Worksheet } from "../../pkg/sudoku_graph.js" */

const COLUMNS = ["Step", "Vertex", "Saturation", "Color"];
/** So many rows of a trace fit under its picture, and so many on a sheet of their own. */
const FIRST_ROWS = 24;
const LATER_ROWS = 56;
const PUZZLES_TO_A_SHEET = 6;

/**
 * @param {string} title
 * @param {string} aside
 * @param {...Node} content
 */
function sheet(title, aside, ...content) {
  const header = element("header", {}, element("h2", {}, title), element("p", {}, aside));
  return element("section", {}, header, ...content);
}

/**
 * The question, with so many empty rows however soon the run ends, and its key.
 * @param {Worksheet} worksheet
 * @param {number} steps
 * @param {Screen} screen
 */
export function worksheetSheets({ rules, question, answer, trace }, steps, { title, listing }) {
  const task = element(
    "div",
    {},
    element(
      "p",
      {},
      "Follow the algorithm, and write a row for each step, until it ends or the table is full.",
    ),
    ...rules.map((rule) => element("p", {}, rule)),
    element("pre", {}, listing.lines.join("\n")),
  );
  const outcome = element("p", {}, `The coloring after step ${trace.length}.`);
  const blank = Array.from({ length: steps }, () => ["", "", ""]);
  /** @param {...Node} parts */
  const lead = (...parts) => element("div", { className: "lead" }, ...parts);
  return [
    sheet(title, `Name ${"_".repeat(28)}`, lead(parseSvg(question), task), ...traceTables(blank)),
    sheet(title, "Answer key", lead(parseSvg(answer), outcome), ...traceTables(trace)),
  ];
}

/**
 * Numbered rows, in two tables side by side on each sheet, so that the numbers run on from sheet to sheet.
 * @param {string[][]} rows
 */
function traceTables(rows) {
  const head = () => element("tr", {}, ...COLUMNS.map((column) => element("th", {}, column)));
  const numbered = rows.map((row, index) =>
    element("tr", {}, ...[String(index + 1), ...row].map((text) => element("td", {}, text))),
  );
  return [numbered.slice(0, FIRST_ROWS), ...chunks(numbered.slice(FIRST_ROWS), LATER_ROWS)].map((some) => {
    const tables = chunks(some, Math.ceil(some.length / 2)).map((half) =>
      element("table", {}, element("thead", {}, head()), element("tbody", {}, ...half)),
    );
    return element("div", { className: "trace" }, ...tables);
  });
}

/**
 * The sheets of puzzles, then those of their solutions.
 * @param {Handout[]} handouts
 * @param {string} about What kind of puzzles they are.
 */
export function puzzleSheets(handouts, about) {
  /**
   * @param {string} title
   * @param {keyof Handout} side
   */
  function sheets(title, side) {
    const figures = handouts.map((handout, index) =>
      element("figure", {}, element("figcaption", {}, String(index + 1)), parseSvg(handout[side])),
    );
    return chunks(figures, PUZZLES_TO_A_SHEET).map((some) =>
      sheet(title, about, element("div", { className: "puzzles" }, ...some)),
    );
  }
  return [...sheets("Sudoku", "question"), ...sheets("Solutions", "answer")];
}

/**
 * @template T
 * @param {T[]} items
 * @param {number} size
 */
function chunks(items, size) {
  const length = Math.ceil(items.length / size);
  return Array.from({ length }, (_, index) => items.slice(index * size, (index + 1) * size));
}
