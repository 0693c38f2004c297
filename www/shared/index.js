/** @file The panels that several pages show. */

import { connectAnswer } from "./answer.js";
import { connectBare } from "./bare.js";
import { connectCells } from "./cells.js";
import { connectCompact } from "./compact.js";
import { connectDetails } from "./details.js";
import { connectDoubleClicks } from "./double-click.js";
import { connectDropdowns } from "./dropdowns.js";
import { connectEmbed } from "./embed.js";
import { connectExamples } from "./examples.js";
import { connectGraphOptions } from "./graph-options.js";
import { connectHelp } from "./help.js";
import { connectImport } from "./import.js";
import { connectList } from "./list.js";
import { connectMorph } from "./morph.js";
import { connectPad } from "./pad.js";
import { connectPointer } from "./pointer.js";
import { connectPresent } from "./present.js";
import { connectRecent } from "./recent.js";
import { connectPrint } from "./share/print.js";
import { connectShare } from "./share.js";
import { connectStory } from "./story.js";
import { connectTabs } from "./tabs.js";
import { connectTransport } from "./transport.js";

/** @import { Pages } from "../core/page.js" */
/** @import { Store } from "../core/store.js" */

/**
 * @param {Store} store
 * @param {Pages} pages
 */
export function connectPanels(store, pages) {
  connectTabs(store, pages);
  connectHelp(store, pages);
  connectCompact();
  connectDoubleClicks();
  connectDropdowns();
  connectMorph(store);
  connectPointer(store, pages);
  connectCells(store);
  connectExamples(store);
  connectRecent(store);
  connectImport(store);
  connectList(store);
  connectShare(store, pages);
  connectPrint(store, pages);
  connectPresent();
  connectPad(store);
  connectTransport(store);
  connectGraphOptions(store);
  connectDetails(store, pages);
  connectBare(store);
  connectAnswer(store);
  connectEmbed(store);
  // Last, because it may hand the focus to a control that another panel has just shown.
  connectStory(store);
}
