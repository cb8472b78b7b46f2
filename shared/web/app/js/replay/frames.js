import { cellName } from "../games/board.js";
import { isDuel, seatName, sideName } from "../lib/describe.js";
import { words } from "../lib/language.js";
import { replayWords } from "./words.js";

/** Each game has its own name for a move, so a move is any event but these. */
const NOT_MOVES = ["GameInitialized", "TurnPassed", "GaveUp", "GameWon", "GameDrawn"];

/**
 * A frame for the deal and one for each move, and in Mastermind each seat's guesses.
 * @param {View} view
 * @param {EventLog} log
 */
export function readLog(view, { events, boards }) {
  /** @type {(Guess | null)[][]} */
  const guesses = view.seats.map(() => []);
  /** @type {(index: number) => string[]} */
  const boardAfter = (index) => boards?.[index].split(",") ?? [];
  /** @type {Frame[]} */
  const frames = [{ view: asDealt(view, boardAfter(0)), sequence: 1, caption: replayWords.start }];

  events.forEach(({ type, sequence, payload }, index) => {
    const { seat = 0, row, col = 0, hit = 0, error = 0, highlow } = payload;
    const who = isDuel(view) ? sideName(view, seat) : seatName(view, seat);
    const latest = frames[frames.length - 1];
    const final = view.seats[seat];
    if (type === "TurnPassed") latest.caption += ` ${words.passed(who)}`;
    if (type === "GaveUp") {
      const { timed_out, stopped } = final;
      latest.view = withSeat(latest.view, seat, { done: true, gave_up: true, timed_out, stopped });
      const news = timed_out ? words.ranOutOfTime(who) : words.resigned(who);
      if (view.seats.length > 1 && !stopped) latest.caption += ` ${news}`;
    }
    if (NOT_MOVES.includes(type)) return;

    latest.view.to_move = [seat];
    const moves = latest.view.seats[seat].moves + 1;
    const done = moves === final.moves && final.done && !final.gave_up;
    const now = { ...latest.view, board: boardAfter(index), moves: frames.length };
    const move = row === undefined ? payload.value : cellName(row, col);
    let caption = isDuel(view) ? words.played(who, move) : replayWords.pressed(move);
    if (type === "GuessMade") {
      const guess = move ? { value: move, hit, error, highlow } : null;
      guesses[seat].push(guess);
      if (guess) caption = (view.seats.length > 1 ? words.who(who) : "") + words.scored(guess);
    }
    if (!move) caption = replayWords.movedUnseen(who);
    frames.push({ view: withSeat(now, seat, { moves, done }), sequence, caption, move, seat });
  });
  const { outcome, to_move, score, line } = view;
  Object.assign(frames[frames.length - 1].view, { outcome, to_move, score, line });
  return { frames, guesses };
}

/** @type {(view: View, board: string[]) => View} */
function asDealt(view, board) {
  const fresh = {
    moves: 0,
    done: false,
    gave_up: false,
    timed_out: false,
    stopped: false,
    present: true,
  };
  const seats = view.seats.map((seat) => ({ ...seat, ...fresh }));
  return { ...view, board, seats, moves: 0, outcome: null, score: undefined, line: undefined };
}

/** @type {(view: View, seat: number, change: Partial<Seat>) => View} */
function withSeat(view, seat, change) {
  const seats = view.seats.map((each, index) => (index === seat ? { ...each, ...change } : each));
  return { ...view, seats };
}
