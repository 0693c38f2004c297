/** @file Generate: the generator's options. */

import { Menu } from "../core/controls.js";
import { byId, isEnabled, setEnabled, setText } from "../core/dom.js";
import { panelOf } from "../core/page.js";
import { showBoard } from "../shared/compact.js";
import { levelChoices } from "../shared/levels.js";
import { SPEED_SHORTCUTS, STEP_SHORTCUTS } from "../shared/transport.js";

/** @import { Store } from "../core/store.js" */
/** @import { Choice, Level, Symmetry } from "../pkg/sudoku_graph.js" */

/** @type {Choice<Symmetry>[]} */
const SYMMETRIES = [
  { value: "none", title: "None" },
  { value: "rotate180", title: "Half turn" },
  { value: "rotate90", title: "Quarter turn" },
  { value: "mirror", title: "Mirror" },
  { value: "diagonal", title: "Diagonal" },
  { value: "dihedral", title: "All eight" },
];

/** @type {Choice<Level | "">} */
const ANY_LEVEL = { value: "", title: "Any" };

/** @type {import("../core/page.js").Page} */
export const generate = {
  connect(store) {
    connectForm(store);
    connectResult(store);
  },
  needsDetails: () => true,
  shortcuts: () => [...STEP_SHORTCUTS, ...SPEED_SHORTCUTS],
};

/** @param {Store} store */
function connectForm(store) {
  const form = byId("generate-form");
  const clues = byId("generate-clues", HTMLInputElement);
  const seed = byId("generate-seed", HTMLInputElement);
  const board = new Menu("generate-board", store.catalog.boards);
  const symmetry = new Menu("generate-symmetry", SYMMETRIES);
  const level = new Menu("generate-level", [ANY_LEVEL, ...levelChoices(store)]);

  function limitClues() {
    const { fewestClues, mostClues } = store.catalog.boards[board.select.selectedIndex];
    clues.min = String(fewestClues);
    clues.max = String(mostClues);
    clues.title = `${fewestClues} to ${mostClues}. Leave it empty to remove as many as come out easily.`;
  }
  board.onChange(() => {
    limitClues();
    if (!clues.validity.valid) clues.value = "";
  });

  function tellOptions() {
    const options = {
      board: board.value,
      // A number field hides what is not a number, which must be refused and not taken for empty.
      clues: clues.validity.badInput ? "?" : clues.value,
      symmetry: symmetry.value,
      level: level.value,
      seed: seed.value,
    };
    store.send({ generate: { form: String(new URLSearchParams(options)) } });
  }
  form.addEventListener("change", tellOptions);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    tellOptions();
    store.send({ generate: "start" });
  });

  store.watchPanel(
    "generate",
    (panel) => panel.refusal,
    (refusal) => setText(byId("generate-error"), refusal ?? ""),
  );
  store.watchPanel(
    "generate",
    (panel) => panel.options,
    (options) => {
      board.show(options.board);
      symmetry.show(options.symmetry);
      level.show(options.level ?? "");
      clues.value = String(options.clues ?? "");
      limitClues();
      showBoard();
      // A seed that was drawn shows as a placeholder, so that the next press draws another.
      if (seed.value !== options.seed) seed.value = "";
      seed.placeholder = options.seed ?? "random";
    },
  );
}

/** @param {Store} store */
function connectResult(store) {
  const solve = byId("solve-generated");
  solve.addEventListener("click", () => {
    if (isEnabled(solve)) store.send({ takeTo: "solve" });
  });
  store.watch(
    (screen) => panelOf(screen, "generate"),
    (panel) => {
      setEnabled(solve, Boolean(panel?.hasResult));
      byId("chart-box").hidden = !panel?.hasChart;
    },
  );
}
