/** @file The generator's options. */

import { byId, messageOf, setChoices, setEnabled, setText } from "../dom.js";

/** @import { Store } from "../store.js" */

/** @param {Store} store */
export function connectGenerate(store) {
  const [clues, seed] = [byId("generate-clues", HTMLInputElement), byId("generate-seed", HTMLInputElement)];
  const [board, symmetry] = [
    byId("generate-board", HTMLSelectElement),
    byId("generate-symmetry", HTMLSelectElement),
  ];
  const error = byId("generate-error");
  setChoices(
    board,
    store.catalog.boards.map(([name]) => [name, name.replace("x", "×")]),
  );

  function limitClues() {
    const [, fewest = 0, most = 0] = store.catalog.boards[board.selectedIndex] ?? [];
    Object.assign(clues, {
      min: fewest,
      max: most,
      title: `${fewest} to ${most}; empty for as few as one pass leaves`,
    });
  }
  board.addEventListener("change", () => {
    limitClues();
    if (!clues.validity.valid) clues.value = "";
  });

  byId("generate-form").addEventListener("submit", (event) => {
    event.preventDefault();
    const options = { board: board.value, clues: clues.value, symmetry: symmetry.value, seed: seed.value };
    try {
      if (clues.validity.badInput || !/^\d{0,9}$/.test(clues.value)) {
        throw new Error(`Clues must be a whole number from ${clues.min} to ${clues.max}.`);
      }
      store.send({ generate: new URLSearchParams(options).toString() });
      setText(error, "");
      byId("drawer", HTMLDialogElement).close();
    } catch (cause) {
      setText(error, messageOf(cause));
    }
  });
  byId("solve-generated").addEventListener("click", () => {
    if (store.screen?.generate.hasResult) store.send({ takeTo: "solve" });
  });

  store.watch(
    ({ generate: { board, clues, symmetry, seed } }) => ({ board, clues, symmetry, seed }),
    (options) => {
      [board.value, symmetry.value, clues.value] = [
        options.board,
        options.symmetry,
        String(options.clues ?? ""),
      ];
      limitClues();
      // A seed that was drawn shows as a placeholder, so that the next press draws another.
      if (seed.value !== options.seed) seed.value = "";
      seed.placeholder = options.seed ?? "random";
    },
  );
  store.watch(
    ({ view, generate }) => ({ view, ...generate }),
    ({ view, hasResult, hasChart }) => {
      setEnabled(byId("solve-generated"), hasResult);
      byId("chart-box").hidden = !(hasChart && view === "generate");
    },
  );
}
