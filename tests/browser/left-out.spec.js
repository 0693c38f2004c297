/** Share names what a link cannot hold, before it copies one. */

import { expect, open, paste, pasteInto, press, test } from "./page.js";
import { INKALA, TEXTBOOK } from "./reference.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

/** What is left out, by the words that name it, and how it comes into the page. */
const TOO_MUCH = {
  "over 1,000 entries": async (page) => {
    await open(page, { p: TEXTBOOK.puzzle, view: "check" });
    await press(page, "Paste my steps…");
    await pasteInto(page, "#steps-text", "r1c2=0\n".repeat(1001));
    await press(page, "Check");
  },
  "not the list": async (page) => {
    await open(page);
    await paste(page, `${TEXTBOOK.puzzle}\n${INKALA.puzzle}`);
    await page.locator("#list-rows button").last().click();
  },
  "too large for a link": async (page) => {
    await open(page);
    const star = Array.from({ length: 1000 }, (_, index) => `e 1 ${index + 2}`);
    await paste(page, ["p edge 1001 1000", ...star].join("\n"));
  },
};

for (const [words, bring] of Object.entries(TOO_MUCH)) {
  test(`Share says "${words}", and no more once the link is whole`, async ({ page }) => {
    const [leftOut, status] = [page.locator("#left-out"), page.locator("#share-status")];
    await bring(page);
    await press(page, "Share");
    await expect(leftOut).toBeInViewport({ ratio: 1 });
    await expect(leftOut).toContainText(words);
    for (const name of ["Link to this moment", "Copy the snippet"]) {
      if (name.includes("snippet")) await press(page, "Embed in a post…");
      await press(page, name);
      await expect(status).toContainText("See the note");
    }

    await press(page, "Close");
    await open(page, { p: ".".repeat(81), view: "solve" });
    await press(page, "Share");
    await expect(leftOut).toBeHidden();
    await press(page, "Link to this moment");
    await expect(status).toHaveText("Copied.");
  });
}
