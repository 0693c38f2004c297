/** @file The recent graphs and puzzles under Open…. */

import { byId, element, setText } from "../core/dom.js";
import { refusalOf } from "../core/errors.js";
import { recentWorks, storedWork } from "../core/works.js";

/** @import { Recent } from "../core/database.js" */
/** @import { Store } from "../core/store.js" */

const DATE = new Intl.DateTimeFormat("en-US", { dateStyle: "medium", timeStyle: "short" });

/** @param {Store} store */
export function connectRecent(store) {
  const dialog = byId("paste", HTMLDialogElement);

  /** @param {string} key */
  async function open(key) {
    const recall = await storedWork(key);
    try {
      if (recall) store.send({ recall });
      store.send({ openStored: key });
      dialog.close();
    } catch (error) {
      setText(byId("paste-error"), refusalOf(error));
    }
  }

  /** @param {Recent} work */
  function row({ key, title, names, hasLog, time }) {
    const facts = DATE.format(time) + (hasLog ? " · with your log" : "");
    const lines = [element("strong", {}, title), " ", element("span", {}, facts), " "];
    const button = element("button", { onclick: () => open(key) }, ...lines, element("span", {}, names));
    button.setAttribute("aria-current", String(key === store.screen?.work?.key));
    return element("li", {}, button);
  }

  byId("open-paste").addEventListener("click", async () => {
    const works = await recentWorks();
    byId("recent").hidden = works.length === 0;
    byId("recent-list").replaceChildren(...works.map(row));
  });
}
