/** @file Hands the canvases to the painter, again whenever their size, pixel ratio, theme or font changes. */

import { byId } from "./dom.js";

/** @import { Canvas } from "../pkg/sudoku_graph.js" */
/** @import { Store } from "./store.js" */

/** @type {{ canvas: Canvas, id: string }[]} */
const CANVASES = [
  { canvas: "firstPane", id: "grid-canvas" },
  { canvas: "secondPane", id: "graph-canvas" },
  { canvas: "scrubber", id: "curve" },
  { canvas: "tree", id: "tree" },
  { canvas: "chart", id: "chart" },
  { canvas: "preview", id: "preview-picture" },
];

export const REDUCED_MOTION = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {Store} store */
export function connectCanvases(store) {
  function attach(canvases = CANVASES) {
    if (store.hasStopped) return;
    for (const { canvas, id } of canvases) {
      const element = byId(id, HTMLCanvasElement);
      const { width, height } = element.getBoundingClientRect();
      store.page.attach(canvas, element, width, height, devicePixelRatio);
    }
    // Resizing clears a canvas, so waiting for the next frame would flash.
    store.page.paint(0);
    store.wake();
  }

  const attachAll = () => attach();

  function watchPixelRatio() {
    const changed = () => {
      attach();
      watchPixelRatio();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", changed, { once: true });
  }

  const observer = new ResizeObserver((resized) =>
    // The others keep their pixels: a large graph takes most of a frame to paint.
    attach(CANVASES.filter(({ id }) => resized.some(({ target }) => target.id === id))),
  );
  for (const { id } of CANVASES) {
    observer.observe(byId(id));
    // A browser that runs short of graphics memory takes the pixels, and later hands back a blank canvas.
    byId(id).addEventListener("contextrestored", attachAll);
  }
  // The observer first reports after the first frame, which already needs the sizes and the theme.
  attach();
  // Unlike the text around it, a canvas keeps the stand-in for a font that arrives late.
  document.fonts.ready.then(attachAll);
  watchPixelRatio();
  matchMedia("(forced-colors: active)").addEventListener("change", attachAll);
  new MutationObserver(attachAll).observe(document.documentElement, { attributeFilter: ["data-theme"] });

  const tellMotion = () => store.send({ reduceMotion: REDUCED_MOTION.matches });
  REDUCED_MOTION.addEventListener("change", tellMotion);
  tellMotion();
}
