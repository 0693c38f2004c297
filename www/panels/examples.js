/** @file The menu of examples, and the facts about the puzzle. */

import { byId, setChoices, setText } from "../dom.js";

/** @import { Store } from "../store.js" */

/** @param {Store} store */
export function connectExamples(store) {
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
}
