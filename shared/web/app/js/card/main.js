// A strategy for Mastermind that fits on a printed card.

import { button, fill, h, set } from "../lib/dom.js";
import { words } from "../lib/language.js";
import { main, openPage, setTitle } from "../lib/page.js";
import { OPENING, SECOND_GUESSES } from "./tables.js";
import { cardWords } from "./words.js";

openPage(() => {
  const { plain, low, high } = SECOND_GUESSES;
  const sides = [table(low, cardWords.ifLow), table(high, cardWords.ifHigh)];
  const cards = [card(cardWords.plain, [table(plain)]), card(cardWords.highlow, sides)];
  setTitle(cardWords.title, "mastermind");
  set(main, { class: "strategy" });
  fill(
    main,
    h("h1", {}, cardWords.title),
    h("p", "muted", cardWords.game, " ", words.hitMeans, " · ", words.errorMeans),
    h("div", "sheets", ...cards),
    h(
      "p",
      "actions",
      button(cardWords.print, () => print(), "button primary"),
    ),
  );
});

/** @type {(text: typeof cardWords.plain, tables: HTMLElement[]) => HTMLElement} */
function card({ title, rule, example, cost }, tables) {
  const steps = [
    h("li", {}, cardWords.open, " ", h("b", { translate: "no" }, OPENING)),
    h("li", {}, cardWords.lookUp, ...tables),
    h("li", {}, rule, h("p", "muted", example)),
  ];
  return h("section", {}, h("h2", {}, title), h("ol", {}, ...steps), h("p", "muted", cost));
}

/** @type {(guesses: string[][], caption?: string) => HTMLElement} */
function table(guesses, caption) {
  const errors = guesses[0].map((_, count) => h("th", { scope: "col" }, cardWords.errors(count)));
  const rows = guesses.map((codes, hits) => {
    const cells = codes.map((code) => h("td", { translate: "no" }, code));
    return h("tr", {}, h("th", { scope: "row" }, cardWords.hits(hits)), ...cells);
  });
  const head = h("thead", {}, h("tr", {}, h("td"), ...errors));
  return h("table", {}, caption && h("caption", {}, caption), head, h("tbody", {}, ...rows));
}
