/** @file A table of results as a line chart: a line for each column, named at its end. */

import { FONT, paragraph, plain, shape } from "../core/svg.js";

/** @import { Place } from "../core/svg.js" */
/** @import { Chart } from "../pkg/sudoku_graph.js" */

const SIZE = 12;
const HEIGHT = 230;
const MARGINS = { top: 10, bottom: 38 };
/** The least room for a number under the chart, and the room between a line's end and its name. */
const TICK_ROOM = 22;
const LEADER = 14;
const ROLES = ["row", "column", "extra", "heat", "text"];
/** Dashes tell apart the lines that share a color, or that run together. */
const DASHES = ["none", "7 3", "2 3"];

/**
 * @param {Chart} chart Its first column holds numbers of clues, in ascending order.
 * @param {Place} place
 * @param {(role: string) => string} ink
 */
export function plot({ rows: [head, ...body], axis }, place, ink) {
  const left = place.x + 0.75 * SIZE * Math.max(...axis.map(({ length }) => length)) + 8;
  const namesWidth = Math.min(170, place.width * 0.33);
  const right = place.x + place.width - namesWidth - LEADER;
  const names = head.slice(1).map(({ text }, line) => {
    const color = ink(ROLES[line % ROLES.length]);
    return {
      color,
      ...paragraph(plain(text), { x: right + LEADER, y: 0, width: namesWidth }, { size: SIZE, color }),
    };
  });
  const top = place.y + MARGINS.top;
  const bottom =
    top +
    Math.max(
      HEIGHT,
      names.reduce((sum, { height }) => sum + height, 0),
    );
  const clues = body.map(([{ text }]) => Number(text));
  const span = clues[clues.length - 1] - clues[0];
  const xs = clues.map((count) =>
    span ? left + 6 + ((right - left - 6) * (count - clues[0])) / span : right,
  );
  const y = (/** @type {number} */ level) => bottom - (bottom - top) * level;
  /** @type {(text: string, x: number, y: number, anchor: string) => SVGElement} */
  const label = (text, x, y, anchor) =>
    shape("text", { x, y, "text-anchor": anchor, "font-size": SIZE, fill: ink("muted") }, text);

  const node = shape("g", { "font-family": FONT });
  for (const [index, text] of axis.entries()) {
    const at = y(index / (axis.length - 1));
    node.append(
      shape("path", { d: `M${left} ${at}H${right}`, stroke: ink("line") }),
      label(text, left - 6, at + 4, "end"),
    );
  }
  let latest = -Infinity;
  for (const [index, x] of xs.entries()) {
    if (x - latest < TICK_ROOM) continue;
    node.append(label(String(clues[index]), x, bottom + 17, "middle"));
    latest = x;
  }
  node.append(label("Clues", (left + right) / 2, bottom + 33, "middle"));

  const lines = names.map((_, line) => body.map((row) => y(row[line + 1].bar ?? 0)));
  const ends = lines.map((ys) => ys[ys.length - 1]);
  // Down from the upper edge, and then back up from the lower one.
  const lowered = stacked(ends, names, place.y);
  const middles = stacked(
    lowered.map((middle) => -middle),
    names,
    -bottom - MARGINS.bottom,
  ).map((middle) => -middle);
  for (const [line, { color, node: name, height }] of names.entries()) {
    const middle = middles[line];
    const points = xs.map((x, index) => `${x},${lines[line][index]}`).join(" ");
    name.setAttribute("transform", `translate(0 ${middle - height / 2})`);
    node.append(
      shape("polyline", {
        points,
        fill: "none",
        stroke: color,
        "stroke-width": 2,
        "stroke-dasharray": DASHES[line % DASHES.length],
      }),
      ...xs.map((x, index) => {
        const at = lines[line][index];
        // All that is known of a figure with an alarm is that it lies higher.
        return body[index][line + 1].alarm
          ? shape("path", { d: `M${x} ${at - 7}l5.5 10h-11z`, fill: ink("page"), stroke: color })
          : shape("circle", { cx: x, cy: at, r: 2.5, fill: color });
      }),
      shape("path", {
        d: `M${right} ${ends[line]}L${right + LEADER - 3} ${middle}`,
        stroke: color,
        opacity: 0.6,
      }),
      name,
    );
  }
  return { node, height: bottom + MARGINS.bottom - place.y };
}

/**
 * The middle of each name: at the height that it `wishes`, or as far below as it takes to clear those above.
 * @param {number[]} wishes
 * @param {{ height: number }[]} names
 * @param {number} top
 */
function stacked(wishes, names, top) {
  const middles = [...wishes];
  let floor = top;
  for (const index of [...wishes.keys()].sort((a, b) => wishes[a] - wishes[b])) {
    middles[index] = Math.max(wishes[index], floor + names[index].height / 2);
    floor = middles[index] + names[index].height / 2;
  }
  return middles;
}
