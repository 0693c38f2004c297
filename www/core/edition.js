/** @file What depends on how the page has been published. */

/**
 * What `cargo xtask dist` has told the page. The sources are told nothing.
 * @param {string} name
 */
const setting = (name) =>
  document.querySelector(`meta[name="sudoku-graph:${name}"]`)?.getAttribute("content") ?? "";

/** `"site"` for the hosted page, `"file"` for the single file, and empty for the sources. */
export const EDITION = setting("edition");

/** The address of the hosted page, which ends in a slash. Empty if it is not known. */
export const HOSTED_AT = setting("hostedAt");

/** The address of the project's source. Empty if it is not known. */
export const SOURCE_AT = setting("sourceAt");

/** Has the browser keep the hosted page, so that it works offline. */
export function keepOffline() {
  if (EDITION !== "site") return;
  try {
    navigator.serviceWorker.register("service-worker.js").catch(() => undefined);
  } catch {
    // Plain HTTP, a sandboxed frame and some private windows allow none. The page still works online.
  }
}
