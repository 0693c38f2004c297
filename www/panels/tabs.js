/** @file Switching between pages: tabs on a wide screen, a menu on a phone. */

import { byId, element, setChoices } from "../dom.js";

/** @import { Store } from "../store.js" */

/** @param {Store} store */
export function connectTabs(store) {
  const menu = byId("views", HTMLSelectElement);
  setChoices(menu, store.catalog.views);
  menu.addEventListener("change", () => store.send({ view: menu.value }));
  const tabs = store.catalog.views.map(([view, title]) =>
    element("button", { value: view, onclick: () => store.send({ view }) }, title),
  );
  byId("tabs").append(...tabs);

  store.watch(
    (screen) => screen.view,
    (view) => {
      menu.value = view;
      document.body.dataset.view = view;
      for (const tab of tabs) {
        tab.classList.toggle("primary", tab.value === view);
        if (tab.value === view) tab.setAttribute("aria-current", "page");
        else tab.removeAttribute("aria-current");
      }
      for (const part of document.querySelectorAll("[data-views]")) {
        part.toggleAttribute("hidden", !part.matches(`[data-views~="${view}"]`));
      }
    },
  );
}
