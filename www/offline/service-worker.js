/**
 * @file Keeps one version of the hosted page, whole, for use offline.
 *
 * Workbox stores a new version beside the old one, all of it or nothing. The browser lets it take over only when
 * no tab shows the old one, so no page ever changes under its user.
 */

import { clientsClaim } from "workbox-core";
import { addPlugins, precacheAndRoute } from "workbox-precaching";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** @type {{ url: string, revision: string | null }[]} */
// @ts-expect-error The build puts the list of files in place of these very words.
const FILES = self.__WB_MANIFEST;

/** The scripts and styles that the page names. Their own names take in those of all the other assets. */
const ENTRIES = FILES.filter(({ url }) => url.startsWith("assets/index-"));

addPlugins([
  {
    // While a site is being uploaded, its page may be of another version. The next visit tries again.
    async fetchDidSucceed({ event, request, response }) {
      if (event.type !== "install" || !request.url.endsWith("/index.html")) return response;
      const page = await response.clone().text();
      if (ENTRIES.every(({ url }) => page.includes(url))) return response;
      throw new Error("The page is not of this version.");
    },
  },
]);
precacheAndRoute(FILES, { ignoreURLParametersMatching: [/.*/] });

// The first visit may go offline before it needs its worker.
clientsClaim();

/** Version 0.1 kept its files in a store of its own, which Workbox would leave on the disk for ever. */
async function deleteFirstStore() {
  const prefix = `sudoku-graph ${worker.registration.scope} `;
  for (const name of await caches.keys()) if (name.startsWith(prefix)) await caches.delete(name);
}

worker.addEventListener("activate", (event) => event.waitUntil(deleteFirstStore()));
