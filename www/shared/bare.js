/** @file A bare graph: what it means, the bounds on its colors, and the camera's buttons. */

import { connectButtons } from "../core/controls.js";
import { byId, element, setText } from "../core/dom.js";

/** @import { Shortcut } from "../core/keys.js" */
/** @import { Store } from "../core/store.js" */
/** @import { Screen } from "../pkg/sudoku_graph.js" */

/** @param {Screen | undefined} screen */
export const isBare = (screen) => screen !== undefined && screen.puzzle.board === undefined;

/**
 * @param {Store} store
 * @returns {Shortcut[]}
 */
export function cameraShortcuts(store) {
  return [
    {
      keys: ["z"],
      does: "A graph without a grid: zoom in on the selected vertex",
      press: () => store.send({ stage: { look: "closer" } }),
    },
    {
      keys: ["x"],
      does: "A graph without a grid: zoom out",
      press: () => store.send({ stage: { look: "farther" } }),
    },
  ];
}

/** @param {Store} store */
export function connectBare(store) {
  const colors = byId("colors", HTMLInputElement);
  colors.addEventListener("change", () => {
    if (colors.reportValidity()) store.send({ colors: colors.valueAsNumber });
  });
  connectButtons(store, {
    "camera-in": { stage: { look: "closer" } },
    "camera-out": { stage: { look: "farther" } },
    "camera-reset": { stage: { look: "whole" } },
  });

  store.watch(isBare, (bare) => document.body.toggleAttribute("data-bare", bare));
  store.watch(
    (screen) => screen.bare,
    (bare) => {
      for (const id of ["about", "open-answer"]) byId(id).hidden = !bare;
      byId("colors-field").hidden = bare?.colors === undefined;
      if (!bare) return;
      colors.value = String(bare.colors ?? "");
      setText(byId("meaning"), bare.meaning);
      setText(byId("classes-title"), bare.answerTitle);
      const rows = bare.bounds.flatMap(([name, value, reason]) => [
        element("dt", {}, name),
        element(
          "dd",
          {},
          element("strong", {}, String(value)),
          element("span", { className: "facts" }, reason),
        ),
      ]);
      byId("bounds").replaceChildren(...rows);
    },
  );
}
