/** @file The frame loop around the page's state, which lives in Rust. It sleeps when nothing moves. */

import { InternalPage } from "../pkg/sudoku_graph.js";
import { panelOf } from "./page.js";

/** @import { Action, Notice, Panel, Screen } from "../pkg/sudoku_graph.js" */
/** @import { PanelOf } from "./page.js" */

/** How much of a frame may go to running algorithms. The rest is for painting, which comes first. */
const WORK_MS = { least: 1.5, most: 7 };
/** While nothing moves, longer work gets every other frame to itself. Setting up a large graph cannot be cut short. */
const LONG_WORK_MS = 10;
const FRAME_MS = 1000 / 60;
/** Text that changes more often cannot be read, and its layout would take a third of each frame. */
const PANELS_MS = 100;
/** After a stall, such as a hidden tab, the run carries on rather than leaping ahead. */
const LONGEST_FRAME_MS = 100;

/**
 * A function that passes a part of the screen on to `show`, unless it is the same as the last.
 * @template T
 * @param {(part: T, screen: Screen) => void} show
 * @returns {typeof show}
 */
function whenChanged(show) {
  let shown = "";
  return (part, screen) => {
    const key = JSON.stringify([part]);
    if (key === shown) return;
    shown = key;
    show(part, screen);
  };
}

/**
 * One broken panel must not hold up the others, least of all the address.
 * @param {() => void} update
 */
function isolated(update) {
  try {
    update();
  } catch (error) {
    reportError(error);
  }
}

export class Store {
  page = new InternalPage();
  catalog = InternalPage.catalog();
  /** @type {Screen | undefined} As of the last frame. */
  screen;
  /** @type {((screen: Screen) => void)[]} */
  #watchers = [];
  /** @type {((notice: Notice, screen: Screen) => void)[]} */
  #onNotice = [];
  /** @type {(() => void)[]} */
  #afterAction = [];
  /** @type {(() => void)[]} */
  #beforeReload = [];
  #hasStopped = false;
  /** @type {number | undefined} When the last frame began; undefined while asleep. */
  #lastFrame;
  #scheduled = false;
  #workMs = 3;
  #paintMs = 0;
  /** When the panels were last brought up to date. An action makes them due at once. */
  #lastScreen = -Infinity;
  /** Whether the last frame had motion to keep smooth. */
  #moving = true;
  /** Whether the last frame left the picture and the panels to this one. */
  #hasPutOff = false;

  /**
   * Carries out an action, or throws and changes nothing.
   * @param {Action} action
   */
  send(action) {
    if (this.#hasStopped) return;
    this.page.act(action);
    this.#lastScreen = -Infinity;
    this.wake();
    for (const listener of this.#afterAction) listener();
  }

  /** @param {() => void} listener */
  afterEachAction(listener) {
    this.#afterAction.push(listener);
  }

  /** @param {() => void} listener */
  beforeReload(listener) {
    this.#beforeReload.push(listener);
  }

  /** Loads the page anew, at the moment that it last showed. */
  reload() {
    for (const listener of this.#beforeReload) listener();
    location.reload();
  }

  /** The vertex that is selected now. Two keys can come within one frame, and `screen` knows of neither. */
  get selected() {
    return this.#hasStopped ? undefined : this.page.screen().selected;
  }

  /** Whether the state is lost, so that only a reload helps. */
  get hasStopped() {
    return this.#hasStopped;
  }

  /** Stops for good if a failure has cut a call into Rust short. The state then refuses every later call. */
  stopIfBroken() {
    if (this.#hasStopped) return;
    try {
      this.page.tick(0);
    } catch {
      this.#hasStopped = true;
    }
  }

  /**
   * Calls `show` with a part of the screen, whenever that part has changed.
   * @template T
   * @param {(screen: Screen) => T} pick
   * @param {(part: T, screen: Screen) => void} show
   */
  watch(pick, show) {
    const update = whenChanged(show);
    this.#watchers.push((screen) => update(pick(screen), screen));
  }

  /**
   * The same for a part of a page's panel. While another page shows, it counts as unchanged.
   * @template {Panel["page"]} Name
   * @template T
   * @param {Name} page
   * @param {(panel: PanelOf<Name>, screen: Screen) => T} pick
   * @param {(part: T, screen: Screen) => void} show
   */
  watchPanel(page, pick, show) {
    const update = whenChanged(show);
    this.#watchers.push((screen) => {
      const panel = panelOf(screen, page);
      if (panel) update(pick(panel, screen), screen);
    });
  }

  /**
   * Calls `listener` once for each thing that happens, after the panels have shown its outcome.
   * @param {(notice: Notice, screen: Screen) => void} listener
   */
  onNotice(listener) {
    this.#onNotice.push(listener);
  }

  /** Asks for a frame. */
  wake() {
    if (this.#scheduled || this.#hasStopped) return;
    this.#scheduled = true;
    document.body.toggleAttribute("data-awake", true);
    requestAnimationFrame((now) => this.#frame(now));
  }

  /** @param {number} now */
  #frame(now) {
    this.#scheduled = false;
    try {
      if (!this.#hasStopped) this.#advance(now);
    } finally {
      this.#lastFrame = this.#scheduled ? now : undefined;
      document.body.toggleAttribute("data-awake", this.#scheduled);
    }
  }

  /** @param {number} now */
  #advance(now) {
    const sinceLastFrame = this.#lastFrame === undefined ? FRAME_MS : now - this.#lastFrame;
    const elapsed = Math.min(sinceLastFrame, LONGEST_FRAME_MS);
    this.page.tick(elapsed);
    const beforeWork = performance.now();
    const working = this.#work(elapsed);
    const beforePaint = performance.now();
    this.#hasPutOff = !this.#moving && !this.#hasPutOff && beforePaint - beforeWork > LONG_WORK_MS;
    if (this.#hasPutOff) return this.wake();
    this.#moving = this.page.paint(elapsed);
    this.#paintMs = performance.now() - beforePaint;
    if (!this.#moving || now - this.#lastScreen >= PANELS_MS) {
      this.#lastScreen = now;
      this.#showScreen();
    }
    if (working || this.#moving) this.wake();
  }

  /**
   * Works for this frame's share of the time, and tells whether work is left.
   * @param {number} elapsed
   */
  #work(elapsed) {
    // What painting costs shows only in late frames: back off sharply at one, and creep up between them.
    const wanted = elapsed > 1.25 * FRAME_MS ? this.#workMs * 0.6 : this.#workMs + 0.002;
    this.#workMs = Math.max(WORK_MS.least, Math.min(WORK_MS.most, wanted));
    // With no motion to keep smooth, work gets more, and must not starve where painting is slow, as on a huge graph.
    const share = this.#moving ? this.#workMs : Math.max(WORK_MS.most, this.#paintMs);
    const deadline = performance.now() + share;
    let working = true;
    while (working && performance.now() < deadline) working = this.page.work() === "remaining";
    return working;
  }

  #showScreen() {
    const screen = this.page.screen();
    this.screen = screen;
    for (const watcher of this.#watchers) isolated(() => watcher(screen));
    for (const notice of this.page.takeNotices()) {
      for (const listener of this.#onNotice) isolated(() => listener(notice, screen));
    }
  }
}
