/** @file The first rows of a table in Open…, and the controls that say what a row is. */

import { byId, element, setText } from "../core/dom.js";

/** @import { Format, ReadOptions, Sample } from "../pkg/sudoku_graph.js" */

/** @type {Partial<Record<Format, string>>} Where a row is about one of its columns, the words for that. */
const HEADS = { groups: "The person is in", adjacency: "The thing is in" };
const ROWS_UNDER_HEADER = 4;

/** @param {() => void} onAnswer Called whenever the answer changes. */
export function connectQuestion(onAnswer) {
  const panel = byId("asking");
  const meanings = byId("row-meanings");
  const radios = [...meanings.querySelectorAll("input")];
  const header = byId("has-header", HTMLInputElement);
  const head = byId("head-column", HTMLSelectElement);
  const split = byId("list-split", HTMLInputElement);
  /** @type {Sample | undefined} */
  let sample;
  /** @type {boolean[]} Whether each column is used. */
  let used = [];
  let isTouched = false;
  let isOutdated = false;

  const format = () => /** @type {Format | undefined} */ (radios.find((radio) => radio.checked)?.value);

  /** The columns in use, with the one first that a row is about. */
  function columns() {
    const places = used.flatMap((isUsed, place) => (isUsed ? [place] : []));
    const first = HEADS[format() ?? "edges"] ? Number(head.value) : places[0];
    return [...places.filter((place) => place === first), ...places.filter((place) => place !== first)];
  }

  /** @param {number} place */
  const title = (place) =>
    (header.checked && sample?.rows[sample.headerRow]?.[place]) || `Column ${place + 1}`;

  /**
   * Sets the controls as the reader has read the table, or would suggest.
   * @param {Sample} table
   */
  function suggest({ options, columnCount, isQuestion }) {
    const places = options.columns ?? [];
    used = Array.from({ length: columnCount }, (_, place) => places.length === 0 || places.includes(place));
    header.checked = options.header ?? false;
    split.value = options.split ?? "";
    head.replaceChildren(new Option("", String(places[0] ?? 0)));
    const isLikely = (/** @type {HTMLInputElement} */ radio) => radio.value === options.format;
    for (const radio of [...radios.filter(isLikely), ...radios.filter((radio) => !isLikely(radio))]) {
      radio.checked = isLikely(radio) && !isQuestion;
      meanings.append(radio.parentElement ?? radio);
    }
  }

  /**
   * @param {number} place
   * @param {boolean} isOnly Whether it is the only column in use, which must stay.
   */
  function heading(place, isOnly) {
    const box = element("input", { type: "checkbox", checked: used[place], id: `column-${place}` });
    box.addEventListener("click", (event) => {
      if (isOnly) event.preventDefault();
      else used[place] = box.checked;
    });
    return element("th", { scope: "col" }, element("label", {}, box, element("bdi", {}, title(place))));
  }

  function draw() {
    if (!sample) return;
    const { rows, headerRow, rowCount, columnCount } = sample;
    const focused = document.activeElement?.id;
    const places = Array.from({ length: Math.max(...rows.map((row) => row.length)) }, (_, place) => place);
    const inUse = used.flatMap((isUsed, place) => (isUsed ? [place] : []));
    const first = header.checked ? headerRow + 1 : 0;
    const shown = rows.slice(first, first + ROWS_UNDER_HEADER);
    const cells = (/** @type {string[]} */ row) =>
      places.map((place) =>
        element("td", { className: used[place] ? "" : "unused" }, element("bdi", {}, row[place] ?? "")),
      );
    const headings = places.map((place) => heading(place, inUse.length === 1 && used[place]));
    byId("sample")
      .querySelector("table")
      ?.replaceChildren(
        element("thead", {}, element("tr", {}, ...headings)),
        element("tbody", {}, ...shown.map((row) => element("tr", {}, ...cells(row)))),
      );
    if (focused?.startsWith("column-")) document.getElementById(focused)?.focus();

    const count = rowCount - first;
    const more =
      count > shown.length ? `The first ${shown.length} of ${count.toLocaleString("en-US")} rows. ` : "";
    const wider = columnCount > places.length ? `The widest row has ${columnCount} cells. ` : "";
    setText(byId("sample-size"), `${more}${wider}Only ticked columns count.`);

    const chosen = inUse.includes(Number(head.value)) ? Number(head.value) : inUse[0];
    const offered = inUse.filter((place) => place < places.length);
    head.replaceChildren(
      ...offered.map((place) => new Option(title(place), String(place), false, place === chosen)),
    );
    const words = HEADS[format() ?? "edges"];
    byId("head-choice").hidden = !words;
    setText(byId("head-label"), words ?? "");
  }

  panel.addEventListener("input", () => {
    isTouched = true;
    draw();
    if (format()) onAnswer();
  });

  return {
    /** @returns {ReadOptions | undefined} Nothing until the user has had a say. */
    answer() {
      if (!isTouched || !format()) return undefined;
      const places = columns();
      const areAll = places.length === used.length && places[0] === 0;
      return {
        format: format(),
        header: header.checked,
        columns: areAll ? [] : places,
        split: split.value || undefined,
      };
    },

    forget() {
      isTouched = false;
    },

    outdate() {
      isOutdated = true;
    },

    /** Points to the question if it is still open, and tells whether it is. */
    insist() {
      if (!sample || isOutdated || format()) return false;
      setText(byId("paste-error"), "First choose what one row of the table is.");
      meanings.querySelector("input")?.focus();
      return true;
    },

    /** @param {Sample | undefined} table */
    show(table) {
      if (table?.columnCount !== sample?.columnCount) isTouched = false;
      sample = table;
      isOutdated = false;
      panel.hidden = !table;
      if (table && !isTouched) suggest(table);
      draw();
    },
  };
}
