/** Expected values. None of them comes from the code under test. */

import { readFileSync } from "node:fs";

/** Paul Tol's muted set, by color. */
export const PALETTE = {
  1: "#cc6677",
  2: "#332288",
  3: "#ddcc77",
  4: "#117733",
  5: "#88ccee",
  6: "#882255",
  7: "#44aa99",
  8: "#999933",
  9: "#aa4499",
};

/** The last cell has no free color, so plain backtracking tries every way to fill the rest, without end. */
export const ENDLESS = "912345678.".padStart(81, ".");

/** The color of each cell in a line such as `4.5A`; 0 for a blank. */
export const colorsOf = (line) => [...line].map((cell) => (cell === "." ? 0 : Number.parseInt(cell, 36)));

/** The rows of `reference-steps.tsv`. */
export const RUNS = readFileSync(new URL("../fixtures/reference-steps.tsv", import.meta.url), "utf8")
  .trim()
  .split(/\r?\n/)
  .slice(1)
  .map((line) => {
    const [name, puzzle, algorithm, tie, colorings, uncolorings, interchanges, , firstSteps, finalColors] =
      line.split("\t");
    return {
      name,
      puzzle,
      algorithm,
      tieBreak: tie === "-" ? undefined : tie,
      colorings: Number(colorings),
      uncolorings: Number(uncolorings),
      steps: Number(colorings) + Number(uncolorings) + Number(interchanges),
      firstSteps: firstSteps.split(" ").map(readStep),
      finalColors: colorsOf(finalColors),
    };
  });

/** `+79:8` is "vertex 79 takes color 8". */
function readStep(text) {
  const [vertex, color] = text.slice(1).split(":").map(Number);
  return { kind: text.startsWith("+") ? "color" : "uncolor", vertex, color };
}

export function reference(name, algorithm = "dsatur", tieBreak = "degree") {
  return RUNS.find(
    (run) => run.name === name && run.algorithm === algorithm && (run.tieBreak ?? tieBreak) === tieBreak,
  );
}

export const TEXTBOOK = reference("textbook");
export const INKALA = reference("inkala");
