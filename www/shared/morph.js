/** @file Whether the first pane shows the grid or the graph. Where it is the only pane, the user chooses. */

import { segments } from "../core/controls.js";
import { byId } from "../core/dom.js";
import { figureKeys, isEmbed } from "../core/figure.js";
import { COMPACT } from "./compact.js";

/** @import { Store } from "../core/store.js" */

/** As in `styles/embed.css`. */
const LOW = matchMedia("(min-width: 600px) and (max-height: 499.98px)");

const LOOKS = [
  { value: "grid", title: "Grid" },
  { value: "graph", title: "Graph" },
];

/** @param {Store} store */
export function connectMorph(store) {
  /**
   * @param {number} pane
   * @param {boolean} graph
   */
  function showGraph(pane, graph) {
    store.send({ stage: { showGraph: { pane, graph } } });
  }
  function fitPanes() {
    // A small frame that is wide has both panes. One with a single pane is told which by its link.
    const isAlone = COMPACT.matches && !(isEmbed() && LOW.matches);
    const { pane } = figureKeys();
    showGraph(0, pane && (isEmbed() || isAlone) ? pane === "graph" : isAlone);
    showGraph(1, true);
  }
  for (const query of [COMPACT, LOW]) query.addEventListener("change", fitPanes);
  fitPanes();

  const showLook = segments("morph", LOOKS, (look) => showGraph(0, look === "graph"));
  store.watch(
    (screen) => screen.graph.isIllustrated,
    (isIllustrated) => {
      document.body.toggleAttribute("data-illustrated", isIllustrated);
      byId("morph")
        .querySelector("[value=grid] + span")
        ?.replaceChildren(isIllustrated ? "Picture" : "Grid");
    },
  );
  store.watch(
    (screen) => screen.graph.inFirstPane,
    (isGraph) => {
      showLook(isGraph ? "graph" : "grid");
      byId("pane-0").toggleAttribute("data-graph", isGraph);
    },
  );
}
