// Taps and keys as hands really make them.

import { load, save } from "./storage.js";

export const DOUBLE_TAP_MS = 500;
const FINGER_PX = 24;

/** @type {(element: EventTarget | null) => HTMLElement | null} */
const control = (element) =>
  element instanceof Element ? element.closest("a, button, summary") : null;

/**
 * The first tap of a double tap may end a game or open a page, and so put another control under
 * the finger. This drops the second tap when it would land on such a newcomer.
 */
export function ignoreStrayTaps() {
  /** @type {Element | undefined} */
  let firstControl;
  /** @param {MouseEvent} event */
  function judge(event) {
    const { clientX: x, clientY: y } = event;
    const tapped = control(event.target);
    // A click from the keyboard has no count.
    if (!event.detail || !tapped) return;
    const first = load("tap", { x: 0, y: 0, at: 0 }, "sessionStorage");
    const isStray =
      firstControl !== tapped &&
      Math.abs(Date.now() - first.at) < DOUBLE_TAP_MS &&
      Math.hypot(x - first.x, y - first.y) < FINGER_PX &&
      control(document.elementFromPoint(first.x, first.y)) === tapped;
    if (isStray) {
      event.preventDefault();
      event.stopPropagation();
      return;
    }
    firstControl = tapped;
    save("tap", { x, y, at: Date.now() }, "sessionStorage");
  }
  addEventListener("click", judge, true);
}
