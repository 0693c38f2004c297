/** @file Keeps the moment in the address bar, and opens the moment that the address names. */

import { refusalOf } from "./errors.js";
import { figureKeys, withFigureKeys } from "./figure.js";
import { HistoryWriter } from "./history.js";
import { hideNotice, showNotice } from "./notice.js";
import { storedWork } from "./works.js";

/** @import { StoredWork } from "../pkg/sudoku_graph.js" */
/** @import { Entry } from "./history.js" */
/** @import { Store } from "./store.js" */

/** Where other Sudoku sites put the puzzle: in the query. */
const FOREIGN_KEYS = ["s", "bd"];

/** @param {string} fragment */
function addressOf(fragment) {
  const address = new URL(location.href);
  address.hash = withFigureKeys(fragment, figureKeys());
  for (const key of FOREIGN_KEYS) address.searchParams.delete(key);
  return address;
}

/** The link in the address, with the saved game and the stored puzzle that its entry in the history names. */
export function currentLink() {
  const foreign = [...new URLSearchParams(location.search)].filter(([key]) => FOREIGN_KEYS.includes(key));
  const fragment = `${new URLSearchParams(foreign)}&${location.hash.slice(1)}`;
  /** @type {Entry["state"] | null} */
  const state = history.state;
  return { fragment, game: state?.game, work: new URLSearchParams(fragment).get("hash") ?? state?.work };
}

/**
 * @param {Store} store
 * @param {StoredWork | undefined} firstWork What the browser has stored of the puzzle that the address names.
 */
export function connectAddress(store, firstWork) {
  const writer = new HistoryWriter();
  /** A bad link stays in the address, to be corrected, until the user does something else. */
  let keepsBadLink = false;
  /** The latest link, which overtakes any that still waits for storage. */
  let asked = currentLink();

  /**
   * @param {ReturnType<typeof currentLink>} openLink
   * @param {StoredWork | undefined} recall
   */
  function open(openLink, recall) {
    try {
      hideNotice();
      if (recall) store.send({ recall });
      store.send({ openLink });
      writer.reset();
    } catch (error) {
      showNotice(`This link cannot be opened. ${refusalOf(error)}`);
      keepsBadLink = !writer.hasEntry;
    }
  }

  store.watch(
    ({ address, work }) => ({ ...address, work: work?.key }),
    ({ fragment, place, game, work }, screen) => {
      const entry = { address: addressOf(fragment), place, state: { game, work } };
      if (keepsBadLink) writer.reset(entry);
      else writer.write(entry, !screen.transport?.running);
      keepsBadLink = false;
    },
  );
  store.beforeReload(() => writer.catchUp());
  window.addEventListener("hashchange", async () => {
    const link = currentLink();
    asked = link;
    const work = await storedWork(link.work);
    if (asked === link) open(link, work);
  });
  open(asked, firstWork);
}
