import { seatName } from "../lib/describe.js";
import { fill, h, say, set } from "../lib/dom.js";
import { gameWords, words } from "../lib/language.js";

/**
 * A code as a row of balls. Any character but a digit is an empty place.
 * @param {string} code
 */
export function balls(code) {
  /** @param {string} digit */
  const ball = (digit) => h("b", { "data-digit": /\d/.test(digit) && digit }, digit.trim());
  return h("span", { class: "code", translate: "no" }, ...[...code].map(ball));
}

/** @param {number} number */
const numberOf = (number) => h("span", "number", `${number}`);

/**
 * The parts of a guess's row. A screen reader passes them over, so the row must say it in words.
 * @type {(number: number, code: HTMLElement, guess: Guess) => HTMLElement[]}
 */
export function guessPicture(number, code, { hit, error, highlow }) {
  /** @type {(kind: string, count: number) => HTMLElement} */
  const pegs = (kind, count) => h("b", `peg ${count ? kind : "none"}`, `${count}`);
  const side = highlow && h("small", {}, words.highlow[highlow]);
  const score = h("span", "score", side, pegs("hit", hit), pegs("error", error));
  const parts = [numberOf(number), code, score];
  for (const part of parts) set(part, { "aria-hidden": true });
  return parts;
}

/** The guesses so far, in a list for each seat. */
export class Clues {
  /** @type {HTMLElement | undefined} the list whose end is kept in view */
  #latest;

  /** @param {View} view */
  constructor(view) {
    this.length = view.length;
    this.lists = view.seats.map(() => h("ol", "guesses"));
    this.titles = view.seats.map((_, seat) => h("h2", {}, seatName(view, seat)));
    this.sections = this.lists.map((list, seat) =>
      h("div", {}, view.seats.length > 1 && this.titles[seat], list),
    );
    this.sent = h("ol", "guesses sent");
    const legend = h(
      "div",
      "legend",
      h("p", {}, h("i", "peg hit"), words.hitMeans),
      h("p", {}, h("i", "peg error"), words.errorMeans),
      view.repeats && h("p", {}, gameWords(view.kind).options?.repeats),
    );
    this.scroller = h("div", { class: "clues", role: "group", tabindex: 0 }, ...this.sections);
    this.scroller.append(this.sent);
    set(this.scroller, { "aria-label": words.history });
    new ResizeObserver(() => this.#latest && this.#scrollTo(this.#latest)).observe(this.scroller);
    this.element = h("div", "mastermind", legend, this.scroller);
    this.element.style.setProperty("--length", `${view.length}`);
    set(this.element, { "data-highlow": view.highlow });
  }

  /**
   * @param {(Guess | null)[][]} histories for each seat; null is a guess that is still hidden
   * @param {number} [focus] the seat whose list is brought into view
   */
  show(histories, focus) {
    histories.forEach((guesses, seat) => {
      const list = this.lists[seat];
      this.sections[seat].hidden = !guesses.length && seat !== focus;
      if (guesses[0] && list.querySelector(".unseen")) fill(list);
      const shown = list.childElementCount;
      for (const extra of [...list.children].slice(guesses.length)) extra.remove();
      list.append(...guesses.slice(shown).map((guess, index) => this.#row(guess, shown + index)));
      if (guesses.length !== shown) this.#scrollTo(list);
    });
    if (focus !== undefined) this.#scrollTo(this.lists[focus]);
  }

  /** @param {string[]} codes guesses that have no answer yet @param {number} first their number */
  showSent(codes, first) {
    const before = this.sent.childElementCount;
    const rows = codes.map((code, index) =>
      h("li", {}, numberOf(first + index), balls(code), h("span", "score", h("i", "spinner"))),
    );
    fill(this.sent, ...rows);
    if (codes.length > before) this.#scrollTo(this.sent);
  }

  /** @param {number} seat @param {boolean[]} marks whether each guess is contradicted */
  mark(seat, marks) {
    [...this.lists[seat].children].forEach((row, index) => {
      set(row, { "data-contradicted": marks[index] });
    });
  }

  /** @param {HTMLElement} list */
  #scrollTo(list) {
    this.#latest = list;
    this.scroller.scrollTop = list.offsetTop + list.offsetHeight - this.scroller.clientHeight;
  }

  /** @param {Guess | null} guess @param {number} index */
  #row(guess, index) {
    if (!guess) return h("li", "unseen", numberOf(index + 1), balls("?".repeat(this.length)));
    const spoken = h("span", "spoken");
    say(spoken, words.scored(guess));
    const row = h("li", {}, ...guessPicture(index + 1, balls(guess.value), guess), spoken);
    set(row, { "data-solved": guess.hit === this.length });
    return row;
  }
}
