/** @file Keeps the moment in the address bar, and opens the moment that the address names. */

import { messageOf } from "./dom.js";
import { hideNotice, showNotice } from "./notice.js";

/** @import { Store } from "./store.js" */

/** Safari refuses more than 100 changes of address in 30 seconds. */
const PAUSE_MS = 350;

/** @param {Store} store */
export function connectAddress(store) {
  /** @type {{ link: string, place: string } | undefined} What the address stands for; unset after opening one. */
  let written;
  /** @type {typeof written} */
  let pending;
  let timer = 0;
  /** A bad link stays in the address, to be corrected, until the user does something else. */
  let keepsBadLink = false;

  function flush() {
    timer = 0;
    if (!pending) return;
    const address = pending.link ? `#${pending.link}` : location.pathname;
    // Another page or puzzle is a place to go Back from; another step is not.
    if (written && written.place !== pending.place) history.pushState(null, "", address);
    else history.replaceState(null, "", address);
    [written, pending] = [pending, undefined];
    timer = window.setTimeout(flush, PAUSE_MS);
  }

  function open() {
    try {
      store.send({ openLink: location.hash });
      hideNotice();
      written = pending = undefined;
    } catch (error) {
      showNotice(messageOf(error));
      keepsBadLink = !written;
    }
  }

  store.watch(
    (screen) => ({
      link: screen.link,
      place: `${screen.view} ${screen.view === "generate" ? screen.generate.seed : screen.puzzle.text}`,
    }),
    (moment) => {
      if (keepsBadLink) {
        [written, keepsBadLink] = [moment, false];
        return;
      }
      pending = moment;
      if (written && written.place !== moment.place) window.clearTimeout(timer);
      else if (timer) return;
      flush();
    },
  );
  window.addEventListener("hashchange", open);
  window.addEventListener("beforeunload", flush);
  open();
}
