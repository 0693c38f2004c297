/** @file The examples under Open, and the facts about the puzzle. */

import { byId, element, setText } from "../core/dom.js";
import { panelOf } from "../core/page.js";

/** @import { Screen } from "../pkg/sudoku_graph.js" */
/** @import { Store } from "../core/store.js" */

/** @param {Store} store */
export function connectExamples(store) {
  /** @type {Map<string, HTMLElement>} */
  const groups = new Map();
  const buttons = store.catalog.examples.map(({ title, line, group }, index) => {
    const button = element("button", {}, element("strong", {}, title), " ", element("span", {}, line));
    button.addEventListener("click", () => {
      byId("paste", HTMLDialogElement).close();
      store.send({ openExample: index });
    });
    if (!group) return button;
    if (!groups.has(group))
      groups.set(group, element("section", { ariaLabel: group }, element("h3", {}, group)));
    groups.get(group)?.append(button);
    return button;
  });
  byId("examples").append(...groups.values());

  store.watch(
    (screen) => screen.puzzle.example,
    (example) => {
      for (const [index, button] of buttons.entries())
        button.setAttribute("aria-current", String(index === example));
    },
  );
  connectFacts(store);
}

/**
 * The line above the grid. Its last part, the number of solutions, leads to the reason for that number.
 * @param {Store} store
 */
function connectFacts(store) {
  const line = byId("puzzle-facts");
  const why = element("button", {
    title: "Why? See which clues matter",
    onclick: () => store.send({ takeTo: "clues" }),
  });
  store.watch(
    (screen) => ({ ...screen.puzzle.facts, leadsOn: leadsToClues(screen) }),
    ({ text, alarm, leadsOn }) => {
      line.classList.toggle("alarm", alarm);
      if (!leadsOn) return line.replaceChildren(text);
      const [givens, solutions] = text.split(" · ");
      setText(why, solutions);
      line.replaceChildren(`${givens} · `, why);
    },
  );
}

/**
 * Not on the first screen, and not where the solution would spoil a game or an exercise.
 * @param {Screen} screen
 */
function leadsToClues(screen) {
  if (!screen.puzzle.board || screen.puzzle.facts.alarm || screen.embed) return false;
  return screen.view === "edit" || (screen.view === "solve" && !panelOf(screen, "solve")?.watch?.intro);
}
