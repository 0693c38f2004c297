/** @file The pad of digits and tools, and the keys that do the same. */

import { byId, element, prose, setEnabled } from "../dom.js";

/** @import { Input } from "../pkg/sudoku_graph.js" */
/** @import { Store } from "../store.js" */

/** @type {Record<string, Input>} */
const BUTTONS = { erase: "backspace", undo: "undo", redo: "redo", "clear-grid": "clear" };

/** @type {Record<string, Input>} */
const KEYS = { Delete: "delete", Backspace: "backspace", ".": { digit: 0 } };

/**
 * What a key means on the pad. Digits go by the key's position, which Shift, NumLock and the layout leave alone.
 * @param {KeyboardEvent} event
 * @returns {Input | undefined}
 */
export function inputOf(event) {
  if (event.altKey) return undefined;
  if (event.ctrlKey || event.metaKey) {
    const key = event.key.toLowerCase();
    if (key === "z") return event.shiftKey ? "redo" : "undo";
    return key === "y" ? "redo" : undefined;
  }
  const digit = /^(?:Digit|Numpad)(\d)$/.exec(event.code)?.[1] ?? /^\d$/.exec(event.key)?.[0];
  return digit ? { digit: Number(digit) } : KEYS[event.key];
}

/** @param {Store} store */
export function connectPad(store) {
  for (const [id, input] of Object.entries(BUTTONS))
    byId(id).addEventListener("click", () => store.send({ input }));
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
      byId("transport").hidden = Boolean(pad);
      if (!pad) return;
      setEnabled(byId("undo"), pad.canUndo);
      setEnabled(byId("redo"), pad.canRedo);
      pad.digits.forEach(({ chip, left }, index) => {
        digits.children[index]?.replaceChildren(
          ...prose(chip),
          element("small", {}, left ? `${left} left` : "done"),
        );
      });
    },
  );
}
