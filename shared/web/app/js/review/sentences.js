// A review in words.

import { isDuel, shortName, sideName } from "../lib/describe.js";
import { language, words } from "../lib/language.js";
import { needed } from "./judge.js";
import { MARKS } from "./marks.js";
import { reviewWords } from "./words.js";

const HUNDREDTHS = { minimumFractionDigits: 2, maximumFractionDigits: 2 };

/** @param {number} guesses */
export const inHundredths = (guesses) => guesses.toLocaleString(language, HUNDREDTHS);

/** @type {(figure: number, text?: string) => string} */
export function signed(figure, text = `${Math.abs(figure)}`) {
  return /[1-9]/.test(text) ? `${figure > 0 ? "+" : "−"}${text}` : text;
}

/** @type {(row: Judged, unit: Unit) => string} a row's loss, as a bare figure */
export function lossFigure({ loss }, unit) {
  return unit === "guesses" ? inHundredths(Math.max(loss, 0.01)) : `${loss}`;
}

/** @param {{estimated?: boolean}} row */
export const roughly = (row) => (row.estimated ? "≈ " : "");

/** @type {(kind: keyof typeof MARKS, move: string) => string} */
const marked = (kind, move) => `${MARKS[kind]}\u00a0${move}`;

/** @type {(row: Judged, unit: Unit) => string} */
function cost(row, unit) {
  if (unit === "outcome") return reviewWords.outcomeLost(row.before, row.after);
  const amount = reviewWords.amounts[unit](lossFigure(row, unit));
  return row.estimated ? reviewWords.about(amount) : amount;
}

/**
 * Where the game turned, what was played, what was better, and what that cost.
 * @type {(view: View, row: Judged, unit: Unit, as: "turned" | "fellBehind" | "costliest") => string}
 */
export function verdict(view, row, unit, as) {
  const { number, value, best } = row;
  const mistake = { number, value, best, cost: cost(row, unit) };
  if (!isDuel(view)) return reviewWords.costliestTry(mistake, unit === "guesses");
  return reviewWords[as](mistake, sideName(view, row.seat));
}

/**
 * What to say of one move while its position is shown.
 * @type {(view: View, row: Judged, unit: Unit) => string}
 */
export function remark(view, row, unit) {
  const { value, best, seat, expected = 0 } = row;
  const [played, better] = [marked("played", value), marked("better", best)];
  const side = isDuel(view) ? sideName(view, seat) : shortName(view, seat);
  const who = view.seats.length > 1 ? words.who(side) : "";
  if (unit !== "guesses") {
    if (value === best) return who + reviewWords.wasBest(marked("best", value));
    return who + reviewWords.wasWorse(played, better, cost(row, unit));
  }
  const [own, least] = [needed(row), expected].map((each) => roughly(row) + inHundredths(each));
  if (value === best) return who + reviewWords.needs(marked("best", value), own);
  return `${who}${reviewWords.needs(played, own)} ${reviewWords.betterNeeds(better, least)}`;
}

/**
 * How one seat did in all. In Mastermind, the average, skill and luck add up to its guesses.
 * @param {Judged[]} own
 */
export function summary(own) {
  const best = reviewWords.bestMoves(own.filter((row) => !row.loss).length, own.length);
  if (own[0]?.expected === undefined) return best;
  const skill = own.reduce((sum, row) => sum + row.loss, 0);
  const luck = own.reduce((sum, row) => sum + (row.luck ?? 0), 0);
  const sign = roughly({ estimated: own.some((row) => row.estimated) });
  const figures = [own[0].expected, skill, Math.abs(luck)];
  const [average, lost, chance] = figures.map((each) => sign + inHundredths(each));
  return `${reviewWords.skillAndLuck(average, lost, chance, luck >= 0)} ${best}`;
}
