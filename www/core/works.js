/** @file Stores the current puzzle and what is made on it, as they change, and finds them again. */

import { resultOf, transact } from "./database.js";
import { showNotice } from "./notice.js";

/** @import { StoredWork, WorkLabel } from "../pkg/sudoku_graph.js" */
/** @import { Recent, Stores } from "./database.js" */
/** @import { Store } from "./store.js" */

/** So many of each kind are kept. Sudokus must not push graphs out, nor what was only looked at what was made. */
const MOST_KEPT = 50;

/**
 * What this browser has under a key. Where storage is blocked, it has nothing.
 * @param {string | undefined} key
 * @returns {Promise<StoredWork | undefined>}
 */
export async function storedWork(key) {
  if (!key) return undefined;
  /** @param {Stores} stores */
  const read = async ({ graphs, findings, logs }) => ({
    key,
    text: (await resultOf(graphs.get(key)))?.text,
    findings: await resultOf(findings.get(key)),
    log: await resultOf(logs.get(key)),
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
 * Lists `work` as the latest, and removes the earlier stage of its draft and the oldest of its kind.
 * @param {Stores} stores
 * @param {Recent} work
 */
async function list(stores, work) {
  stores.recent.put(work, work.key);
  const alike = (await listed(stores)).filter(
    ({ isGraph, isOwn }) => isGraph === work.isGraph && isOwn === work.isOwn,
  );
  for (const [index, { key, draft, hasLog }] of alike.entries()) {
    const isOutdated = draft && draft === work.draft && key !== work.key && !hasLog;
    if (isOutdated || index >= MOST_KEPT) for (const store of Object.values(stores)) store.delete(key);
  }
}

/** @param {Store} store */
export function connectWorks(store) {
  let hasWarned = false;
  /** @type {WorkLabel | undefined} */
  let before;
  /** @type {Map<number, string>} For each draft of this visit, the name that it has in storage. */
  const drafts = new Map();

  /**
   * The draft of which `work` is a stage. One that is taken up again keeps its name, and a puzzle that was
   * stored as no draft never becomes one, since its next stage would remove it.
   * @param {WorkLabel} work
   * @param {Recent | undefined} known
   */
  function draftOf({ key, draft }, known) {
    if (draft === undefined) return known?.draft;
    if (!drafts.has(draft)) drafts.set(draft, known?.draft ?? `${key} ${Date.now()}`);
    return known ? known.draft : drafts.get(draft);
  }

  /**
   * Stores what is large. It waits for no answer, so a reload cannot cut it short.
   * @param {WorkLabel} work
   * @param {boolean} isAnother
   */
  function keepTexts({ key, log }, isAnother) {
    const text = isAnother && store.page.storedText(key);
    const newLog = log !== undefined && (isAnother || log !== before?.log) && store.page.ownLog();
    return transact("readwrite", ({ graphs, logs }, transaction) => {
      if (text) graphs.put({ text }, key);
      if (newLog) logs.put(newLog, key);
      transaction.commit();
    });
  }

  /**
   * It reads before it writes, so that a better coloring from another day or tab is taken in, and not overwritten.
   * @param {Stores} stores
   * @param {WorkLabel} work
   * @param {boolean} isAnother
   */
  async function keepFindings(stores, work, isAnother) {
    const { key, title, names, isGraph } = work;
    const stored = await resultOf(stores.findings.get(key));
    const log = isAnother && work.log === undefined ? await resultOf(stores.logs.get(key)) : undefined;
    if (stored || log) store.send({ recall: { key, text: undefined, findings: stored, log } });
    const findings = store.page.findings(key);
    if (findings) stores.findings.put(findings, key);

    /** @type {Recent | undefined} */
    const known = await resultOf(stores.recent.get(key));
    const [draft, hasLog] = [draftOf(work, known), Boolean(known?.hasLog) || work.log !== undefined];
    const isOwn = Boolean(known?.isOwn || draft || hasLog || findings);
    if (isOwn || !work.isExample)
      await list(stores, { key, title, names, isGraph, isOwn, draft, hasLog, time: Date.now() });
  }

  function warn() {
    // Of a puzzle that its address holds, nothing is lost.
    if (hasWarned || !store.screen?.address.leftOut.length) return;
    hasWarned = true;
    showNotice("This work will not survive a reload: the browser’s storage is full or blocked.", "notice");
  }

  store.watch(
    (screen) => screen.work,
    (work) => {
      if (!work) return;
      const isAnother = work.key !== before?.key;
      keepTexts(work, isAnother).catch(warn);
      transact("readwrite", (stores) => keepFindings(stores, work, isAnother)).catch(warn);
      before = work;
    },
  );
  store.watch(
    (screen) => screen.isWorthKeeping,
    // Otherwise the browser may clear storage after some days without a visit. Firefox asks the user.
    (isWorthKeeping) => isWorthKeeping && navigator.storage?.persist?.().catch(() => {}),
  );
}
