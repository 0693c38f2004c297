/** @file Buttons, menus and radio buttons that deal in the protocol's values, not in strings. */

import { byId, element } from "./dom.js";

/** @import { Action, Choice } from "../pkg/sudoku_graph.js" */
/** @import { Store } from "./store.js" */

/**
 * Connects buttons that do nothing but send an action.
 * @param {Store} store
 * @param {Record<string, Action>} actions By the id of their button.
 */
export function connectButtons(store, actions) {
  for (const [id, action] of Object.entries(actions)) {
    byId(id).addEventListener("click", () => store.send(action));
  }
}

/**
 * A `<select>`. Inside a `.menu` it is invisible, and its choice is written as plain text before it.
 * @template {string | number} T
 */
export class Menu {
  /** @type {Choice<T>[]} */
  #choices = [];

  /**
   * @param {string} id
   * @param {Choice<T>[]} choices
   */
  constructor(id, choices) {
    this.select = byId(id, HTMLSelectElement);
    this.setChoices(choices);
  }

  /** @param {(Choice<T> & { group?: string, summary?: string })[]} choices Those of one group stand together. */
  setChoices(choices) {
    this.#choices = choices;
    this.select.replaceChildren();
    for (const [index, { value, title, group, summary }] of choices.entries()) {
      if (group !== choices[index - 1]?.group) this.select.append(element("optgroup", { label: group }));
      const parent = group ? this.select.lastElementChild : this.select;
      parent?.append(element("option", { value: String(value), title: summary ?? "" }, title));
    }
  }

  get value() {
    return this.#choices[this.select.selectedIndex].value;
  }

  /**
   * Shows the choice with this value, if there is one.
   * @param {T | string | undefined} value
   */
  show(value) {
    const choice = this.#choices.find((choice) => choice.value === value);
    if (choice) this.showAs(choice.value, choice.title);
  }

  /**
   * Shows the choice with this value, or none, under another title.
   * @param {T | undefined} value
   * @param {string} title
   */
  showAs(value, title) {
    this.select.selectedIndex = this.#choices.findIndex((choice) => choice.value === value);
    this.select.closest(".menu")?.firstElementChild?.replaceChildren(title);
  }

  /** @param {(value: T) => void} listener */
  onChange(listener) {
    this.select.addEventListener("change", () => listener(this.value));
  }

  /** @param {(option: HTMLOptionElement, value: T) => void} update */
  forEachOption(update) {
    for (const [index, { value }] of this.#choices.entries()) update(this.select.options[index], value);
  }
}

/**
 * Fills a fieldset with radio buttons, and returns the function that shows which is chosen.
 * @template {string} T
 * @param {string} id
 * @param {Choice<T>[]} choices
 * @param {(value: T) => void} onChoose Also called when the chosen one is pressed again.
 * @returns {(value: T | undefined) => void}
 */
export function segments(id, choices, onChoose) {
  const radios = choices.map(({ value, title }) => {
    const radio = element("input", { type: "radio", name: id, value, onclick: () => onChoose(value) });
    byId(id).append(element("label", {}, radio, element("span", {}, title)));
    return radio;
  });
  return (value) => {
    for (const radio of radios) radio.checked = radio.value === value;
  };
}
