/** @file The help dialog, which lists the keys of the page that is showing. */

import { connectButtons } from "../core/controls.js";
import { byId, element } from "../core/dom.js";
import { SOURCE_AT } from "../core/edition.js";
import { shortcutsOf } from "./shortcuts.js";

/** @import { Pages } from "../core/page.js" */
/** @import { Store } from "../core/store.js" */

/** @type {Record<string, string>} */
const KEY_CAPS = { " ": "Space", ArrowLeft: "←", ArrowRight: "→", Escape: "Esc" };

/** @param {string} key */
function keyCap(key) {
  const name = key.length === 1 ? key.toUpperCase() : key;
  return element("kbd", {}, KEY_CAPS[key] ?? name);
}

/**
 * @param {Store} store
 * @param {Pages} pages
 */
export function connectHelp(store, pages) {
  const list = byId("keys");
  store.watch(
    (screen) => screen.view,
    (view) => {
      list.replaceChildren();
      for (const { keys, does } of shortcutsOf(store, pages[view])) {
        if (does) list.append(element("dt", {}, ...keys.map(keyCap)), element("dd", {}, does));
      }
    },
  );
  Object.assign(byId("source"), { href: SOURCE_AT, hidden: !SOURCE_AT });
  connectButtons(store, { "start-learning": { show: "learn" } });
  byId("open-about").addEventListener("click", () => byId("credits", HTMLDialogElement).showModal());
  byId("open-help").addEventListener("click", () => byId("help", HTMLDialogElement).showModal());
}
