import { h, verbatim } from "../lib/dom.js";
import { gameWords, language } from "../lib/language.js";
import { setTitle } from "../lib/page.js";
import { contestWords } from "./words.js";

/** @type {[string, number][]} */
const UNITS = [
  ["day", 86_400],
  ["hour", 3_600],
  ["minute", 60],
];

/** @type {(contest: ContestFacts) => string} */
export const titleOf = ({ title, game }) => title ?? gameWords(game).title;

/**
 * A contest's title and terms. It names the page too.
 * @param {ContestFacts} contest
 */
export function heading(contest) {
  const { game, rounds, move_time } = contest;
  const [unit, seconds] = UNITS.find(([, length]) => move_time % length === 0) ?? ["second", 1];
  const format = new Intl.NumberFormat(language, { style: "unit", unit, unitDisplay: "long" });
  const terms = contestWords.summary(
    gameWords(game).title,
    rounds,
    format.format(move_time / seconds),
  );
  setTitle(titleOf(contest), game);
  return h("div", {}, h("h1", {}, verbatim(titleOf(contest))), h("p", "muted", terms));
}
