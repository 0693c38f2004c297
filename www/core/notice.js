/** @file The banner that says what went wrong. */

import { byId } from "./dom.js";

/** @import { Store } from "./store.js" */

byId("close-notice").addEventListener("click", hideNotice);

/**
 * @param {string} message
 * @param {"error" | "notice"} severity
 */
export function showNotice(message, severity = "error") {
  byId("notice").dataset.severity = severity;
  byId("notice").hidden = false;
  byId("notice-text").textContent = message;
}

/**
 * Shows warnings. An error is about the moment at which it came, so it goes when the user moves on to another
 * puzzle or page.
 * @param {Store} store
 */
export function connectNotice(store) {
  store.onNotice((notice) => {
    if (notice.kind === "warning") showNotice(notice.message, "notice");
  });
  let isFirst = true;
  store.watch(
    (screen) => [screen.view, screen.work?.key],
    () => {
      if (!isFirst && byId("notice").dataset.severity === "error") hideNotice();
      isFirst = false;
    },
  );
}

/**
 * Hides a message that is no longer true, unless another has taken its place.
 * @param {string} message
 */
export function withdrawNotice(message) {
  if (byId("notice-text").textContent === message) hideNotice();
}

export function hideNotice() {
  byId("notice").hidden = true;
}
