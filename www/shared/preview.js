/** @file What Open… shows of a text or a file before it is opened. */

import { byId, element, setText } from "../core/dom.js";
import { connectQuestion } from "./question.js";

/** @import { Format, Notice, ReadOptions } from "../pkg/sudoku_graph.js" */

/** @param {() => void} onChoice Called when the user says how to read it. */
export function connectPreview(onChoice) {
  const menu = byId("read-as", HTMLSelectElement);
  const question = connectQuestion(onChoice);
  let hasGames = false;
  menu.addEventListener("change", () => {
    question.forget();
    onChoice();
  });

  /** @param {boolean} value */
  function setHasGames(value) {
    hasGames = value;
    setText(byId("paste-open"), value ? "Import the games" : "Open");
  }

  return {
    /** @returns {ReadOptions | undefined} What the user has said of how to read it. */
    options: () =>
      question.answer() ?? (menu.value ? { format: /** @type {Format} */ (menu.value) } : undefined),

    hasGames: () => hasGames,
    insistOnAnswer: question.insist,

    /** Forgets what the user has said, since the text is another now. */
    unchoose() {
      menu.value = "";
      question.forget();
    },

    /** The text has changed, so what is shown says nothing of it until it is read again. */
    outdate() {
      setHasGames(false);
      question.outdate();
    },

    reset() {
      this.unchoose();
      setHasGames(false);
      question.show(undefined);
      byId("preview").hidden = true;
      setText(byId("paste-error"), "");
    },

    /**
     * @param {Extract<Notice, { kind: "preview" | "games" }>} notice
     * @param {string} name Of what is not in the box.
     */
    show(notice, name) {
      setHasGames(notice.kind === "games");
      const { found, readAs, names, problems, table } =
        notice.kind === "preview"
          ? notice
          : { found: "", readAs: "", names: "", problems: [], table: undefined };
      question.show(table);
      byId("preview").hidden = false;
      byId("preview-picture").hidden = !found;
      byId("preview-kind").hidden = hasGames;
      setText(byId("preview-name"), name);
      const line = found ? [element("strong", {}, `${found},`), ` read as ${readAs}`] : [];
      if (hasGames) line.push("These are saved games. Importing adds them to yours, and replaces none.");
      byId("preview-line").replaceChildren(...line);
      setText(byId("preview-vertices"), names);
      const notices = found ? problems : [];
      byId("preview-notices").replaceChildren(...notices.map((notice) => element("li", {}, notice)));
      // The backticks mark an option for programs. Here it is an ordinary word.
      const errors = found || table?.isQuestion ? "" : problems.slice(0, 3).join(" ").replaceAll("`", "");
      setText(byId("paste-error"), errors);
    },
  };
}
