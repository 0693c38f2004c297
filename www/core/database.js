/**
 * @file The IndexedDB database of puzzles and graphs. One graph could fill `localStorage`, and leave no room for games.
 *
 * Each store has the puzzle's key: `graphs` for its text, `findings` for its best coloring, `logs` for its log, and
 * `recent` for its line under Open…. They are apart so that a list or a better coloring never copies megabytes.
 */

/** @typedef {Record<"graphs" | "findings" | "logs" | "recent", IDBObjectStore>} Stores */

/**
 * @typedef {object} Recent
 * @property {string} key
 * @property {string} title
 * @property {string} names
 * @property {boolean} isGraph
 * @property {boolean} isOwn Whether the user has made it, or anything on it.
 * @property {boolean} [hasLog]
 * @property {string} [draft] The drawing or typed puzzle of which it is the latest stage.
 * @property {number} time
 */

const STORES = ["graphs", "findings", "logs", "recent"];

/** @type {Promise<IDBDatabase> | undefined} It stays open, so that a write is under way before a reload can come. */
let connection;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
export function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * Version 1 has only `graphs`, so each of those gets its line in `recent`.
 * @param {IDBOpenDBRequest} opening
 */
function upgrade({ result: database, transaction }) {
  for (const name of STORES) {
    if (!database.objectStoreNames.contains(name)) database.createObjectStore(name);
  }
  const graphs = transaction?.objectStore("graphs").openCursor();
  graphs?.addEventListener("success", () => {
    if (!graphs.result) return;
    const { key, value } = graphs.result;
    const [vertices, edges] = value.text
      .match(/^p edge (\d+) (\d+)/)
      ?.slice(1)
      .map(Number) ?? [0, 0];
    const title = `${vertices.toLocaleString("en-US")} vertices, ${edges.toLocaleString("en-US")} edges`;
    transaction
      ?.objectStore("recent")
      .put({ key, title, names: "", isGraph: true, isOwn: true, time: value.time }, key);
    graphs.result.continue();
  });
}

async function connect() {
  const opening = indexedDB.open("sudoku-graph", 2);
  opening.onupgradeneeded = () => upgrade(opening);
  const database = await resultOf(opening);
  const forget = () => {
    database.close();
    connection = undefined;
  };
  database.onversionchange = forget;
  database.onclose = forget;
  return database;
}

/**
 * Makes one transaction, and gives what `use` returns once all of it is stored.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(stores: Stores, transaction: IDBTransaction) => T | Promise<T>} use
 * @returns {Promise<T>}
 */
export async function transact(mode, use) {
  connection ??= connect();
  const transaction = (await connection).transaction(STORES, mode);
  const stored = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const [graphs, findings, logs, recent] = STORES.map((name) => transaction.objectStore(name));
  const [result] = await Promise.all([use({ graphs, findings, logs, recent }, transaction), stored]);
  return result;
}
