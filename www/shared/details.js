/** @file Details: when they show, and their pseudocode and counters. */

import { byId, counterRows, element } from "../core/dom.js";
import { keepSetting, setting } from "../core/settings.js";
import { COMPACT } from "./compact.js";

/** @import { Pages } from "../core/page.js" */
/** @import { Store } from "../core/store.js" */

/**
 * @param {Store} store
 * @param {Pages} pages
 */
export function connectDetails(store, pages) {
  connectToggle(store, pages);
  const code = byId("pseudocode");
  store.watch(
    (screen) => screen.listing,
    ({ lines, current }) => {
      code.replaceChildren(...lines.map((line) => element("li", {}, line)));
      if (current !== undefined) code.children[current]?.setAttribute("aria-current", "step");
    },
  );
  store.watch(
    (screen) => screen.counters,
    (counters) => byId("counters").replaceChildren(...counterRows(counters)),
  );
}

/**
 * Details stay as the visitor left them, but open for as long as a page needs them.
 * @param {Store} store
 * @param {Pages} pages
 */
function connectToggle(store, pages) {
  const button = byId("toggle-details");
  let isWanted = setting("details") === "open";
  let isNeeded = false;

  function show() {
    document.body.toggleAttribute("data-details", isWanted || isNeeded);
    button.setAttribute("aria-expanded", String(isWanted || isNeeded));
  }

  button.addEventListener("click", () => {
    isWanted = !(isWanted || isNeeded);
    isNeeded = false;
    keepSetting("details", isWanted ? "open" : "closed");
    show();
    if (isWanted && COMPACT.matches) byId("details").scrollIntoView();
  });
  // Whoever has used them would not want them to go, as when the tree is zoomed out again.
  byId("details").addEventListener("click", () => {
    if (store.screen?.view === "solve") isWanted ||= isNeeded;
  });
  store.watch(
    (screen) => (pages[screen.view].needsDetails?.(screen) ? screen.view : undefined),
    (needing) => {
      isNeeded = needing !== undefined && !COMPACT.matches;
      show();
    },
  );
}
