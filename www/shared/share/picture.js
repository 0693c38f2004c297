/** @file What is on screen, with a caption, as one picture. Files, clips and paper are all made from it. */

import { byId } from "../../core/dom.js";
import { FONT, fitted, paragraph, parseSvg, plain, shape } from "../../core/svg.js";
import { plot } from "../plot.js";
import { table } from "./table.js";

/** @import { Exhibit, Figure, Pages } from "../../core/page.js" */
/** @import { Store } from "../../core/store.js" */
/** @import { Screen } from "../../pkg/sudoku_graph.js" */

/** The side of a figure, and the space around it. */
const SIDE = 600;
const GAP = 20;
/** Each text has a set height, so that all steps of a run make pictures of one size. */
const HEIGHTS = { heading: 28, note: 84, sentence: 72, source: 36 };

/** @type {Promise<string> | undefined} */
let typeface;

/**
 * The picture, in the theme that is in force at an element.
 * @param {Store} store
 * @param {Pages} pages
 * @param {Element} themed
 */
export function picture(store, pages, themed) {
  const screen = store.page.screen();
  const usual = usualExhibit(screen);
  const { title, figures, charts } = pages[screen.view].exhibit?.(usual, screen) ?? usual;
  if (figures.length + charts.length === 0) throw new Error("There is nothing to show yet.");
  const theme = getComputedStyle(themed);
  const ink = (/** @type {string} */ role) => theme.getPropertyValue(`--${role}`).trim();
  const width = (figures.length || 2) * (SIDE + GAP) + GAP;
  const across = { x: GAP, width: width - 2 * GAP };

  const nodes = figures.map((figure, index) => {
    const drawing = parseSvg(store.page.svg(figure.canvas, themed));
    const transform = `translate(${GAP + index * (SIDE + GAP)} ${GAP})`;
    return shape("g", { transform }, ...frame(drawing, figure, ink));
  });
  let y = GAP;
  if (figures.length > 0) y += HEIGHTS.heading + SIDE + GAP / 2;
  if (figures.some(({ note }) => note)) y += HEIGHTS.note;
  for (const chart of charts) {
    if (chart.axis.length > 0) {
      const caption = paragraph(
        plain(chart.caption, true),
        { ...across, y },
        { size: 17, color: ink("text") },
      );
      nodes.push(caption.node);
      y += caption.height;
    }
    const { node, height } = (chart.axis.length > 0 ? plot : table)(chart, { ...across, y }, ink);
    nodes.push(node);
    y += height + GAP;
  }

  const { transport } = screen;
  const step = transport?.length ? `Step ${transport.stepText} of ${transport.lengthText}` : "";
  const source = [title, step].filter(Boolean).join(" · ");
  const large = { size: 21, color: ink("text"), isCentered: true };
  const small = { size: 15, color: ink("muted"), isCentered: true };
  nodes.push(fitted(screen.story.sentence, { ...across, y, height: HEIGHTS.sentence }, large));
  y += HEIGHTS.sentence;
  nodes.push(fitted(plain(source), { ...across, y, height: HEIGHTS.source }, small));
  const height = Math.ceil(y + HEIGHTS.source);

  return shape(
    "svg",
    { width, height, viewBox: `0 0 ${width} ${height}`, "font-family": FONT },
    shape("title", {}, source),
    shape("rect", { width, height, fill: ink("page") }),
    ...nodes,
  );
}

/**
 * The same in the screen's theme, as a file that carries its typeface.
 * @param {Store} store
 * @param {Pages} pages
 */
export async function pictureFile(store, pages) {
  const svg = picture(store, pages, document.body);
  typeface ??= loadTypeface();
  svg.append(shape("style", {}, await typeface));
  return new Blob([new XMLSerializer().serializeToString(svg)], { type: "image/svg+xml" });
}

/** The rule that embeds Inter, or none if that cannot be had, as the page then does without it too. */
async function loadTypeface() {
  const response = await fetch(new URL("../../fonts/inter.woff2", import.meta.url)).catch(() => undefined);
  if (!response?.ok) return "";
  const bytes = new Uint8Array(await response.arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `@font-face { font-family: Inter; font-weight: 100 900; src: url(data:font/woff2;base64,${base64}) }`;
}

/**
 * The panes that are showing.
 * @param {Screen} screen
 * @returns {Exhibit}
 */
function usualExhibit({ title, puzzle, graph }) {
  /** @type {Figure[]} */
  const figures = [];
  if (byId("grid-canvas").clientWidth > 0)
    figures.push({ canvas: "firstPane", heading: plain(puzzle.facts.text) });
  if (byId("graph-canvas").clientWidth > 0) figures.push({ canvas: "secondPane", heading: graph.caption });
  return { title, figures, charts: [] };
}

/**
 * A drawing between its heading and its note.
 * @param {Element} drawing
 * @param {Figure} figure
 * @param {(role: string) => string} ink
 */
function frame(drawing, { heading, note = [] }, ink) {
  for (const [name, value] of Object.entries({ y: HEIGHTS.heading, width: SIDE, height: SIDE })) {
    drawing.setAttribute(name, String(value));
  }
  const above = { x: 0, y: 0, width: SIDE, height: HEIGHTS.heading };
  const below = { x: 0, y: HEIGHTS.heading + SIDE + GAP / 2, width: SIDE, height: HEIGHTS.note };
  const style = { size: 16, color: ink("text"), isCentered: true };
  return [fitted(heading, above, style), drawing, fitted(note, below, style)];
}
