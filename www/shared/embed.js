/** @file The page in a frame on another site. */

import { REDUCED_MOTION } from "../core/canvases.js";
import { byId } from "../core/dom.js";
import { figureKeys } from "../core/figure.js";
import { isBare } from "./bare.js";

/** @import { Store } from "../core/store.js" */

/** So much of the page must be in view before it plays by itself. */
const IN_VIEW = 0.6;

/** @param {Store} store */
export function connectEmbed(store) {
  store.watch(
    (screen) => (screen.embed ? screen.address.fragment : undefined),
    (_, { embed }) => {
      document.body.toggleAttribute("data-embed", embed);
      if (embed) byId("full-page", HTMLAnchorElement).href = `#${store.page.export("fullLink")}`;
    },
  );
  connectPane(store);
  connectAutoplay(store);
}

/**
 * A frame shows the one pane that its link asks for. Learn and Compare have their own switch for that.
 * @param {Store} store
 */
function connectPane(store) {
  store.watch(
    (screen) => ({
      pane: screen.embed ? figureKeys().pane : undefined,
      view: screen.view,
      // Such a graph has no second picture, and a frame no room for words in its place.
      isOnlyGraph: screen.embed && isBare(screen) && !screen.graph.isIllustrated,
    }),
    ({ pane, view, isOnlyGraph }) => {
      document.body.toggleAttribute(
        "data-one-pane",
        (isOnlyGraph || pane !== undefined) && view !== "compare",
      );
      if (!pane) return;
      const graph = pane === "graph";
      if (view === "learn") store.send({ learn: { asGraph: graph } });
      else if (view === "compare") store.send({ compare: { asGraphs: graph } });
      else store.send({ stage: { showGraph: { pane: 0, graph } } });
    },
  );
}

/**
 * Runs once, when the page has come into view and has reached its step.
 * @param {Store} store
 */
function connectAutoplay(store) {
  let isDue = Boolean(figureKeys().autoplay) && !REDUCED_MOTION.matches;
  let isInView = false;
  function play() {
    const transport = store.screen?.transport;
    if (!isDue || !isInView || !transport?.length || transport.running) return;
    isDue = false;
    store.send({ move: "runOrPause" });
  }
  // In a frame, this tells how much of it the other site's window shows.
  const observer = new IntersectionObserver(
    (entries) => {
      isInView = (entries.at(-1)?.intersectionRatio ?? 0) >= IN_VIEW;
      play();
    },
    { threshold: IN_VIEW },
  );
  observer.observe(document.body);
  store.watch((screen) => isDue && screen.transport, play);
  // A reader who has taken the controls keeps them.
  for (const type of ["pointerdown", "keydown"]) {
    document.addEventListener(type, () => {
      isDue = false;
    });
  }
}
