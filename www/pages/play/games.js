/** @file The dialog of saved games. */

import { byId, connectPicker, element, isEnabled, setEnabled, setText } from "../../core/dom.js";
import { refusalOf } from "../../core/errors.js";
import { download } from "../../core/files.js";
import { panelOf } from "../../core/page.js";
import { showBoard } from "../../shared/compact.js";

/** @import { Store } from "../../core/store.js" */
/** @import { GameRow } from "../../pkg/sudoku_graph.js" */

const DATE = new Intl.DateTimeFormat("en-US", { dateStyle: "medium", timeStyle: "short" });
/** Twice what a browser's storage holds. */
const LARGEST_FILE = 10 << 20;

/** @param {HTMLElement} remove A Delete button. */
function disarm(remove) {
  remove.classList.remove("error");
  setText(remove, "Delete");
}

/** @param {Store} store */
export function connectGames(store) {
  const dialog = byId("games", HTMLDialogElement);
  const status = byId("games-status");

  // A graph takes a moment to lay out, so a picture is made only when its row comes into view.
  const pictures = new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries) {
      if (!isIntersecting) continue;
      pictures.unobserve(target);
      const svg = store.page.thumbnail(target.getAttribute("data-game") ?? "", target);
      if (svg) target.setAttribute("src", `data:image/svg+xml,${encodeURIComponent(svg)}`);
    }
  });

  /** @param {GameRow} game */
  function row({ id, description, played, isOpen, isReadable }) {
    const picture = element("img", { alt: "" });
    picture.dataset.game = id;
    pictures.observe(picture);
    const date = element("span", { className: "facts" }, played ? DATE.format(played * 1000) : "");
    const words = element("span", {}, description, isOpen ? " (open) " : " ", date);
    const resume = element("button", { className: "game", disabled: !isReadable }, picture, words);
    resume.addEventListener("click", () => {
      dialog.close();
      store.send({ play: { resumeGame: id } });
      showBoard();
    });
    const remove = element("button", {}, "Delete");
    const item = element("li", {}, resume, remove);
    // Deleting is the one thing here that has no way back, so it takes a second press, and no double-click.
    remove.addEventListener("blur", () => disarm(remove));
    remove.addEventListener("click", (event) => {
      if (event.detail > 1) return;
      if (!remove.classList.contains("error")) {
        remove.classList.add("error");
        setText(remove, "Delete for good?");
        return;
      }
      store.send({ play: { deleteGame: id } });
      item.remove();
      setEnabled(byId("export-games"), byId("game-list").hasChildNodes());
      dialog.querySelector("button")?.focus();
    });
    return item;
  }

  /** Lists the games as they are now, and not as of the last frame. */
  function list() {
    const panel = panelOf(store.page.screen(), "play");
    pictures.disconnect();
    byId("game-list").replaceChildren(...(panel?.games ?? []).map(row));
    setEnabled(byId("export-games"), byId("game-list").hasChildNodes());
    return panel;
  }

  // Safari does not focus a pressed button, so there no `blur` follows.
  dialog.addEventListener("click", ({ target }) => {
    for (const button of byId("game-list").querySelectorAll("button")) {
      if (button.matches(".error") && button !== target) disarm(button);
    }
  });
  byId("open-games").addEventListener("click", () => {
    list();
    setText(status, "");
    dialog.showModal();
  });
  byId("export-games").addEventListener("click", () => {
    if (!isEnabled(byId("export-games"))) return;
    const file = new Blob([store.page.export("games")], { type: "text/plain" });
    setText(status, download("sudoku-graph-games.txt", file));
  });
  connectPicker("import-games", "games-file", async (file) => {
    if (file.size > LARGEST_FILE) return setText(status, `${file.name} is larger than the limit of 10 MB.`);
    try {
      store.send({ play: { importGames: new Uint8Array(await file.arrayBuffer()) } });
      const unsaved = store.page.writes().length > 0 ? " Storage is full or blocked, so keep the file." : "";
      setText(status, `${list()?.importReport ?? ""}${unsaved}`);
    } catch (error) {
      setText(status, `${file.name} cannot be read. ${refusalOf(error)}`);
    }
  });
}
