import { button, h, say, set } from "../lib/dom.js";
import { words } from "../lib/language.js";
import { replayWords } from "./words.js";

const AUTOPLAY_MS = 800;

/**
 * The buttons, slider and keys that move through a replay.
 * @param {number} last the number of moves
 * @param {(move: number) => void} show
 */
export function transport(last, show) {
  let move = 0;
  let timer = 0;
  const slider = h("input", { type: "range", min: 0, max: last, "aria-label": words.move });
  const autoplay = button("", () => setPlaying(!timer), "button primary");
  const steps = [
    step("first", replayWords.first, () => 0),
    step("back", replayWords.back, () => move - 1),
    step("next", replayWords.next, () => move + 1),
    step("last", replayWords.last, () => last),
  ];

  /** @type {(icon: string, label: string, target: () => number) => HTMLElement} */
  function step(icon, label, target) {
    const element = button("", () => jump(target()), `button step ${icon}`);
    set(element, { "aria-label": label, title: label });
    return element;
  }

  /** @param {number} target */
  function go(target) {
    move = Math.min(Math.max(target, 0), last);
    slider.value = `${move}`;
    set(slider, { "aria-valuetext": replayWords.moveOf(move, last) });
    steps.forEach((element, index) => {
      set(element, { "aria-disabled": move === (index < 2 ? 0 : last) });
    });
    if (move === last) setPlaying(false);
    show(move);
  }

  /** @param {number} target */
  function jump(target) {
    setPlaying(false);
    go(target);
  }

  /** @param {boolean} isPlaying */
  function setPlaying(isPlaying) {
    clearInterval(timer);
    timer = isPlaying ? setInterval(() => go(move + 1), AUTOPLAY_MS) : 0;
    say(autoplay, isPlaying ? replayWords.pause : replayWords.autoplay);
    if (isPlaying) go(move === last ? 0 : move + 1);
  }

  slider.addEventListener("input", () => jump(slider.valueAsNumber));
  addEventListener("keydown", (event) => {
    const target = { ArrowLeft: move - 1, ArrowRight: move + 1, Home: 0, End: last }[event.key];
    const isInField = event.target instanceof Element && event.target.matches("input, select");
    if (target === undefined || isInField || event.altKey || event.metaKey) return;
    event.preventDefault();
    jump(target);
  });
  const buttons = h("div", {}, steps[0], steps[1], autoplay, steps[2], steps[3]);
  return { element: h("div", "transport", slider, buttons), jump };
}
