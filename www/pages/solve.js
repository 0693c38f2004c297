/** @file Solve: watching an algorithm, and jumping to the steps that matter. */

import { connectButtons } from "../core/controls.js";
import { byId, isEnabled, setEnabled, setText } from "../core/dom.js";
import { clicks } from "../core/keys.js";
import { panelOf } from "../core/page.js";
import { cameraShortcuts } from "../shared/bare.js";
import { whyShortcut } from "../shared/shortcuts.js";
import { SPEED_SHORTCUTS, STEP_SHORTCUTS } from "../shared/transport.js";
import { connectAlgorithm } from "./solve/algorithm.js";
import { connectTree, TREE_SHORTCUTS, withLargeTree } from "./solve/tree.js";

/** @import { Store } from "../core/store.js" */

/** @type {import("../core/page.js").Page} */
export const solve = {
  mode: { tab: "solve", title: "Watch" },
  connect(store) {
    connectAlgorithm(store);
    connectWatching(store);
    connectTree(store);
    connectPlayThis(store);
  },
  exhibit: withLargeTree,
  needsDetails: ({ tree }) => Boolean(tree && (tree.large || tree.canZoomOut || tree.heat)),
  shortcuts: (store) => [
    ...STEP_SHORTCUTS,
    { keys: ["d"], does: "Next dead end", press: clicks("dead-end") },
    { keys: ["g"], does: "Next guess", press: clicks("next-guess") },
    { keys: ["v"], does: "Next change to the selected vertex", press: clicks("next-change") },
    ...TREE_SHORTCUTS,
    { keys: ["w"], does: "First wrong choice", press: clicks("wrong-choice") },
    whyShortcut(store),
    ...SPEED_SHORTCUTS,
    ...cameraShortcuts(store),
  ],
};

/** @param {Store} store */
function connectWatching(store) {
  connectButtons(store, {
    "dead-end": { solve: { watch: "nextDeadEnd" } },
    "next-guess": { solve: { watch: "nextGuess" } },
    "next-change": { solve: { watch: "nextChange" } },
    "wrong-choice": { solve: { watch: "firstWrongChoice" } },
    fewest: { solve: { watch: "fewestColors" } },
  });
  store.watch(
    (screen) => panelOf(screen, "solve")?.watch,
    (watch) => {
      document.body.toggleAttribute("data-intro", Boolean(watch?.intro));
      byId("dead-end").hidden = watch?.deadEndAhead === undefined;
      setEnabled(byId("dead-end"), watch?.deadEndAhead === true);
      byId("next-guess").hidden = !watch?.guesses;
      byId("wrong-choice").hidden = !watch?.hasWrongChoice;
      byId("next-change").hidden = !watch?.followed;
      if (watch?.followed) setText(byId("next-change"), `Next change to ${watch.followed}`);
    },
  );
}

/** @param {Store} store */
function connectPlayThis(store) {
  const button = byId("play-this");
  button.addEventListener("click", () => {
    if (isEnabled(button)) store.send({ takeTo: "play" });
  });
  store.watch(
    (screen) => screen.puzzle.board,
    (board) => {
      const entry = store.catalog.boards.find(({ value }) => value === board);
      setEnabled(button, Boolean(entry?.isPlayable));
    },
  );
}
