/** @file Writes the address, no more often than Safari allows: 100 times in 30 seconds. */

/** The pause allows 60 writes in that time. The spare ones are for what should not wait. */
const PAUSE_MS = 500;
const SPARE_WRITES = 35;
const SPARE_RETURNS_MS = 30_000;
/** The spare writes that steps leave, so that a run of steps costs no entry in the history. */
const SPARE_FOR_PLACES = 15;
const RETRY_MS = 3000;

/**
 * @typedef {object} Entry
 * @property {URL} address
 * @property {string} place A change of place is something to go Back from; a change of step is not.
 * @property {{ game?: string, work?: string }} state The saved game that is open, and the key of the current puzzle.
 */

export class HistoryWriter {
  /** @type {Entry | undefined} What the address stands for; unset after the user has gone to another. */
  #written;
  /** @type {Entry | undefined} */
  #waiting;
  /** @type {number | undefined} Set during the pause after a write. */
  #timer;
  #spareWrites = SPARE_WRITES;

  /** Whether the address stands for a moment that the page has shown. */
  get hasEntry() {
    return this.#written !== undefined;
  }

  /**
   * Writes an entry now or, unless a later one replaces it, after the pause.
   * @param {Entry} entry
   * @param {boolean} isAtRest Then a reload may follow at once, and should find it.
   */
  write(entry, isAtRest) {
    this.#waiting = entry;
    const isElsewhere = this.#written?.place !== entry.place || this.#written.state.game !== entry.state.game;
    if (this.#timer === undefined) this.#flush();
    else if (isElsewhere) this.#hurry(0);
    else if (isAtRest) this.#hurry(SPARE_FOR_PLACES);
  }

  /**
   * Leaves the address as it is, and drops what was waiting.
   * @param {Entry} [entry] What the address is taken to stand for.
   */
  reset(entry) {
    this.#written = entry;
    this.#waiting = undefined;
  }

  /** Brings the address up to date before a reload, by a jump if the browser refuses to write it. */
  catchUp() {
    this.#flush();
    if (this.#waiting) location.replace(this.#waiting.address);
  }

  /** @param {number} reserve How many spare writes must be left. */
  #hurry(reserve) {
    if (this.#spareWrites <= reserve) return;
    this.#spareWrites--;
    window.setTimeout(() => this.#spareWrites++, SPARE_RETURNS_MS);
    this.#flush();
  }

  #flush() {
    window.clearTimeout(this.#timer);
    this.#timer = undefined;
    const entry = this.#waiting;
    if (!entry) return;
    try {
      if (this.#written && this.#written.place !== entry.place)
        history.pushState(entry.state, "", entry.address);
      else history.replaceState(entry.state, "", entry.address);
      this.reset(entry);
      this.#timer = window.setTimeout(() => this.#flush(), PAUSE_MS);
    } catch {
      // Safari counts the writes of the site around a frame too. The entry goes on waiting.
      this.#timer = window.setTimeout(() => this.#flush(), RETRY_MS);
    }
  }
}
