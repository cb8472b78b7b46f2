// Seats and endings in words.

import { gameWords, words } from "./language.js";

const HEADLINE_LETTERS = 12;
/** A flag, or else a character with whatever is joined to it. */
const LETTERS = /\p{RI}{2}|.(?:\p{M}|\p{EMod}|\u200d.)*/gu;

/** @type {(view: View) => boolean} */
export const isDuel = (view) => "transcript" in view;

/** @type {(view: View) => boolean} */
export const isSolo = ({ seats }) => seats.filter((seat) => seat.player === "human").length === 1;

/**
 * A name for use in a sentence, which it cannot reorder even if it runs from right to left.
 * @param {string} name
 */
export const isolated = (name) =>
  `\u2068${name.replace(/[\u202a-\u202e\u2066-\u2069]/g, "")}\u2069`;

/** @type {(view: View, seat: number) => string} */
export function seatName(view, seat) {
  const { player, name } = view.seats[seat];
  if (player === "cpu") return words.cpu(words.levels[/** @type {Level} */ (name)]);
  const isShared = view.seats.some((other, index) => index !== seat && other.name === name);
  if (name) return isolated(isShared ? `${name} ${seat + 1}` : name);
  return seat === view.seat ? words.you : words.player(seat + 1);
}

/** @type {(view: View, seat: number) => string} cut to fit a headline, if it still tells who */
export function shortName(view, seat) {
  const cut = view.seats.map(({ name = "" }) => {
    const letters = name.match(LETTERS) ?? [];
    return letters.length > HEADLINE_LETTERS && letters.slice(0, HEADLINE_LETTERS - 1).join("");
  });
  const isClear = cut[seat] && cut.filter((each) => each === cut[seat]).length === 1;
  return isClear ? isolated(`${cut[seat]}…`) : seatName(view, seat);
}

/** @type {(view: View, seat: number) => string} */
export const sideName = (view, seat) => gameWords(view.kind).sides[seat];

/**
 * How a finished game ended.
 * @param {View} view
 */
export function outcomeText(view) {
  const winners = view.outcome?.winners ?? [];
  if (!winners.length && view.seats.some((seat) => seat.stopped)) return words.endedByHost;
  if (view.seats.length === 1) {
    if (!winners.length) return view.seats[0].timed_out ? words.timeIsUp : words.gaveUpAlone;
    const { solved, count } = gameWords(view.kind);
    const moves = count[view.moves === 1 ? 0 : 1].replace("{n}", `${view.moves}`);
    return words.exclaim(solved.replace("{count}", moves));
  }
  if (!winners.length && !isDuel(view)) return words.nobodyCracked;
  if (!winners.length) return view.outcome?.reason === "gave_up" ? words.noResult : words.draw;
  if (winners.some((seat) => seat === view.seat)) {
    return winners.length > 1 ? words.youShareTheWin : words.youWin;
  }
  if (winners.length > 2) return words.manyWin(winners.length);
  return words.wins(winners.map((seat) => shortName(view, seat)));
}

/** @type {(view: View) => string} who shares a win that the headline does not spell out, or its row */
export function winText(view) {
  const winners = view.outcome?.winners ?? [];
  if (view.line && view.outcome) return words.winningRow(view.line);
  const isSpelt =
    winners.length < 2 || (winners.length === 2 && !winners.some((seat) => seat === view.seat));
  return isSpelt
    ? ""
    : `${words.wins(winners.map((seat) => shortName(view, seat)))}${words.fullStop}`;
}

/** @type {(view: View) => boolean} once it is over */
export const mayBeReviewed = (view) => view.moves > 0 && view.reviews !== false && !view.sealed;
