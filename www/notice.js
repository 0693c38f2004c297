/** @file The banner that says what went wrong. */

import { byId } from "./dom.js";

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

export function hideNotice() {
  byId("notice").hidden = true;
}
