import { h, verbatim } from "../lib/dom.js";
import { duration, gameWords, words } from "../lib/language.js";
import { setTitle } from "../lib/page.js";
import { contestWords } from "./words.js";

/** @type {(contest: ContestFacts) => string} */
export const titleOf = ({ title, game }) => title ?? gameWords(game).title;

/** @param {ContestClock} clock */
export function clockText({ move_time, game_time, increment }) {
  const total = game_time && duration(game_time) + (increment ? ` + ${duration(increment)}` : "");
  const parts = [
    total && contestWords.eachSide(total),
    move_time && contestWords.aMove(duration(move_time)),
  ];
  return parts.filter(Boolean).join(" · ");
}

/**
 * A contest's title and terms. It names the page too.
 * @param {ContestFacts} contest
 */
export function heading(contest) {
  const { game, rounds, pairing, opponent } = contest;
  const terms = [
    gameWords(game).title,
    pairing && contestWords.modes[pairing],
    opponent && contestWords.againstCpu(words.levels[opponent]),
    contestWords.roundCount(rounds),
    clockText(contest),
  ];
  setTitle(titleOf(contest), game);
  const title = h("h1", {}, verbatim(titleOf(contest)));
  return h("div", {}, title, h("p", "muted", terms.filter(Boolean).join(" · ")));
}
