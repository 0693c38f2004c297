/** @file Choosing a puzzle: the examples and the paste box. */

import { byId, messageOf, setChoices, setText } from "../dom.js";

/** @import { Action } from "../pkg/sudoku_graph.js" */
/** @import { Store } from "../store.js" */

/** @param {Store} store */
export function connectPuzzle(store) {
  const examples = byId("examples", HTMLSelectElement);
  setChoices(
    examples,
    store.catalog.examples.map((title, index) => [String(index), title]),
  );
  const own = Object.assign(new Option("Examples", ""), { disabled: true });
  examples.add(own, 0);
  examples.addEventListener("change", () => store.send({ openExample: Number(examples.value) }));
  store.watch(
    (screen) => screen.puzzle,
    ({ example, facts, alarm }) => {
      own.hidden = example !== undefined;
      examples.value = String(example ?? "");
      setText(byId("puzzle-facts"), facts);
      byId("puzzle-facts").classList.toggle("alarm", alarm);
    },
  );

  connectDialog(store, "paste", () => ({ openText: byId("paste-text", HTMLTextAreaElement).value }));
  byId("open-paste").addEventListener("click", () => byId("paste-text", HTMLTextAreaElement).select());
}

/**
 * A dialog whose form sends one action. On an error it stays open, with what was typed.
 * @param {Store} store
 * @param {string} id
 * @param {() => Action} action
 */
function connectDialog(store, id, action) {
  const [dialog, error] = [byId(id, HTMLDialogElement), byId(`${id}-error`)];
  byId(`open-${id}`).addEventListener("click", () => {
    setText(error, "");
    dialog.showModal();
  });
  byId(`${id}-form`).addEventListener("submit", (event) => {
    event.preventDefault();
    try {
      store.send(action());
      dialog.close();
    } catch (cause) {
      setText(error, messageOf(cause));
    }
  });
}
