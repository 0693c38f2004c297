/**
 * @file Loads the WebAssembly module and connects the page to it.
 *
 * Imports only run down: from here to `pages/`, from those to `shared/`, and from that to `core/`.
 */

import { connectAddress, currentLink } from "./core/address.js";
import { connectCanvases } from "./core/canvases.js";
import { keepOffline } from "./core/edition.js";
import { connectFailure } from "./core/failure.js";
import { connectJobs } from "./core/jobs.js";
import { connectKeys } from "./core/keys.js";
import { load } from "./core/load.js";
import { connectNotice } from "./core/notice.js";
import { connectStorage } from "./core/storage.js";
import { connectWorks, storedWork } from "./core/works.js";
import { PAGES } from "./pages/index.js";
import { connectPanels } from "./shared/index.js";
import { shortcutsOf } from "./shared/shortcuts.js";

const store = await load();
// Before any frame, so that the first is already the link's.
const work = await storedWork(currentLink().work);
if (store) {
  connectFailure(store);
  connectNotice(store);
  connectCanvases(store);
  connectJobs(store);
  connectPanels(store, PAGES);
  for (const page of Object.values(PAGES)) page.connect(store);
  connectKeys(store, (view) => shortcutsOf(store, PAGES[view]));
  // A link may name a saved game, so those are read first.
  connectStorage(store);
  connectWorks(store);
  connectAddress(store, work);
  keepOffline();
}
