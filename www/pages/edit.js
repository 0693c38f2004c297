/** @file Copying a puzzle into the grid, and pulling its clues out. */

import { connectButtons, Menu } from "../core/controls.js";
import { byId } from "../core/dom.js";
import { isOneOf } from "../core/keys.js";
import { isArrow, moveSelection, sendFromGrid } from "../shared/cells.js";
import { connectEditor } from "../shared/import.js";
import { digitOf, padShortcuts, undoShortcut } from "../shared/pad-keys.js";

/** @import { Store } from "../core/store.js" */

/** What people write for an empty cell, besides 0. */
const BLANKS = ["-", ".", " ", "_", "*", "x"];

/** @type {import("../core/page.js").Page} */
export const edit = {
  isUnlisted: true,
  connect(store) {
    connectButtons(store, { blank: { input: { digit: 0 } } });
    connectWaysIn(store);
    connectBoards(store);
  },
  shortcuts: (store) => [
    {
      keys: BLANKS,
      // Some of them are Shift with a digit. On AZERTY, - and _ are the keys of 6 and 8 without it.
      takes: (event) => isOneOf(event, BLANKS) && digitOf(event)?.isShifted !== false,
      press: () => sendFromGrid(store, { input: { digit: 0 } }),
    },
    ...padShortcuts(store, { numpadMoves: true }),
    undoShortcut(store),
  ],
};

/** @type {import("../core/page.js").Page} */
export const clues = {
  isUnlisted: true,
  connect() {},
  shortcuts: (store) => [
    {
      keys: ["Arrows"],
      does: "Another cell; Enter pulls its clue out, or puts it back",
      takes: isArrow,
      press: (event) => moveSelection(store, event),
    },
    undoShortcut(store),
  ],
};

/** @param {Store} store */
function connectWaysIn(store) {
  connectEditor(store, "edit", { fresh: "type-new", current: "edit-current" });
  store.watch(
    (screen) => screen.puzzle.board,
    (board) => {
      byId("edit-current").hidden = !store.catalog.boards.some(
        ({ value, isPlayable }) => value === board && isPlayable,
      );
    },
  );
}

/**
 * The menu of boards. One that cannot be typed from scratch shows only when it has been pasted.
 * @param {Store} store
 */
function connectBoards(store) {
  const { boards } = store.catalog;
  const menu = new Menu("type-board", boards);
  menu.forEachOption((option, kind) => {
    option.disabled = !boards.some(({ value, isTypable }) => value === kind && isTypable);
    option.hidden = option.disabled;
  });
  menu.onChange((board) => store.send({ edit: board }));
  store.watch(
    (screen) => screen.puzzle.board,
    (board) => menu.show(board),
  );
}
