// Taps and keys as hands really make them.

import { load, save } from "./storage.js";

export const DOUBLE_TAP_MS = 500;
const FINGER_PX = 24;

/** @type {(element: EventTarget | null) => HTMLElement | null} */
const control = (element) =>
  element instanceof Element ? element.closest("a, button, summary") : null;

export function mindHands() {
  ignoreStrayTaps();
  acceptOverlappingTaps();
  // A key that is held down presses a button once.
  addEventListener("keydown", (event) => {
    const isHeld = event.repeat && event.key === "Enter";
    if (isHeld && !(event.target instanceof HTMLTextAreaElement)) event.preventDefault();
  });
}

/** A browser makes no click of a tap while another finger is down, as two thumbs often are. */
function acceptOverlappingTaps() {
  /** @type {Map<number, Touch>} where each finger came down */
  const starts = new Map();
  let isOverlapping = false;
  addEventListener("touchstart", ({ touches, changedTouches }) => {
    isOverlapping = touches.length > 1;
    for (const touch of changedTouches) starts.set(touch.identifier, touch);
  });
  /** @param {TouchEvent} event */
  function lift(event) {
    for (const touch of event.changedTouches) {
      const start = starts.get(touch.identifier);
      // Fingers that lift together are listed in the event of each.
      if (!start || touch.target !== event.target) continue;
      starts.delete(touch.identifier);
      const moved = Math.hypot(touch.screenX - start.screenX, touch.screenY - start.screenY);
      const tapped = control(touch.target);
      if (!isOverlapping || moved > FINGER_PX / 2 || !tapped) continue;
      if (event.cancelable) event.preventDefault();
      tapped.click();
    }
  }
  addEventListener("touchend", lift, { passive: false });
}

/**
 * The first tap of a double tap may end a game or open a page, and so put another control under
 * the finger. This drops the second tap when it would land on such a newcomer.
 */
function ignoreStrayTaps() {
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
