/** @file Writes frames as a GIF. The library behind it is loaded for the first one. */

/** The palette's last entry is kept for "as in the frame before". */
const UNCHANGED = 255;
const EXACT_COLORS = 32;
/** How a GIF says that a frame stays under the next. */
const KEEP = 1;

/**
 * The places at which two frames differ. The first always counts, since a palette cannot be made of nothing.
 * @param {Uint32Array | undefined} before
 * @param {Uint32Array} after
 */
function changes(before, after) {
  const places = new Uint32Array(after.length);
  let count = 1;
  for (let place = 1; place < after.length; place++) {
    if (!before || before[place] !== after[place]) places[count++] = place;
  }
  return places.subarray(0, count);
}

/**
 * The colors of flat areas, each with its entry in the palette. If those were only approached, whatever has left
 * an area would stay as a ghost.
 * @param {Uint32Array} colors
 */
function commonest(colors) {
  /** @type {Map<number, number>} */
  const counts = new Map();
  for (const color of colors) counts.set(color, (counts.get(color) ?? 0) + 1);
  const ranked = [...counts].sort(([, a], [, b]) => b - a).slice(0, EXACT_COLORS);
  return new Map(ranked.map(([color], entry) => [color, entry]));
}

/** @param {number} pixel */
const rgbOf = (pixel) => [...new Uint8Array(Uint32Array.of(pixel).buffer, 0, 3)];

export async function startGif() {
  const { GIFEncoder, quantize, applyPalette } = await import("gifenc").catch(() => {
    throw new Error("The part that makes clips did not load. Check your connection and reload the page.");
  });
  const encoder = GIFEncoder();
  /** @type {Uint32Array | undefined} */
  let before;
  return {
    /**
     * Only the pixels that have changed are written, with a palette of their own.
     * @param {ImageData} image
     * @param {number} delay How many milliseconds it shows.
     */
    add({ data, width, height }, delay) {
      const pixels = new Uint32Array(data.buffer);
      if (before && before.length !== pixels.length) throw new Error("The window changed shape. Try again.");
      const places = changes(before, pixels);
      const colors = places.map((place) => pixels[place]);
      const bytes = new Uint8Array(colors.buffer);
      const exact = commonest(colors);
      const palette = [...[...exact.keys()].map(rgbOf), ...quantize(bytes, UNCHANGED - exact.size)];
      const nearest = applyPalette(bytes, palette);
      const frame = new Uint8Array(pixels.length).fill(UNCHANGED);
      for (let index = 0; index < places.length; index++) {
        frame[places[index]] = exact.get(colors[index]) ?? nearest[index];
      }
      encoder.writeFrame(frame, width, height, {
        palette: Array.from({ length: UNCHANGED + 1 }, (_, entry) => palette[entry] ?? [0, 0, 0]),
        delay,
        transparent: before !== undefined,
        transparentIndex: UNCHANGED,
        dispose: KEEP,
      });
      before = pixels;
    },

    finish() {
      encoder.finish();
      return new Blob([encoder.bytes()], { type: "image/gif" });
    },
  };
}
