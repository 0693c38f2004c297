/** @file The dialog that dresses a moment as a figure for a post, with the figure itself as its preview. */

import { byId, element } from "../../core/dom.js";
import { withFigureKeys } from "../../core/figure.js";

/** The width and the height of each size, as the snippet has them. */
const SIZES = { wide: ["100%", "620"], low: ["700", "400"], square: ["360", "360"] };

/**
 * Returns the function that gives the snippet, as the dialog now has it.
 * @param {() => string} link The address of the moment, for a frame.
 */
export function connectSnippet(link) {
  const dialog = byId("snippet", HTMLDialogElement);
  const preview = byId("snippet-preview");
  /** @param {string} id */
  const chosen = (id) => byId(id, HTMLSelectElement).value;

  function frame() {
    const [width, height] = SIZES[/** @type {keyof typeof SIZES} */ (chosen("snippet-size"))];
    const autoplay = byId("snippet-autoplay", HTMLInputElement).checked ? "1" : "";
    const src = withFigureKeys(link(), {
      theme: chosen("snippet-theme"),
      pane: chosen("snippet-pane"),
      autoplay,
    });
    const frame = element("iframe", { title: "Sudoku Graph", width, height, src });
    Object.assign(frame.style, { border: "0", maxWidth: "100%" });
    return frame;
  }

  /** Shows the frame at its true size, scaled down to fit. It runs this page, wherever the snippet leads. */
  function show() {
    const shown = frame();
    const [width, height] = [shown.width === "100%" ? 900 : Number(shown.width), Number(shown.height)];
    const scale = Math.min(1, preview.clientWidth / width, preview.clientHeight / height);
    shown.src = location.href.split(/[?#]/)[0] + new URL(shown.src).hash;
    Object.assign(shown.style, { width: `${width}px`, maxWidth: "none", scale });
    preview.replaceChildren(shown);
  }

  byId("open-snippet").addEventListener("click", () => {
    dialog.showModal();
    show();
  });
  dialog.addEventListener("change", show);
  dialog.addEventListener("close", () => preview.replaceChildren());
  return () => frame().outerHTML;
}
