/** @file Bringing a puzzle: the paste box, pasting anywhere, dropping a file, and opening one. */

import { byId, connectPicker, LONGEST_IN_BOX, setText } from "../core/dom.js";
import { refusalOf } from "../core/errors.js";
import { hideNotice, showNotice, withdrawNotice } from "../core/notice.js";
import { panelOf } from "../core/page.js";
import { COMPACT } from "./compact.js";
import { connectPreview } from "./preview.js";

/** @import { Intent, View } from "../pkg/sudoku_graph.js" */
/** @import { Store } from "../core/store.js" */

/**
 * @typedef {object} Brought
 * @property {string} name
 * @property {Blob} blob
 * @property {string} [text] What the box shows of it.
 */

const PASTED = "the pasted text";
/** The preview waits so long for the typing to pause. */
const TYPING_MS = 200;
const LARGEST_GAMES_FILE = 10 << 20;

function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) {
    if (dialog.id !== "failure") dialog.close();
  }
}

/**
 * A text box takes ordinary text itself, but would freeze on a whole collection.
 * @param {Event} event
 * @param {DataTransfer | null} data
 */
function isForBox({ target }, data) {
  if (!(target instanceof Element) || !target.matches("textarea, [type=text], [type=number]")) return false;
  return !data || (data.files.length === 0 && data.getData("text/plain").length < LONGEST_IN_BOX);
}

export function openPasteDialog() {
  setText(byId("paste-error"), "");
  byId("paste", HTMLDialogElement).showModal();
  // On a phone the keyboard would cover the examples.
  if (!COMPACT.matches) byId("paste-text", HTMLTextAreaElement).select();
}

/**
 * The two buttons in Open… that lead to a page that edits.
 * @param {Store} store
 * @param {View} view
 * @param {{ fresh: string, current: string }} ids To start from nothing, and from what is on screen.
 */
export function connectEditor(store, view, { fresh, current }) {
  const dialog = byId("paste", HTMLDialogElement);
  byId(fresh).addEventListener("click", () => {
    dialog.close();
    store.send({ show: view });
    store.send({ input: "clear" });
  });
  byId(current).addEventListener("click", () => {
    dialog.close();
    store.send({ takeTo: view });
  });
}

