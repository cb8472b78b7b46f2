import { lookOf } from "../games/looks.js";
import { isDuel, isSolo, outcomeText, shortName, sideName, winText } from "../lib/describe.js";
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
  if (!isDuel(view)) return winText(view) || lookOf(view.kind).news(view);
  const quitter = view.seats.findIndex((seat) => seat.gave_up);
  if (view.seats.some((seat) => seat.stopped)) return "";
  if (quitter >= 0) {
    const side = sideName(view, quitter);
    return view.seats[quitter].timed_out ? words.ranOutOfTime(side) : words.resigned(side);
  }
  if (!view.last_move) return view.seat === null ? "" : words.youPlay(sideName(view, view.seat));
  const passer = whoPassed(view, before);
  const played = words.played(sideName(view, view.last_move.seat), view.last_move.value);
  return `${played} ${passer === null ? winText(view) : words.passed(sideName(view, passer))}`;
}

/**
 * Whom the game is waiting for, why its clock stands still, or that there is a next one.
 * @type {(view: View, isTimed: boolean) => string}
 */
export function waiting(view, isTimed) {
  if (view.outcome) return view.rematch ? words.rematchWaits : "";
  const absent = absentSeats(view);
  const isDone = view.seats[view.seat ?? -1]?.done;
  const standsStill = isTimed && !isDone && !view.seats.some((seat) => seat.deadline);
  if (absent.length === 1) {
    return (standsStill ? words.clockWaits : words.notCome)(shortName(view, absent[0]));
  }
  return standsStill && !(absent.length && view.moves) ? words.clockStarts(isSolo(view)) : "";
}

/** @param {View} view */
export const absentSeats = ({ seats }) =>
  seats.flatMap(({ present, done }, seat) => (present === false && !done ? seat : []));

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
export function hintText({ value, candidates, solution, ends_in, score }) {
  const facts = [words.tryThis(value)];
  if (candidates) facts.push(words.candidatesLeft(candidates));
  if (solution) facts.push(words.pressesLeft(solution.length));
  if (ends_in && score) facts.push(words.endsIn(ends_in, score > 0));
  return facts.join(" ");
}
