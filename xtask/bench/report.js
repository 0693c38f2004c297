/** Summarizing measurements, and writing them as Markdown for the docs. */

/**
 * One line of a suite's table.
 *
 * @typedef {object} Row
 * @property {string} measure
 * @property {string} result
 * @property {{ text: string, met: boolean }} [target]
 */

/** @param {number[]} values */
export function median(values) {
  const sorted = [...values].sort((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
}

/**
 * A row for a quantity, judged against a bound if it has one.
 *
 * @param {string} measure
 * @param {number} value
 * @param {string} unit
 * @param {{ under: number } | { atLeast: number }} [bound]
 * @returns {Row}
 */
export function row(measure, value, unit, bound) {
  const result = `${value.toLocaleString("en-US", { maximumSignificantDigits: 3 })} ${unit}`;
  if (!bound) return { measure, result };
  const target =
    "under" in bound
      ? { text: `under ${bound.under} ${unit}`, met: value < bound.under }
      : { text: `at least ${bound.atLeast} ${unit}`, met: value >= bound.atLeast };
  return { measure, result, target };
}

/** @param {Row[]} rows */
export function table(rows) {
  const lines = rows.map(({ measure, result, target }) => {
    const verdict = target ? `${target.text}${target.met ? "" : " (**missed**)"}` : "";
    return `| ${measure} | ${result} | ${verdict} |`;
  });
  return ["| Measure | Result | Target |", "|---|--:|---|", ...lines].join("\n");
}
