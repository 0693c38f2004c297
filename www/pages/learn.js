/** @file Learn: the article sets the stage, by its phrases and by how far it has been read. */

import { segments } from "../core/controls.js";
import { byId, element } from "../core/dom.js";
import { isEmbed } from "../core/figure.js";
import { clicks } from "../core/keys.js";
import { panelOf } from "../core/page.js";
import { keepSetting, setting } from "../core/settings.js";

/** @import { Store } from "../core/store.js" */
/** @import { Scene } from "../pkg/sudoku_graph.js" */

/** The chapter that lies this far down the article's box is the one being read. */
const READING_LINE = 0.45;

const chapters = () => [...byId("article").querySelectorAll("section")];
const phrases = () => [...byId("article").querySelectorAll("a")].filter((link) => sceneOf(link));

/** @param {HTMLAnchorElement} link */
const sceneOf = (link) => /** @type {Scene | null} */ (new URLSearchParams(link.hash).get("scene"));

/** @type {import("../core/page.js").Page} */
export const learn = {
  connect(store) {
    connectChapters(store);
    connectPhrases(store);
    connectLooks(store);
    connectColorings(store);
    drawLadder();
  },
  shortcuts: (store) => [
    { keys: ["PageDown"], does: "The next phrase", press: () => turn(store, 1) },
    { keys: ["PageUp"], does: "The phrase before", press: () => turn(store, -1) },
    { keys: ["ArrowRight"], does: "Step", press: clicks("step") },
    { keys: ["ArrowLeft"], does: "Step back", press: clicks("back") },
  ],
};

/** Gives each count of the ladder a bar, on a log scale that ends at the first. */
function drawLadder() {
  const rungs = [...byId("ladder").querySelectorAll("p")];
  const logs = rungs.map((rung) =>
    Math.log(Number(rung.querySelector("data")?.textContent?.replaceAll(",", ""))),
  );
  for (const [index, rung] of rungs.entries()) {
    rung.classList.add("measured");
    rung.style.setProperty("--bar", `${(100 * logs[index]) / logs[0]}%`);
  }
}

/**
 * Goes to the scene after the present one, or before it, as a presenter's clicker does.
 * @param {Store} store
 * @param {number} by
 */
function turn(store, by) {
  const { scenes } = store.catalog;
  const present = panelOf(store.screen, "learn")?.scene;
  const scene = present && scenes[scenes.indexOf(present) + by];
  if (scene) store.send({ learn: { show: scene } });
}

/** @param {Store} store */
function connectChapters(store) {
  const article = byId("article");
  /** Whether the next scroll is the page's. Only the reader's own scrolling turns a chapter. */
  let isPlacing = false;
  const beingRead = () => {
    const { top, height } = article.getBoundingClientRect();
    return (
      chapters().filter((chapter) => chapter.getBoundingClientRect().top <= top + height * READING_LINE)
        .length || 1
    );
  };
  article.addEventListener("scroll", () => {
    const shown = panelOf(store.screen, "learn")?.chapter;
    if (shown && !isPlacing && beingRead() !== shown) store.send({ learn: { reach: beingRead() } });
    isPlacing = false;
  });

  const dots = chapters().map((chapter, index) => {
    const ariaLabel = `${index + 1}. ${chapter.querySelector("h2")?.textContent}`;
    chapter
      .querySelector("button")
      ?.addEventListener("click", () => store.send({ learn: { openInSolve: index + 1 } }));
    return element("a", { href: `#view=learn&chapter=${index + 1}`, title: ariaLabel, ariaLabel });
  });
  byId("contents").append(...dots);

  /** Scrolls the article to the scene on the stage. */
  function place() {
    const shown = panelOf(store.screen, "learn");
    if (!shown) return;
    const before = article.scrollTop;
    for (const [index, dot] of dots.entries()) dot.ariaCurrent = index + 1 === shown.chapter ? "step" : null;
    if (beingRead() !== shown.chapter) chapters()[shown.chapter - 1].scrollIntoView();
    else if (article.matches(":hover")) return;
    phrases()
      .find((phrase) => sceneOf(phrase) === shown.scene)
      ?.scrollIntoView({ block: "nearest" });
    // A heading is either whole, or out of sight under the dots or the chapter's number.
    const above = [byId("contents"), ...chapters()[shown.chapter - 1].children];
    const [contents, number, heading] = above.map((part) => part.getBoundingClientRect());
    const edge = Math.max(contents.bottom, number.bottom);
    if (heading.top < edge - 1 && edge < heading.bottom) article.scrollBy(0, heading.bottom - edge);
    if (article.scrollTop !== before) isPlacing = true;
  }
  store.watch((screen) => panelOf(screen, "learn")?.scene, place);
  // The stage may have moved on while Present hid the article.
  new ResizeObserver(() => article.clientHeight > 0 && place()).observe(article);
}

/**
 * The reader's colors outlast the visit. A frame in another site neither shows nor changes them.
 * @param {Store} store
 */
function connectColorings(store) {
  if (isEmbed()) return;
  const recall = () => store.send({ learn: { recall: setting("learn") ?? "" } });
  recall();
  window.addEventListener("storage", ({ key }) => key?.endsWith(".learn") && recall());
  store.watchPanel(
    "learn",
    (panel) => panel.colorings,
    (colorings) => colorings && keepSetting("learn", colorings),
  );
}

/** @param {Store} store */
function connectPhrases(store) {
  for (const phrase of phrases()) {
    phrase.addEventListener("click", (event) => {
      const scene = sceneOf(phrase);
      // With one of these keys it opens in a tab of its own.
      if (!scene || event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      store.send({ learn: { show: scene } });
    });
  }
  store.watchPanel(
    "learn",
    (panel) => panel.scene,
    (scene) => {
      for (const phrase of phrases()) phrase.ariaCurrent = sceneOf(phrase) === scene ? "true" : null;
    },
  );
}

/** @param {Store} store */
function connectLooks(store) {
  const looks = [
    { value: "grid", title: "Grid" },
    { value: "graph", title: "Graph" },
  ];
  const showLook = segments("learn-looks", looks, (look) =>
    store.send({ learn: { asGraph: look === "graph" } }),
  );
  store.watchPanel(
    "learn",
    ({ asGraph }, { graph }) => ({ asGraph, isIllustrated: graph.isIllustrated }),
    ({ asGraph, isIllustrated }) => {
      byId("learn-looks")
        .querySelector("span")
        ?.replaceChildren(isIllustrated ? "Picture" : "Grid");
      byId("learn-looks").style.visibility = asGraph === undefined ? "hidden" : "";
      showLook(asGraph ? "graph" : "grid");
    },
  );
}
