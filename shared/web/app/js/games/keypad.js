import { fill, h, say, set } from "../lib/dom.js";
import { takeDigitRow, unshiftedDigit } from "../lib/keys.js";
import { words } from "../lib/language.js";
import { balls } from "./clues.js";
import { readCode } from "./code.js";

/**
 * A form for typing a code, by keys on the screen, a keyboard or an IME.
 * @param {Pick<View, "length" | "symbols" | "repeats">} rules
 * @param {(code: string) => string} comment a remark on the code so far, or none
 * @param {(code: string) => void} submit called with a whole code
 */
export function createKeypad(rules, comment, submit) {
  // A real field lies unseen over the balls, so that an IME, pasting and screen readers all work.
  const input = h("input", { inputmode: "none", autocomplete: "off" });
  set(takeDigitRow(input), { "aria-label": words.yourGuess });
  const slots = h("div", { "aria-hidden": true });
  const note = h("p", { class: "note", role: "status" });
  const digitKeys = Array.from({ length: rules.symbols }, (_, digit) =>
    key(`${digit}`, () => type(input.value + digit), { "data-digit": digit }),
  );
  const erase = key("⌫", () => type(input.value.slice(0, -1)), { "aria-label": words.erase });
  const keys = h("div", { class: "keys", translate: "no" }, ...digitKeys);
  const keypad = h("div", "keypad", keys, erase, h("button", "button primary", words.guess));
  const form = h("form", {}, h("div", "entry", slots, input), note, keypad);
  keys.style.setProperty("--columns", `${Math.ceil(rules.symbols / (rules.symbols > 6 ? 2 : 1))}`);

  /** @type {(label: string, action: () => void, more: Query) => HTMLElement} */
  function key(label, action, more) {
    const element = h("button", { type: "button", class: "key", ...more }, label);
    element.addEventListener("click", action);
    return element;
  }

  /** Shows `text`, or with none, what is there already. */
  function type(text = input.value, isComposing = text !== text.normalize("NFKC")) {
    const { code, problem } = readCode(text, rules);
    // Writing to the field would break off an IME's composition.
    if (!isComposing) input.value = code;
    fill(slots, balls(code.padEnd(rules.length)));
    digitKeys.forEach((key, digit) => {
      set(key, { "aria-disabled": !rules.repeats && code.includes(`${digit}`) });
    });
    const remark = comment(code);
    say(note, problem || remark);
  }

  input.addEventListener("input", (event) => {
    type(input.value, event instanceof InputEvent && event.inputType === "insertCompositionText");
  });
  input.addEventListener("compositionend", () => type(input.value, false));
  // The caret cannot be seen, so it stays at the end.
  for (const name of ["focus", "click", "keyup"]) {
    input.addEventListener(name, (event) => {
      if (event instanceof KeyboardEvent && !/^(Arrow|Home)/.test(event.key)) return;
      input.setSelectionRange(input.value.length, input.value.length);
    });
  }
  // Enter should still guess after a key was clicked, not press that key again.
  keypad.addEventListener("mousedown", (event) => {
    event.preventDefault();
    input.focus({ preventScroll: true });
  });
  addEventListener("keydown", (event) => {
    const isElsewhere = document.activeElement?.matches("input, textarea, dialog *");
    if (isElsewhere || event.ctrlKey || event.metaKey) return;
    const digit = unshiftedDigit(event);
    if (digit || /^(\d|Backspace|Process)$/.test(event.key.normalize("NFKC"))) input.focus();
    if (!digit) return;
    event.preventDefault();
    type(input.value + digit);
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const { code } = readCode(input.value, rules);
    if (code.length === rules.length) submit(code);
    // An empty field is what the second half of a double tap finds.
    else if (code) say(note, words.needsDigits(rules.length));
  });
  return { form, note, type };
}
