/** @file The best coloring of a bare graph, beside its bounds. Where it is not in view, a dialog borrows it. */

import { byId, element, prose, setText } from "../core/dom.js";
import { download } from "../core/files.js";

/** @import { ColorClass } from "../pkg/sudoku_graph.js" */
/** @import { Store } from "../core/store.js" */

/** Setting a thousand names at once would hold up the page. */
const NAMES_PER_FRAME = 150;
/** The frame that goes on with the list. */
let nextPart = 0;

/**
 * Writes the list from the row `start` on, over what it had, so that it stays scrolled as it was.
 * @param {ColorClass[]} classes
 */
function listClasses(classes, start = 0) {
  const list = byId("classes");
  cancelAnimationFrame(nextPart);
  while (list.children.length > classes.length) list.lastElementChild?.remove();
  let written = 0;
  for (let index = start; index < classes.length; index++) {
    if (written >= NAMES_PER_FRAME) {
      nextPart = requestAnimationFrame(() => listClasses(classes, index));
      return;
    }
    const { chip, names } = classes[index];
    const row = element(
      "li",
      {},
      ...prose(chip),
      element("p", {}, ...names.map((name) => element("bdi", {}, name))),
    );
    if (index < list.children.length) list.children[index].replaceWith(row);
    else list.append(row);
    written += names.length;
  }
}

/** @param {Store} store */
export function connectAnswer(store) {
  const status = byId("answer-status");
  store.watch(
    (screen) => screen.bare?.answerId,
    () => {
      listClasses(store.page.answer());
      setText(status, "");
    },
  );
  byId("copy-answer").addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(store.page.export("answer"));
      setText(status, "Copied.");
    } catch {
      getSelection()?.selectAllChildren(byId("classes"));
      setText(status, "The browser did not allow copying. The list is selected: copy it yourself.");
    }
  });
  byId("save-answer").addEventListener("click", () => {
    const file = new Blob([store.page.export("answerCsv")], { type: "text/csv" });
    setText(status, download("coloring.csv", file));
  });
  connectDialog();
}

function connectDialog() {
  const dialog = byId("answer", HTMLDialogElement);
  const about = byId("about");
  const home = document.createComment("");
  about.before(home);
  byId("open-answer").addEventListener("click", () => {
    dialog.append(about);
    dialog.showModal();
  });
  dialog.addEventListener("close", () => home.after(about));
  byId("fewest").addEventListener("click", () => dialog.close());
}
