/** @file The search tree's card, and the heat map's switch and scale. */

import { connectButtons } from "../../core/controls.js";
import { byId, setEnabled, setText } from "../../core/dom.js";
import { clicks } from "../../core/keys.js";
import { plain } from "../../core/svg.js";

/** @import { Shortcut } from "../../core/keys.js" */
/** @import { Exhibit } from "../../core/page.js" */
/** @import { Store } from "../../core/store.js" */
/** @import { Screen } from "../../pkg/sudoku_graph.js" */

/** How far a wheel turns for one notch of zoom. */
const NOTCH_PIXELS = 90;

/** @type {Shortcut[]} */
export const TREE_SHORTCUTS = [
  { keys: ["]"], does: "Search tree: zoom in", press: clicks("zoom-in") },
  { keys: ["["], does: "Search tree: zoom out", press: clicks("zoom-out") },
  { keys: ["t"], does: "Search tree: large or small", press: clicks("enlarge-tree") },
  { keys: ["m"], does: "Heat map", press: clicks("heat") },
];

/**
 * @param {Exhibit} usual
 * @param {Screen} screen
 * @returns {Exhibit}
 */
export function withLargeTree(usual, screen) {
  const tree = screen.tree;
  if (!tree?.large || byId("tree").clientWidth === 0) return usual;
  const heading = [...plain("Search tree", true), ...plain(tree.canZoomOut ? ` · ${tree.caption}` : "")];
  return { ...usual, figures: [...usual.figures, { canvas: "tree", heading }] };
}

/** @param {Store} store */
export function connectTree(store) {
  const canvas = byId("tree");
  connectButtons(store, {
    "zoom-in": { tree: { zoom: { inward: true, place: undefined } } },
    "zoom-out": { tree: { zoom: { inward: false, place: undefined } } },
    "enlarge-tree": { tree: "enlarge" },
    heat: { tree: "heat" },
  });
  canvas.addEventListener("click", ({ offsetX: x, offsetY: y }) =>
    store.send({ tree: { press: { x, y, width: canvas.clientWidth, height: canvas.clientHeight } } }),
  );
  let turned = 0;
  canvas.addEventListener("wheel", (event) => {
    event.preventDefault();
    turned += event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * NOTCH_PIXELS;
    if (Math.abs(turned) < NOTCH_PIXELS) return;
    store.send({ tree: { zoom: { inward: turned < 0, place: event.offsetX / canvas.clientWidth } } });
    turned = 0;
  });

  store.watch(
    (screen) => screen.tree,
    (tree) => {
      byId("tree-card").hidden = !tree;
      byId("heat-scale").hidden = !tree?.heat;
      document.body.toggleAttribute("data-large-tree", Boolean(tree?.large));
      if (!tree) return;
      setText(byId("tree-caption"), tree.caption);
      setText(byId("hottest"), tree.heat ?? "");
      canvas.setAttribute("aria-label", tree.path);
      setEnabled(byId("zoom-in"), tree.canZoomIn);
      setEnabled(byId("zoom-out"), tree.canZoomOut);
      byId("enlarge-tree").setAttribute("aria-pressed", String(tree.large));
      byId("heat", HTMLInputElement).checked = Boolean(tree.heat);
    },
  );
}
