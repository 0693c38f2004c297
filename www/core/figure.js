/** @file The keys of a link that dress a moment for someone else's post, and are no part of the moment itself. */

/** @typedef {{ theme?: string, pane?: string, autoplay?: string }} FigureKeys */

/** @type {Record<keyof FigureKeys, string[]>} */
const VALUES = { theme: ["light", "dark"], pane: ["grid", "graph"], autoplay: ["1"] };

/**
 * Those of the address.
 * @returns {FigureKeys}
 */
export function figureKeys() {
  const keys = new URLSearchParams(location.hash.slice(1));
  const known = Object.entries(VALUES).filter(([key, values]) => values.includes(keys.get(key) ?? ""));
  return Object.fromEntries(known.map(([key]) => [key, keys.get(key)]));
}

/**
 * @param {string} fragment
 * @param {FigureKeys} keys Those that are empty are left out.
 */
export function withFigureKeys(fragment, keys) {
  const pairs = Object.entries(keys).flatMap(([key, value]) => (value ? [`${key}=${value}`] : []));
  return (fragment ? [fragment, ...pairs] : pairs).join("&");
}

/** Whether the address is one for a frame. The screen tells that only after the first frame. */
export const isEmbed = () => new URLSearchParams(location.hash.slice(1)).get("embed") === "1";
