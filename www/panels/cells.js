/** @file The real grid that lies over the drawn one, for the keyboard and screen readers. */

import { byId, element } from "../dom.js";

/** @import { Store } from "../store.js" */

/** @type {Record<string, [rows: number, columns: number]>} */
const MOVES = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** @param {Store} store */
export function connectCells(store) {
  const grid = byId("cells");
  /** @type {HTMLElement[]} */
  let cells = [];
  let side = 0;

  store.watch(
    (screen) => screen.puzzle.side,
    (newSide) => {
      side = newSide;
      cells = Array.from({ length: side * side }, () => element("div", { role: "gridcell" }));
      const row = (/** @type {number} */ index) => cells.slice(index * side, (index + 1) * side);
      grid.replaceChildren(
        ...Array.from({ length: side }, (_, index) => element("div", { role: "row" }, ...row(index))),
      );
    },
  );
  store.watch(
    (screen) => screen.cells,
    (labels) => labels?.forEach((label, vertex) => void cells[vertex]?.setAttribute("aria-label", label)),
  );
  store.watch(
    (screen) => ({ selected: screen.selected, side: screen.puzzle.side }),
    ({ selected }) => {
      cells.forEach((cell, vertex) => {
        cell.tabIndex = vertex === (selected ?? 0) ? 0 : -1;
        cell.setAttribute("aria-selected", String(vertex === selected));
      });
      if (selected !== undefined && grid.contains(document.activeElement)) cells[selected]?.focus();
    },
  );

  const focused = () => cells.indexOf(/** @type {HTMLElement} */ (document.activeElement));
  // The pointer selects by where it is, not by which cell is under it: the pane may be showing the graph.
  grid.addEventListener("mousedown", (event) => event.preventDefault());
  grid.addEventListener("focusin", () => store.send({ select: focused() }));
  grid.addEventListener("keydown", (event) => {
    const move = MOVES[event.key];
    if (!move || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const within = (/** @type {number} */ line) => Math.max(0, Math.min(side - 1, line));
    const [row, column] = [Math.floor(focused() / side) + move[0], (focused() % side) + move[1]];
    cells[within(row) * side + within(column)]?.focus();
  });
}
