/** @file Tables whose figures have bars, or stand under a line chart. */

import { element } from "../../core/dom.js";
import { shape } from "../../core/svg.js";
import { plot } from "../../shared/plot.js";

/** @import { Chart, Entry } from "../../pkg/sudoku_graph.js" */

/**
 * @param {HTMLElement} box
 * @param {Chart[]} charts
 */
export function showCharts(box, charts) {
  // The frames stay, and so keep the focus and how far they are scrolled while results come in.
  while (box.children.length > charts.length) box.lastChild?.remove();
  for (const [index, chart] of charts.entries()) {
    const [head = [], ...body] = chart.rows;
    const isPlotted = chart.axis.length > 0;
    const frame = box.children[index] ?? box.appendChild(element("section", { tabIndex: 0 }));
    const headings = element("tr", {}, ...head.map((entry) => cell(entry, "col")));
    const rows = body.map((row) =>
      element(
        "tr",
        {},
        ...row.map((entry, column) =>
          cell(
            isPlotted ? { ...entry, bar: undefined } : entry,
            column ? undefined : "row",
            head[column].text,
          ),
        ),
      ),
    );
    const table = element("table", {}, element("thead", {}, headings), element("tbody", {}, ...rows));
    const heading = element("h3", {}, chart.caption);
    frame.ariaLabel = chart.caption;
    if (!isPlotted) {
      frame.replaceChildren(heading, table);
    } else if (frame.querySelector("details")) {
      frame.querySelector("h3")?.replaceWith(heading);
      frame.querySelector("table")?.replaceWith(table);
    } else {
      const details = element("details", {}, element("summary", {}, "Details: the figures"), table);
      frame.replaceChildren(heading, shape("svg", { role: "img" }), details);
    }
  }
  drawLines(box, charts);
}

/**
 * Draws each line chart as wide as its frame is now.
 * @param {HTMLElement} box
 * @param {Chart[]} charts
 */
export function drawLines(box, charts) {
  for (const [index, svg] of box.querySelectorAll("svg").entries()) {
    const width = box.children[index].clientWidth;
    if (!width || !charts[index]?.axis.length) continue;
    const { node, height } = plot(charts[index], { x: 0, y: 0, width }, (role) => `var(--${role})`);
    svg.ariaLabel = `${charts[index].caption}. The figures are under Details.`;
    svg.style.height = `${height}px`;
    svg.replaceChildren(node);
  }
}

/**
 * @param {Entry} entry
 * @param {"row" | "col"} [scope] What it heads, if it is a heading.
 * @param {string} [label] The heading of its column, which a narrow screen repeats.
 */
function cell({ text, note, bar, alarm }, scope, label) {
  const made = scope ? element("th", { scope }) : element("td", {});
  made.classList.toggle("alarm", alarm);
  made.dataset.label = label ?? "";
  made.append(element("span", {}, text));
  if (note) made.append(" ", element("small", {}, note));
  if (bar !== undefined) {
    made.classList.add("measured");
    made.style.setProperty("--bar", `${bar * 100}%`);
  }
  return made;
}
