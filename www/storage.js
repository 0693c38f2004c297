/**
 * @file Keeps the saved games in `localStorage`, one key each. Before writing it reads, so that what another
 * tab has done is seen and never overwritten.
 */

import { showNotice } from "./notice.js";

/** @import { Store } from "./store.js" */

const GAME = "sudoku-graph.game.";
const SETTING = "sudoku-graph.setting.";

/** @param {Store} store */
export function connectStorage(store) {
  /** @type {Map<string, string>} The text of each game, as this tab last read or wrote it. */
  const known = new Map();
  let failing = false;

  function read() {
    const stored = Object.keys(localStorage).filter((key) => key.startsWith(GAME));
    for (const id of new Set([...known.keys(), ...stored.map((key) => key.slice(GAME.length))])) {
      const text = localStorage.getItem(GAME + id) ?? undefined;
      if (text === known.get(id)) continue;
      remember(id, text);
      store.page.act({ stored: [id, text] });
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
    // Removals go first: they may make the room that the rest need.
    const writes = store.page.writes().sort(([, a], [, b]) => Number(Boolean(a)) - Number(Boolean(b)));
    for (const [id, text] of writes) {
      if (text === undefined) localStorage.removeItem(GAME + id);
      else localStorage.setItem(GAME + id, text);
      remember(id, text);
      store.page.act({ written: id });
    }
  }

  function sync() {
    try {
      read();
      write();
      failing = false;
    } catch (error) {
      if (failing || store.page.writes().length === 0) return;
      failing = true;
      const full = error instanceof DOMException && error.name === "QuotaExceededError";
      const cause = full ? "storage is full; deleting saved games makes room" : "the browser blocks storage";
      showNotice(
        `This game is not being saved: ${cause}. You can play on, and the page's address holds your position.`,
        "notice",
      );
    }
  }

  sync();
  // At once rather than on the next frame, so that a crash loses no move.
  store.afterEachAction(() => store.page.writes().length > 0 && sync());
  window.addEventListener("storage", sync);
  document.addEventListener("visibilitychange", sync);
  store.watch(
    (screen) => screen.play.warning,
    (warning) => warning && showNotice(warning[1], "notice"),
  );
}

/**
 * A setting, or nothing if it was never made or storage is blocked.
 * @param {string} name
 */
export function setting(name) {
  try {
    return localStorage.getItem(SETTING + name) ?? undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {string} name
 * @param {string} value
 */
export function keepSetting(name, value) {
  try {
    localStorage.setItem(SETTING + name, value);
  } catch {
    // It still holds until the page is closed, and saving a game reports the trouble.
  }
}
