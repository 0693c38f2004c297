/** @file Play: the controls of a game, and the board and level of the next. */

import { connectButtons, Menu } from "../core/controls.js";
import { byId, setText } from "../core/dom.js";
import { clicks } from "../core/keys.js";
import { panelOf } from "../core/page.js";
import { keepSetting, setting } from "../core/settings.js";
import { cameraShortcuts, isBare } from "../shared/bare.js";
import { levelChoices } from "../shared/levels.js";
import { padShortcuts, undoShortcut } from "../shared/pad-keys.js";
import { clearSelection, whyShortcut } from "../shared/shortcuts.js";
import { connectGames } from "./play/games.js";

/** @import { Store } from "../core/store.js" */

/** @type {import("../core/page.js").Page} */
export const play = {
  connect(store) {
    connectGame(store);
    connectSettings(store);
    connectGames(store);
  },
  needsDetails: (screen) => !isBare(screen),
  shortcuts: (store) => [
    ...padShortcuts(store, { shiftedDigit: "A note; on a graph without a grid, that color plus 10" }),
    undoShortcut(store),
    ...cameraShortcuts(store),
    { keys: ["n"], does: "Notes mode", press: clicks("notes") },
    { keys: ["h"], does: "A hint, and then its next stage", press: clicks("hint") },
    whyShortcut(store),
    { keys: ["c"], does: "Check the entries", press: clicks("check") },
    {
      keys: ["Escape"],
      press() {
        clearSelection(store);
        store.send({ play: "dismiss" });
      },
    },
  ],
};

/** @param {Store} store */
function connectGame(store) {
  connectButtons(store, {
    "new-game": { play: "newGame" },
    restart: { input: "clear" },
    check: { play: "check" },
    notes: { play: "notesMode" },
    "auto-notes": { play: "autoNotes" },
    "solve-from-here": { play: "solveFromHere" },
  });
  byId("hint").addEventListener("click", ({ detail }) => {
    // The second half of a double tap would write the step down before it was seen.
    const isAtStep = new URLSearchParams(store.screen?.address.fragment).get("advice") === "step";
    if (detail < 2 || !isAtStep) store.send({ play: "hint" });
  });
  store.watchPanel(
    "play",
    ({ time, notesMode, autoNotes }) => ({ time, notesMode, autoNotes }),
    ({ time, notesMode, autoNotes }) => {
      setText(byId("timer"), time ?? "");
      byId("notes").setAttribute("aria-pressed", String(notesMode));
      byId("auto-notes", HTMLInputElement).checked = autoNotes;
    },
  );

  function countSecond() {
    if (!document.hidden) store.send({ play: "second" });
  }
  let clock = 0;
  store.watch(
    (screen) => panelOf(screen, "play")?.clockRuns,
    (runs) => {
      window.clearInterval(clock);
      if (runs) clock = window.setInterval(countSecond, 1000);
    },
  );
}

/** @param {Store} store */
function connectSettings(store) {
  const playable = store.catalog.boards.filter(({ isPlayable }) => isPlayable);
  const board = new Menu("play-board", playable);
  const level = new Menu("level", levelChoices(store));
  const timer = byId("show-timer", HTMLInputElement);
  board.show("9x9");
  let chosenLevel = setting("level") ?? "easy";
  level.show(chosenLevel);
  timer.checked = setting("timer") !== "hidden";

  function tell() {
    // Every puzzle of the smallest board is easy. The level that was chosen comes back with a larger one.
    const isSmallest = board.value === "4x4";
    if (isSmallest !== level.select.disabled) level.show(isSmallest ? "easy" : chosenLevel);
    level.select.disabled = isSmallest;
    store.send({ play: { settings: { board: board.value, level: level.value, showsTimer: timer.checked } } });
  }
  for (const control of [board.select, level.select, timer]) {
    control.addEventListener("change", () => {
      if (!level.select.disabled) chosenLevel = level.value;
      keepSetting("level", chosenLevel);
      keepSetting("timer", timer.checked ? "shown" : "hidden");
      tell();
    });
  }
  tell();
  // The next game is on the board of this one, until another is chosen.
  store.watch(
    ({ view, puzzle }) => (view === "play" ? puzzle.board : undefined),
    (kind) => {
      if (!kind) return;
      board.show(kind);
      tell();
    },
  );
}
