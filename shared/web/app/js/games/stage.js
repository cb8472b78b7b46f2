import { h } from "../lib/dom.js";

/**
 * The part of a page that holds the game. It tells a board how high it may be, which the oldest
 * browsers have no unit for.
 * @param {HTMLElement} content
 */
export function stageFor(content) {
  const stage = h("div", "stage", content);
  new ResizeObserver(() => stage.style.setProperty("--room", `${stage.clientHeight}px`)).observe(
    stage,
  );
  return stage;
}
