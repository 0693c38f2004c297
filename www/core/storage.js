/**
 * @file Keeps the saved games in `localStorage`, one key each. Before writing it reads, so that what another
 * tab has done is seen and never overwritten.
 */

import { showNotice, withdrawNotice } from "./notice.js";

/** @import { Store } from "./store.js" */

const GAME = "sudoku-graph.game.";

/** @param {Store} store */
export function connectStorage(store) {
  /** @type {Map<string, string>} The text of each game, as this tab last read or wrote it. */
  const known = new Map();
  /** What the page has said, while saving fails. */
  let complaint = "";

  function read() {
    // Where storage is turned off, some browsers have none rather than one that throws.
    if (!localStorage) throw new DOMException("There is no storage.", "SecurityError");
    const stored = Object.keys(localStorage).filter((key) => key.startsWith(GAME));
    for (const id of new Set([...known.keys(), ...stored.map((key) => key.slice(GAME.length))])) {
      const text = localStorage.getItem(GAME + id) ?? undefined;
      if (text === known.get(id)) continue;
      remember(id, text);
      store.page.act({ play: { stored: { id, text } } });
      store.wake();
    }
  }

  /**
   * @param {string} id
   * @param {string | undefined} text
   */
  function remember(id, text) {
    if (text === undefined) known.delete(id);
    else known.set(id, text);
  }

  function write() {
    const writes = store.page.writes();
    const removals = writes.filter(({ text }) => text === undefined);
    const saves = writes.filter(({ text }) => text !== undefined);
    // Removals go first: they may make the room that the rest need.
    for (const { id, text } of [...removals, ...saves]) {
      if (text === undefined) localStorage.removeItem(GAME + id);
      else localStorage.setItem(GAME + id, text);
      remember(id, text);
      store.page.act({ play: { written: id } });
    }
  }

  function sync() {
    if (store.hasStopped) return;
    try {
      read();
      write();
      if (complaint) withdrawNotice(complaint);
      complaint = "";
    } catch (error) {
      if (!(error instanceof DOMException)) throw error;
      if (complaint || store.page.writes().length === 0) return;
      const full = error.name === "QuotaExceededError";
      const cause = full ? "storage is full; deleting saved games makes room" : "the browser blocks storage";
      complaint = `This game is not being saved: ${cause}. You can play on, and the page's address holds your position.`;
      showNotice(complaint, "notice");
    }
  }

  sync();
  // Following a link clears the banner, so a failure that goes on is told again.
  window.addEventListener("hashchange", () => {
    complaint = "";
  });
  // At once rather than on the next frame, so that a crash loses no move.
  store.afterEachAction(() => {
    if (store.page.writes().length > 0) sync();
  });
  window.addEventListener("storage", sync);
  document.addEventListener("visibilitychange", sync);
}
