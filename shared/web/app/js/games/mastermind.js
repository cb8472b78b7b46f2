import { seatName } from "../lib/describe.js";
import { fill, h, say, set } from "../lib/dom.js";
import { words } from "../lib/language.js";
import { load, save } from "../lib/storage.js";
import { DOUBLE_TAP_MS } from "../lib/taps.js";
import { balls, Clues } from "./clues.js";
import { contradicts } from "./code.js";
import { createKeypad } from "./keypad.js";

const LONGEST = 9;

/** @type {Partial<Look>} */
export const mastermind = {
  createStage,
  unit: "guesses",
  picture: () => h("div", "board code", ...balls("318627???").children),
  prompt: (view, pending) =>
    pending.length ? words.sendingGuess : words.guessNumber(view.turn ?? 1),
  news(view) {
    const [guess] = view.histories.slice(-1);
    return guess && !view.outcome ? words.scored(guess) : words.codeRules(view);
  },
  harder(view) {
    const length = view.length + 1;
    const longest = view.repeats ? LONGEST : Math.min(view.symbols, LONGEST);
    return length > longest ? null : { label: words.tryLength(length), length };
  },
  choiceLabel: (option, value) => (option === "symbols" ? `0–${value - 1}` : `${value}`),
};

/** @type {Look["createStage"]} */
function createStage(firstView, play) {
  let view = firstView;
  /** @type {string[]} */
  let sent = [];
  let [draft, hinted, insistedOn] = ["", "", ""];
  let warnedAt = 0;
  const draftKey = `draft.${view.id}.${view.seat}`;
  const clues = new Clues(view);
  const secret = h("p", "secret");
  const { form, note, type } = createKeypad(view, comment, submit);
  clues.element.append(form, secret);
  type(load(draftKey, "", "sessionStorage"));

  /** @type {(code: string) => number} the number of the guess that was `code`, or 0 */
  function triedAt(code) {
    return [...view.histories.map((guess) => guess.value), ...sent].indexOf(code) + 1;
  }

  /** @param {string} code */
  function comment(code) {
    draft = code;
    save(draftKey, code, "sessionStorage");
    const marks = view.histories.map((guess) => !form.hidden && contradicts(code, guess));
    const numbers = marks.flatMap((isMarked, index) => (isMarked ? index + 1 : []));
    const isProbe = code === hinted && numbers.length > 0;
    clues.mark(view.seat ?? 0, isProbe ? [] : marks);
    set(note, { "data-kind": isProbe && "advice" });
    if (code !== insistedOn) insistedOn = "";
    if (insistedOn) return words.sendAgain(triedAt(code));
    if (triedAt(code)) return words.alreadyTried(triedAt(code));
    if (isProbe) return words.goodProbe;
    return numbers.length ? words.contradicts(numbers) : "";
  }

  /** A repeated guess tells nothing new, so it has to be asked for twice. @param {string} code */
  function submit(code) {
    if (sent.includes(code)) return;
    if (triedAt(code) && code !== insistedOn) {
      [insistedOn, warnedAt] = [code, Date.now()];
      return type();
    }
    if (insistedOn && Date.now() - warnedAt < DOUBLE_TAP_MS) return;
    type("");
    play(code);
  }

  return {
    element: clues.element,
    show(next, pending) {
      [view, sent] = [next, pending];
      form.hidden = view.seat === null || !view.to_move.includes(view.seat);
      const isEmpty = !form.hidden && !view.histories.length && !sent.length;
      set(clues.scroller, { "data-prompt": isEmpty && words.begin });
      fill(secret, ...(/^\d/.test(view.value) ? [words.theCode, balls(view.value)] : []));
      for (const [seat, title] of clues.titles.entries()) say(title, seatName(view, seat));
      clues.show(view.seats.map((_, seat) => knownGuesses(view, seat)));
      clues.showSent(sent, view.turn ?? 1);
      type();
    },
    expectHint() {
      const asked = draft;
      // So that Enter guesses, and does not ask again.
      form.querySelector("input")?.focus({ preventScroll: true });
      return (hint) => {
        hinted = hint.value;
        if (draft === asked) type(hinted);
      };
    },
  };
}

/**
 * A racer sees only their own guesses until the end; a watcher sees how many each has made.
 * @type {(view: View, seat: number) => (Guess | null)[]}
 */
function knownGuesses(view, seat) {
  if (seat === view.seat || view.seats.length === 1) return view.histories;
  const { histories, moves } = view.seats[seat];
  return histories ?? Array(view.seat === null ? moves : 0).fill(null);
}
