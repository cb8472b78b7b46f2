import { load, save } from "./storage.js";

const DOUBLE_TAP_MS = 500;
const FINGER_PX = 24;

/** @type {(element: EventTarget | null) => Element | null} */
const control = (element) =>
  element instanceof Element ? element.closest("a, button, summary") : null;

/**
 * The first tap of a double tap may end a game or open a page, and so put another control under
 * the finger. This drops the second tap when it would land on such a newcomer.
 */
export function ignoreStrayTaps() {
  /** @type {{x: number, y: number, control?: Element} | null} */
  let first = null;
  let timer = 0;
  /** @type {(tap: typeof first, milliseconds: number) => void} */
  const expectSecond = (tap, milliseconds) => {
    first = tap;
    clearTimeout(timer);
    timer = setTimeout(() => {
      first = null;
    }, milliseconds);
  };
  const opener = load("tap", { x: 0, y: 0, at: 0 }, "sessionStorage");
  const left = opener.at + DOUBLE_TAP_MS - Date.now();
  if (left > 0) expectSecond(opener, Math.min(left, DOUBLE_TAP_MS));
  save("tap", null, "sessionStorage");

  /** @param {MouseEvent} event */
  function judge(event) {
    const { clientX: x, clientY: y } = event;
    const tapped = control(event.target);
    // A click from the keyboard has no count.
    if (!event.detail || !tapped) return;
    const isStray =
      first &&
      first.control !== tapped &&
      Math.hypot(x - first.x, y - first.y) < FINGER_PX &&
      control(document.elementFromPoint(first.x, first.y)) === tapped;
    if (isStray) {
      event.preventDefault();
      event.stopPropagation();
      return;
    }
    expectSecond({ x, y, control: tapped }, DOUBLE_TAP_MS);
    save("tap", { x, y, at: Date.now() }, "sessionStorage");
  }
  addEventListener("click", judge, true);
}