/** @param {Store} store */
export function connectImport(store) {
  const dialog = byId("paste", HTMLDialogElement);
  const text = byId("paste-text", HTMLTextAreaElement);
  const preview = connectPreview(() => read(brought ?? typed(), "preview"));
  /** @type {Brought | undefined} What was read last, as long as the dialog is about it. */
  let brought;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let typing;
  /** Counts the readings, so that a preview whose bytes come late cannot take the place of Open. */
  let readings = 0;

  /** @param {string} message */
  function complain(message) {
    if (dialog.open) return setText(byId("paste-error"), message);
    closeDialogs();
    showNotice(message);
  }

  /** Starts on a new text or file, which the choice of form for the last one says nothing about. */
  function forget() {
    clearTimeout(typing);
    brought = undefined;
    preview.reset();
  }

  /**
   * @param {Brought} input
   * @param {Intent} intent
   */
  async function read(input, intent) {
    const { name, blob } = input;
    clearTimeout(typing);
    if (store.screen?.embed || store.hasStopped) return;
    if (/^image\/|pdf$/.test(blob.type))
      return complain("Pictures and PDF files cannot be read. Type the puzzle into the grid.");
    brought = input;
    const reading = ++readings;
    try {
      // One byte past the limit is enough for the reader to refuse it.
      const bytes = new Uint8Array(await blob.slice(0, store.catalog.maxBytes + 1).arrayBuffer());
      if (brought !== input || reading !== readings) return;
      store.page.read(name, bytes, preview.options(), intent);
      store.wake();
    } catch (error) {
      complain(`Could not read ${name}. ${refusalOf(error)}`);
    }
  }

  /** @param {Brought} input */
  async function importGames({ name, blob }) {
    if (blob.size > LARGEST_GAMES_FILE)
      return complain(`The saved games in ${name} are over the limit of 10 MB.`);
    try {
      // Play makes the report, and forgets it on entering.
      store.send({ show: "play" });
      store.send({ play: { importGames: new Uint8Array(await blob.arrayBuffer()) } });
    } catch (error) {
      return complain(`Could not read ${name}. ${refusalOf(error)}`);
    }
    closeDialogs();
    const unsaved = store.page.writes().length > 0 ? " Storage is full or blocked, so keep the file." : "";
    showNotice(`${panelOf(store.page.screen(), "play")?.importReport ?? ""}${unsaved}`, "notice");
  }

  /** @returns {Brought} */
  const typed = () => ({ name: PASTED, blob: new Blob([text.value]), text: text.value });

  /** @param {Brought} input */
  function bring(input) {
    forget();
    if (dialog.open) text.value = input.text ?? "";
    read(input, dialog.open ? "preview" : "openIfClean");
  }

  /** @param {DataTransfer | null} data */
  function take(data) {
    const file = data?.files[0];
    const pasted = data?.getData("text/plain");
    if (data && data.files.length > 1) complain("Open one file at a time.");
    // A spreadsheet offers a picture of its cells beside their text.
    else if (file && !(pasted && file.type.startsWith("image/"))) bring({ name: file.name, blob: file });
    else if (pasted)
      bring({
        name: PASTED,
        blob: new Blob([pasted]),
        text: pasted.length < LONGEST_IN_BOX ? pasted : undefined,
      });
  }

  byId("open-paste").addEventListener("click", openPasteDialog);
  dialog.addEventListener("close", () => dialog.open || forget());
  text.addEventListener("paste", () => preview.unchoose());
  text.addEventListener("input", () => {
    clearTimeout(typing);
    brought = undefined;
    preview.outdate();
    setText(byId("paste-error"), "");
    if (text.value.trim()) typing = setTimeout(() => read(typed(), "preview"), TYPING_MS);
    else forget();
  });
  byId("paste-form").addEventListener("submit", (event) => {
    event.preventDefault();
    if (brought && preview.hasGames()) importGames(brought);
    else if (!preview.insistOnAnswer()) read(brought ?? typed(), "open");
  });
  connectPicker("choose-file", "file", (file) => bring({ name: file.name, blob: file }));

  document.addEventListener("paste", (event) => {
    if (isForBox(event, event.clipboardData)) return;
    // Cells from a spreadsheet come with a picture of themselves, and the box takes their text.
    if (event.target === text && event.clipboardData?.files[0]?.type.startsWith("image/")) return;
    event.preventDefault();
    take(event.clipboardData);
  });
  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", (event) => {
    if (isForBox(event, event.dataTransfer)) return;
    event.preventDefault();
    take(event.dataTransfer);
  });

  store.watch(
    (screen) => screen.isReading,
    (reading) => {
      if (reading) hideNotice();
      setText(byId("paste-error"), "");
      for (const status of document.querySelectorAll(".reading")) status.toggleAttribute("hidden", !reading);
    },
  );
  /** What was said of the puzzle that was opened last. It goes when the user moves on. */
  let told = { problems: "", place: "" };
  store.watch(
    (screen) => screen.address.place,
    (place) => place !== told.place && withdrawNotice(told.problems),
  );
  store.onNotice((notice, screen) => {
    if ((notice.kind === "preview" || notice.kind === "games") && brought) {
      if (!dialog.open) {
        closeDialogs();
        hideNotice();
        text.value = brought.text ?? "";
        dialog.showModal();
        byId("paste-open").focus();
      }
      preview.show(notice, brought.text === undefined ? brought.name : "");
    }
    if (notice.kind !== "read") return;
    const problems = notice.problems.slice(0, 3).join(" ");
    if (notice.found === 0) return complain(problems);
    closeDialogs();
    told = { problems, place: screen.address.place };
    if (problems && !notice.listed) showNotice(problems, "notice");
    else hideNotice();
  });
}
