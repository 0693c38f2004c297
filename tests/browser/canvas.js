/** Reading pixels. A spot is a square of the window, `{ x, y, reach }`: its center and half its side. */

export const GRID = "#grid-canvas";
export const GRAPH = "#graph-canvas";

/** The middle of a cell, found through the accessible grid, which must lie exactly over the drawn one. */
export async function cellSpot(page, vertex) {
  const { x, y, width, height } = await page.getByRole("gridcell").nth(vertex).boundingBox();
  return { x: x + width / 2, y: y + height / 2, reach: width * 0.25 };
}

/** A vertex of the 9×9 board in the Grid layout, which has a margin for labels and gaps between boxes. */
export async function vertexSpot(page, vertex, canvas = GRAPH) {
  const [margin, gap, pitch] = [0.058, 0.3, 0.0976];
  const along = (line) => margin + pitch * (line + 0.5 + gap * Math.floor(line / 3));
  return spotAt(page, canvas, along(vertex % 9), along(Math.floor(vertex / 9)), pitch * 0.25);
}

/** A spot given in parts of a canvas's width. By default, all of a square canvas. */
export async function spotAt(page, canvas, across = 0.5, down = 0.5, reach = 0.5) {
  const { x, y, width } = await page.locator(canvas).boundingBox();
  return { x: x + across * width, y: y + down * width, reach: reach * width };
}

/** The part of a spot that has each opaque color, by `#rrggbb`. `ink` is the mean opacity. */
export function look(page, canvas, spot) {
  return page.locator(canvas).evaluate((canvas, { x, y, reach }) => {
    const box = canvas.getBoundingClientRect();
    const [left, top, side] = [x - reach - box.x, y - reach - box.y, 2 * reach].map((length) =>
      Math.round((length * canvas.width) / box.width),
    );
    // Reading the page's own canvas again and again would change how the browser draws it.
    const copy = new OffscreenCanvas(side, side).getContext("2d");
    copy.drawImage(canvas, -left, -top);
    const { data } = copy.getImageData(0, 0, side, side);
    const parts = { ink: 0 };
    for (let at = 0; at < data.length; at += 4) {
      parts.ink += data[at + 3] / 255 / side ** 2;
      if (data[at + 3] < 255) continue;
      const color = `#${((data[at] << 16) | (data[at + 1] << 8) | data[at + 2]).toString(16).padStart(6, "0")}`;
      parts[color] = (parts[color] ?? 0) + 1 / side ** 2;
    }
    return parts;
  }, spot);
}

/** The color that fills a good part of a spot, if one does. A digit takes up some of the rest. */
export async function fillAt(page, canvas, spot) {
  const parts = await look(page, canvas, spot);
  return Object.keys(parts).find((color) => color !== "ink" && parts[color] > 0.4);
}

/** How much is drawn on a square canvas, from 0 to 1. */
export async function inkOn(page, canvas) {
  return (await look(page, canvas, await spotAt(page, canvas))).ink;
}

/** All of a canvas's pixels, as a number to compare. */
export function fingerprint(page, canvas) {
  return page
    .locator(canvas)
    .evaluate((canvas) =>
      [...canvas.toDataURL()].reduce((hash, character) => (hash * 31 + character.charCodeAt(0)) | 0, 0),
    );
}
