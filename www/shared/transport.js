/** @file The controls of the timeline. */

import { connectButtons } from "../core/controls.js";
import { byId, element, setEnabled, setText } from "../core/dom.js";
import { clicks } from "../core/keys.js";

/** @import { Shortcut } from "../core/keys.js" */
/** @import { Store } from "../core/store.js" */

/** In pixels. The thumb's center stops this far from each end of a slider. */
const THUMB_RADIUS = 8;

/** @type {Shortcut[]} */
export const STEP_SHORTCUTS = [
  { keys: [" "], does: "Run or pause", press: clicks("run") },
  { keys: ["ArrowRight", "PageDown"], does: "Step", press: clicks("step") },
  { keys: ["ArrowLeft", "PageUp"], does: "Step back", press: clicks("back") },
  { keys: ["Home"], does: "Start", press: clicks("start") },
  { keys: ["End"], does: "End", press: clicks("end") },
];

/** @type {Shortcut[]} */
export const SPEED_SHORTCUTS = [
  { keys: ["+", "="], does: "Faster", press: () => nudgeSpeed(5) },
  { keys: ["-"], does: "Slower", press: () => nudgeSpeed(-5) },
  { keys: ["a"], does: "Automatic speed: start slowly, then quicken", press: clicks("speed-rises") },
];

/** @param {number} notches */
function nudgeSpeed(notches) {
  const slider = byId("speed", HTMLInputElement);
  slider.stepUp(notches);
  slider.dispatchEvent(new Event("input"));
}

/**
 * Lets a finger move a slider from anywhere on it. On iOS a slider follows only a finger that starts on its thumb.
 * @param {HTMLInputElement} slider
 */
function followTouches(slider) {
  /** @param {PointerEvent} event */
  function follow({ pointerType, clientX }) {
    if (pointerType === "mouse") return;
    const { left, width } = slider.getBoundingClientRect();
    slider.valueAsNumber =
      ((clientX - left - THUMB_RADIUS) / (width - 2 * THUMB_RADIUS)) * Number(slider.max);
    slider.dispatchEvent(new Event("input"));
  }
  slider.addEventListener("pointerdown", follow);
  slider.addEventListener("pointermove", (event) => event.buttons && follow(event));
  // Where the browser follows the finger too, it measures by a thumb of its own, and the two would disagree.
  slider.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
}

/** @param {Store} store */
export function connectTransport(store) {
  connectButtons(store, {
    start: { move: "start" },
    back: { move: "back" },
    run: { move: "runOrPause" },
    step: { move: "step" },
    end: { move: "end" },
  });
  const scrubber = byId("scrubber", HTMLInputElement);
  const speed = byId("speed", HTMLInputElement);
  const rises = byId("speed-rises", HTMLInputElement);
  const slider = () => speed.valueAsNumber / Number(speed.max);
  followTouches(scrubber);
  followTouches(speed);
  scrubber.addEventListener("input", () => store.send({ move: { seek: scrubber.valueAsNumber } }));
  speed.addEventListener("input", () => store.send({ move: { speed: slider() } }));
  rises.addEventListener("change", () =>
    store.send({ move: { speed: rises.checked ? undefined : slider() } }),
  );

  // A control that was moved must be set again even if the state ends the frame as it began.
  let moves = 0;
  for (const control of [scrubber, speed, rises]) control.addEventListener("input", () => moves++);

  store.watch(
    ({ transport }) => ({ transport, moves }),
    ({ transport }) => {
      if (!transport) return;
      const { running, step, stepText, lengthText } = transport;
      setText(byId("run"), running ? "Pause" : "Run");
      for (const id of ["start", "back"]) setEnabled(byId(id), step > 0);
      for (const id of ["step", "end"]) setEnabled(byId(id), !transport.atEnd);
      setEnabled(byId("run"), transport.length > 0);

      scrubber.max = String(transport.length);
      scrubber.valueAsNumber = step;
      scrubber.setAttribute("aria-valuetext", `Step ${stepText} of ${lengthText}`);
      byId("position").replaceChildren(
        "Step ",
        element("strong", {}, stepText),
        " ",
        element("span", {}, `of ${lengthText}`),
      );

      speed.valueAsNumber = transport.speed * Number(speed.max);
      speed.setAttribute("aria-valuetext", transport.speedText);
      setText(byId("speed-text"), transport.speedText);
      setText(byId("speed-title"), transport.speedRises ? "auto" : transport.speedText);
      rises.checked = transport.speedRises;
    },
  );
  store.watch(
    // Before anything is generated, there is nothing to step through.
    ({ pad, transport }) => Boolean(pad) || !transport || (transport.length === 0 && transport.atEnd),
    (isIdle) => {
      byId("transport").hidden = isIdle;
    },
  );
}
