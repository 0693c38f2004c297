/** @file Stores the current puzzle and what is made on it, as they change, and finds them again. */

import { resultOf, transact } from "./database.js";
import { showNotice } from "./notice.js";

/** @import { StoredWork, WorkLabel } from "../pkg/sudoku_graph.js" */
/** @import { Recent, Stores } from "./database.js" */
/** @import { Store } from "./store.js" */

/** So many graphs are kept, and so many Sudokus, which are quickly made and must not push the graphs out. */
const MOST_KEPT = 50;

/**
 * What this browser has under a key. Where storage is blocked, it has nothing.
 * @param {string | undefined} key
 * @returns {Promise<StoredWork | undefined>}
 */
export async function storedWork(key) {
  if (!key) return undefined;
  /** @param {Stores} stores */
  const read = async ({ graphs, made }) => ({
    key,
    text: (await resultOf(graphs.get(key)))?.text,
    made: await resultOf(made.get(key)),
  });
  return transact("readonly", read).catch(() => undefined);
}

/**
 * Latest first.
 * @param {Stores} stores
 * @returns {Promise<Recent[]>}
 */
const listed = async ({ recent }) => (await resultOf(recent.getAll())).sort((a, b) => b.time - a.time);

export const recentWorks = () => transact("readonly", listed).catch(() => []);

/**
 * @param {Stores} stores
 * @param {string} key
 */
function remove(stores, key) {
  for (const store of Object.values(stores)) store.delete(key);
}

/** @param {string} key */
const forgetWork = (key) => transact("readwrite", (stores) => remove(stores, key));

/**
 * Stores a puzzle, and tells whether it is new here. It waits for no answer, so a reload cannot cut it short.
 * @param {WorkLabel} work
 * @param {string} text
 */
function keepPuzzle({ key, title, names, isGraph }, text) {
  return transact("readwrite", async ({ graphs, recent }, transaction) => {
    const known = recent.count(key);
    graphs.put({ text }, key);
    recent.put({ key, title, names, isGraph, time: Date.now() }, key);
    transaction.commit();
    return (await resultOf(known)) === 0;
  });
}

/** @param {Stores} stores */
async function removeOldest(stores) {
  const all = await listed(stores);
  for (const isGraph of [true, false]) {
    for (const { key } of all.filter((work) => work.isGraph === isGraph).slice(MOST_KEPT))
      remove(stores, key);
  }
}

/**
 * Stores what was made on a puzzle, and tells whether there is any. It reads first, so that a better coloring
 * from an earlier visit or another tab is taken in and never overwritten.
 * @param {Store} store
 * @param {string} key
 */
function keepMade(store, key) {
  return transact("readwrite", async (stores) => {
    const stored = await resultOf(stores.made.get(key));
    if (store.hasStopped) return false;
    let made = store.page.made(key);
    if (stored && stored !== made) {
      store.send({ recall: { key, text: undefined, made: stored } });
      made = store.page.made(key);
    }
    if (made && made !== stored) stores.made.put(made, key);
    return made !== "";
  });
}

/** @param {Store} store */
export function connectWorks(store) {
  let hasWarned = false;
  /** @type {string | undefined} The puzzle that was stored last. */
  let kept;
  /** @type {WorkLabel | undefined} The stage of a draft that was stored last, unless it was there before. */
  let stage;

  /** @param {WorkLabel} work */
  async function keep(work) {
    const text = work.key === kept ? undefined : store.page.storedText(work.key);
    const isWanted = !work.isExample || (await keepMade(store, work.key));
    if (text && isWanted) {
      kept = work.key;
      const isNew = await keepPuzzle(work, text);
      // Each edit makes another puzzle. Only the latest is kept, or they would push out all others.
      const outdated = stage?.draft === work.draft && stage?.key !== work.key ? stage : undefined;
      stage = isNew && work.draft !== undefined ? work : undefined;
      if (outdated) await forgetWork(outdated.key);
      await transact("readwrite", removeOldest);
    }
    if (!work.isExample && work.key === kept) await keepMade(store, work.key);
  }

  /** @param {WorkLabel} work */
  function warn({ isExample }) {
    // Of a puzzle that its address holds, nothing is lost.
    if (hasWarned || isExample || !store.screen?.address.leftOut.length) return;
    hasWarned = true;
    showNotice("This work will not survive a reload: the browser’s storage is full or blocked.", "notice");
  }

  store.watch(
    (screen) => screen.work,
    (work) => work && keep(work).catch(() => warn(work)),
  );
  store.watch(
    (screen) => screen.isWorthKeeping,
    // Otherwise the browser may clear storage after some days without a visit. Firefox asks the user.
    (isWorthKeeping) => isWorthKeeping && navigator.storage?.persist?.().catch(() => {}),
  );
}
