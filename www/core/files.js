/** @file Making files, and handing them to the user. */

import { element } from "./dom.js";

/** @import { InternalCsv } from "../pkg/sudoku_graph.js" */

const SLICE_MS = 12;
/** Pixels of the PNG for each unit of the SVG. */
const PNG_SCALE = 2;

/**
 * Saves a file, and says so.
 * @param {string} name
 * @param {Blob} blob
 */
export function download(name, blob) {
  // Without a byte order mark, Excel garbles every name that is not ASCII.
  const file = blob.type === "text/csv" ? new Blob(["\ufeff", blob], { type: blob.type }) : blob;
  const href = URL.createObjectURL(file);
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return `Saved as ${name}.`;
}

/**
 * Paints a picture on a canvas of its own.
 * @param {Blob} svg
 * @param {number} scale
 */
export async function paintSvg(svg, scale) {
  const image = element("img", { src: URL.createObjectURL(svg) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const canvas = element("canvas", { width: image.width * scale, height: image.height * scale });
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  if (!pen) throw new Error("The browser could not make the picture.");
  pen.drawImage(image, 0, 0, canvas.width, canvas.height);
  return pen;
}

/**
 * @param {Blob} svg
 * @returns {Promise<Blob>}
 */
export async function pngFile(svg) {
  const { canvas } = await paintSvg(svg, PNG_SCALE);
  return new Promise((resolve, reject) => {
    canvas.toBlob((png) =>
      png ? resolve(png) : reject(new Error("The browser could not make the picture.")),
    );
  });
}

/**
 * Collects the slices of a CSV file without holding up the page.
 * @param {InternalCsv} csv
 * @param {() => boolean} isWanted
 * @returns {Promise<Blob | undefined>} Nothing if it stopped being wanted.
 */
export async function csvFile(csv, isWanted) {
  const parts = [];
  try {
    while (isWanted()) {
      let text = "";
      for (const deadline = performance.now() + SLICE_MS; performance.now() < deadline; ) {
        const slice = csv.slice();
        if (slice === undefined) return new Blob([...parts, text], { type: "text/csv" });
        text += slice;
      }
      parts.push(new Blob([text]));
      await new Promise((resolve) => setTimeout(resolve));
    }
    return undefined;
  } finally {
    csv.free();
  }
}
