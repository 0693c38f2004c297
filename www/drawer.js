/**
 * @file The phone layout. Elements marked `data-drawer` move into the drawer, in the order of that number,
 * and those marked `data-phone-home` into the element it names. So every control exists only once.
 */

import { byId, segments } from "./dom.js";

/** @import { Store } from "./store.js" */

/** @param {Store} store */
export function connectDrawer(store) {
  const drawer = byId("drawer", HTMLDialogElement);
  const phone = matchMedia("(max-width: 959.98px), (max-height: 499.98px)");
  const movers = [...document.querySelectorAll("[data-drawer], [data-phone-home]")]
    .sort((a, b) => Number(a.getAttribute("data-drawer")) - Number(b.getAttribute("data-drawer")))
    .map((mover) => {
      const widePlace = document.createComment("");
      mover.before(widePlace);
      return { mover, widePlace, phoneHome: byId(mover.getAttribute("data-phone-home") ?? "drawer-body") };
    });

  /** As in `styles/embed.css`: a frame has room for both panes long before the whole page does. */
  const roomyFrame = matchMedia("(min-width: 600px) and (min-height: 500px)");
  function chooseLook() {
    const isAlone = phone.matches && !(store.screen?.embed && roomyFrame.matches);
    store.send({ showGraph: [0, isAlone] });
  }
  const chooseLookInFrame = () => store.screen?.embed && roomyFrame.matches && chooseLook();
  roomyFrame.addEventListener("change", chooseLookInFrame);
  store.watch((screen) => screen.embed, chooseLookInFrame);

  function arrange() {
    for (const { mover, widePlace, phoneHome } of movers) {
      if (phone.matches) phoneHome.append(mover);
      else widePlace.after(mover);
    }
    drawer.close();
    chooseLook();
    store.send({ showGraph: [1, true] });
  }
  phone.addEventListener("change", arrange);
  arrange();

  byId("open-drawer").addEventListener("click", () => drawer.showModal());
  for (const control of document.querySelectorAll("[data-closes-drawer]")) {
    control.addEventListener(control instanceof HTMLSelectElement ? "change" : "click", () => drawer.close());
  }
  // A click on the backdrop has the dialog as its target, and lies outside it.
  drawer.addEventListener("click", (event) => {
    if (event.target === drawer && event.clientX < drawer.getBoundingClientRect().left) drawer.close();
  });

  /** @type {[string, string][]} */
  const looks = [
    ["grid", "Grid"],
    ["graph", "Graph"],
  ];
  const showLook = segments(byId("morph"), looks, (look) => store.send({ showGraph: [0, look === "graph"] }));
  store.watch((screen) => (screen.graph.inFirstPane ? "graph" : "grid"), showLook);
}
