/** @file The pad of digits, with the tools that several pages have. */

import { connectButtons } from "../core/controls.js";
import { byId, element, prose, setEnabled } from "../core/dom.js";

/** @import { PadDigit } from "../pkg/sudoku_graph.js" */
/** @import { Store } from "../core/store.js" */

/** @param {Store} store */
export function connectPad(store) {
  connectButtons(store, {
    "clear-grid": { input: "clear" },
    erase: { input: "delete" },
    undo: { input: "undo" },
    redo: { input: "redo" },
  });
  const digits = byId("digits");

  store.watch(
    (screen) => screen.pad?.digits.length ?? 0,
    (length) => {
      const button = (/** @type {number} */ digit) =>
        element("button", { onclick: () => store.send({ input: { digit } }) });
      digits.replaceChildren(...Array.from({ length }, (_, index) => button(index + 1)));
    },
  );
  store.watch(
    (screen) => screen.pad,
    (pad) => {
      byId("pad").hidden = !pad;
      if (!pad) return;
      setEnabled(byId("undo"), pad.canUndo);
      setEnabled(byId("redo"), pad.canRedo);
      pad.digits.forEach((digit, index) => {
        showDigit(digits.children[index], digit);
      });
    },
  );
}

/**
 * @param {Element} button
 * @param {PadDigit} digit
 */
function showDigit(button, { chip, left }) {
  button.replaceChildren(...prose(chip));
  if (left !== undefined) button.append(" ", element("small", {}, left > 0 ? `${left} left` : "done"));
}
