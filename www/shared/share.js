/** @file The Share dialog: copying and saving. */

import { connectCommands } from "../core/commands.js";
import { byId, element, setText } from "../core/dom.js";
import { EDITION, HOSTED_AT } from "../core/edition.js";
import { csvFile, download, pngFile } from "../core/files.js";
import { isBare } from "./bare.js";
import { connectClip } from "./share/clip.js";
import { pictureFile } from "./share/picture.js";
import { connectSnippet } from "./share/snippet.js";

/** @import { Pages } from "../core/page.js" */
/** @import { Store } from "../core/store.js" */

const SINGLE_FILE = "sudoku-graph.html";
/** The page that links lead to. A file on this disk is of no use to others, so its links lead to the hosted page. */
const HOME = (location.protocol === "file:" && HOSTED_AT) || location.href.split(/[?#]/)[0];
const ONLY_HERE =
  "The link leads to this file, so it is good as a bookmark on this computer. Others can open it by pasting it into their own Sudoku Graph.";

async function saveApp() {
  const response = await fetch(SINGLE_FILE).catch(() => undefined);
  if (!response?.ok) throw new Error("The file did not arrive. Check your connection and try again.");
  return `${download(SINGLE_FILE, await response.blob())} A double click opens it, with no connection.`;
}

/**
 * @param {Store} store
 * @param {Pages} pages
 */
export function connectShare(store, pages) {
  const dialog = byId("share", HTMLDialogElement);
  const output = byId("share-text", HTMLTextAreaElement);
  const first = byId("csv-first", HTMLInputElement);
  const last = byId("csv-last", HTMLInputElement);

  /** @param {"fullLink" | "embedLink"} kind */
  const link = (kind) => new URL(`#${store.page.export(kind)}`, HOME).href;
  const snippet = connectSnippet(() => link("embedLink"));
  const svg = () => pictureFile(store, pages);
  const saveClip = connectClip(store, pages);

  /** @type {string[]} What the link lacks. */
  let leftOut = [];
  const copiedLink = () => (leftOut.length > 0 ? "Copied. See the note at the top." : "Copied.");

  /** @param {string} text */
  async function copy(text, success = "Copied.") {
    output.value = text;
    try {
      await navigator.clipboard.writeText(text);
      return success;
    } catch {
      output.select();
      return "The browser did not allow copying. The text is selected above: copy it yourself.";
    }
  }

  /** @returns {[number, number]} */
  function range() {
    if (!first.validity.valid || !last.validity.valid) throw new Error("Steps are whole numbers from 1.");
    return [first.valueAsNumber, last.valueAsNumber];
  }

  async function saveSteps() {
    const file = await csvFile(store.page.csv(...range()), () => dialog.open);
    return file ? download("sudoku-steps.csv", file) : "";
  }

  connectCommands("share-status", {
    "copy-link": () => copy(link("fullLink"), copiedLink()),
    "copy-line": () => copy(store.page.export("line")),
    "copy-grid": () => copy(store.page.export("grid")),
    "copy-embed": () => {
      const text = snippet();
      byId("snippet", HTMLDialogElement).close();
      return copy(text, copiedLink());
    },
    "save-png": async () => download("sudoku-graph.png", await pngFile(await svg())),
    "save-svg": async () => download("sudoku-graph.svg", await svg()),
    "save-dimacs": () =>
      download(
        isBare(store.screen) ? "graph.col" : "sudoku.col",
        new Blob([store.page.export("dimacs")], { type: "text/plain" }),
      ),
    "save-csv": saveSteps,
    "save-clip": () => saveClip(...range()),
    "save-app": saveApp,
  });
  byId("save-app").hidden = EDITION !== "site";

  byId("open-share").addEventListener("click", () => {
    store.send("rest");
    const { transport, hasCsv, address } = store.page.screen();
    const length = transport?.length ?? 0;
    leftOut = HOME.startsWith("file:") ? [ONLY_HERE, ...address.leftOut] : address.leftOut;
    byId("csv").hidden = length === 0;
    byId("save-csv").hidden = !hasCsv;
    byId("left-out").replaceChildren(...leftOut.map((sentence) => element("li", {}, sentence)));
    byId("left-out").hidden = leftOut.length === 0;
    first.value = "1";
    last.value = String(Math.min(length, store.catalog.maxCsvSteps));
    output.value = link("fullLink");
    setText(byId("share-status"), "");
    dialog.showModal();
  });
}
