import { button, field, fill, h, say, set } from "../lib/dom.js";
import { takeDigitRow } from "../lib/keys.js";
import { words } from "../lib/language.js";
import { pegs, readWritten, symbolsOf, written } from "./alphabet.js";
import { adviseWords } from "./words.js";

/** @import { Child } from "../lib/dom.js" */

/**
 * A form for the answer to one guess, in which the guess can be changed too.
 * @param {Puzzle} puzzle
 * @param {Partial<Guess> & {value: string}} start a guess, and its answer if that is being mended
 * @param {{submit: (clue: Guess) => void, reguess?: (code: string) => void}} on `reguess` hears of
 *   each change to the guess, and gets "" while it is no code
 * @param {Child[]} others more buttons
 */
export function answerForm(puzzle, start, { submit, reguess }, ...others) {
  const { length } = puzzle;
  const counts = Array.from({ length: length + 1 }, (_, n) => [`${n}`, `${n}`]);
  const sides = [
    ["low", words.highlow.low],
    ["high", words.highlow.high],
  ];
  const hits = choice("hit", [h("i", "peg hit"), words.hitMeans], counts, start.hit);
  const errors = choice("error", [h("i", "peg error"), words.errorMeans], counts, start.error);
  const side = choice("highlow", [adviseWords.theGuessIs], sides, start.highlow);
  const problem = h("p", { class: "note", role: "alert" });
  const guess = guessEditor(puzzle, start.value, () => {
    const { code, problem: fault } = guess.read();
    say(problem, "");
    reguess?.(fault ? "" : code);
  });
  const send = h("button", "button primary", others.length ? adviseWords.save : adviseWords.answer);
  const actions = h("div", "actions", send, ...others);
  const form = h("form", "answer", guess.element, hits, errors, side, problem, actions);

  /** @param {string} name */
  const chosen = (name) => new FormData(form).get(name)?.toString();

  let wasWin = false;

  /** Hits leave room for only so many errors, and a win has no side. */
  function narrow() {
    const room = length - Number(chosen("hit") ?? 0);
    errors.querySelectorAll("input").forEach((radio, count) => {
      radio.disabled = count > room;
      // A win's 0 errors were nobody's choice, so they go when the win does.
      radio.checked = room ? radio.checked && count <= room && !wasWin : !count;
    });
    wasWin = !room;
    side.hidden = !puzzle.highlow || !room;
    say(problem, "");
  }
  form.addEventListener("change", narrow);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const { code: value, problem: fault } = guess.read();
    const [hit, error] = [chosen("hit"), chosen("error")];
    const highlow = /** @type {Guess["highlow"]} */ (side.hidden ? undefined : chosen("highlow"));
    if (fault) say(problem, fault);
    else if (!hit || !error) say(problem, adviseWords.chooseCounts);
    else if (!side.hidden && !highlow) say(problem, adviseWords.chooseSide);
    else submit({ value, hit: Number(hit), error: Number(error), highlow });
  });
  narrow();
  return form;
}

/** @type {(name: string, title: Child[], options: string[][], chosen: unknown) => HTMLElement} */
function choice(name, title, options, chosen) {
  const radios = options.map(([value, label]) => {
    const radio = h("input", { type: "radio", name, value, checked: value === `${chosen}` });
    return h("label", {}, radio, h("span", {}, label));
  });
  const group = h("fieldset", {}, h("legend", {}, ...title), h("div", {}, ...radios));
  // Counts can be typed: a digit chooses, and moves on to the next question.
  group.addEventListener("keydown", (event) => {
    const digit = /^(?:Digit|Numpad)(\d)$/.exec(event.code)?.[1];
    const radio = group.querySelector(`[value="${digit}"]:enabled`);
    if (!(radio instanceof HTMLElement) || event.ctrlKey || event.metaKey || event.altKey) return;
    radio.click();
    const next = group.nextElementSibling?.querySelector("fieldset:not([hidden]) input");
    (next instanceof HTMLElement ? next : radio).focus();
  });
  return group;
}

/** @type {(puzzle: Puzzle, code: string, onChange: () => void) => {element: HTMLElement, read: () => {code: string, problem: string}}} */
function guessEditor(puzzle, code, onChange) {
  const input = h("input", { autocomplete: "off", spellcheck: "false", translate: "no" });
  if (!puzzle.alphabet) set(takeDigitRow(input), { inputmode: "numeric" });
  const balls = h("div", { "aria-hidden": true });
  const read = () => readWritten(input.value, puzzle);

  const draw = () => fill(balls, pegs(read().code.padEnd(puzzle.length), puzzle));

  /** @param {string} [text] */
  function type(text) {
    if (text !== undefined) input.value = text;
    draw();
    onChange();
  }
  const keys = symbolsOf(puzzle).map((symbol, digit) => {
    // A key that is pressed on a whole code begins a new one.
    const press = () => type((read().code.length < puzzle.length ? input.value : "") + symbol);
    const key = button("", press, "key");
    key.append(pegs(`${digit}`, puzzle));
    return key;
  });
  const erase = button("⌫", () => type([...input.value].slice(0, -1).join("")), "key");
  set(erase, { "aria-label": words.erase });
  const editor = h("div", "editor", h("div", "symbols", ...keys, erase));
  editor.append(field(adviseWords.guessPlayed, input));
  const change = button(adviseWords.changeGuess, () => {
    [editor.hidden, change.hidden] = [false, true];
    // On a phone, a field's focus would bring up a keyboard over the keys.
    if (matchMedia("(hover: hover)").matches) input.select();
    else keys[0].focus();
  });
  editor.hidden = true;
  input.addEventListener("input", () => type());
  input.value = written(code, puzzle);
  draw();
  return { element: h("div", "proposal", balls, change, editor), read };
}
