import { lookOf } from "../games/looks.js";
import { isDuel, outcomeText, shortName, sideName } from "../lib/describe.js";
import { words } from "../lib/language.js";

/**
 * The line that says whose move it is, or how the game ended.
 * @type {(view: View, pending: string[]) => string}
 */
export function headline(view, pending) {
  const { seat, to_move } = view;
  if (view.outcome) return outcomeText(view);
  if (isDuel(view)) {
    if (pending.length) return words.sendingMove;
    return to_move[0] === seat ? words.yourMove : words.toMove(shortName(view, to_move[0]));
  }
  if (seat === null) return view.host ? words.hosting : words.watching;
  if (!to_move.includes(seat)) return words.waitingForOthers;
  return lookOf(view.kind).prompt(view, pending);
}

/**
 * What has just happened.
 * @type {(view: View, before: View) => string}
 */
export function news(view, before) {
  if (!isDuel(view)) return lookOf(view.kind).news(view);
  const quitter = view.seats.findIndex((seat) => seat.gave_up);
  if (view.seats.every((seat) => seat.gave_up)) return words.wasStopped;
  if (quitter >= 0) {
    const side = sideName(view, quitter);
    return view.seats[quitter].timed_out ? words.ranOutOfTime(side) : words.resigned(side);
  }
  if (!view.last_move) return view.seat === null ? "" : words.youPlay(sideName(view, view.seat));
  const passer = whoPassed(view, before);
  const played = words.played(sideName(view, view.last_move.seat), view.last_move.value);
  return passer === null ? played : `${played} ${words.passed(sideName(view, passer))}`;
}

/** @type {(view: View, before: View) => number | null} */
function whoPassed(view, before) {
  const [mover] = view.to_move;
  if (view.outcome) return null;
  if (mover === view.last_move?.seat) return 1 - mover;
  return passes(view, mover) > passes(before, mover) ? mover : null;
}

/**
 * After the deal and until the end, the seats take turns to add an event: a move, or else a pass.
 * @type {(view: View, seat: number) => number}
 */
const passes = (view, seat) => Math.floor((view.sequence - seat) / 2) - view.seats[seat].moves;

/** @type {(hint: Hint) => string} */
export function hintText({ value, candidates, estimated, solution }) {
  const facts = [words.tryThis(value)];
  if (candidates) facts.push(words.candidatesLeft(candidates, Boolean(estimated)));
  if (solution) facts.push(words.pressesLeft(solution.length));
  return facts.join(" ");
}
