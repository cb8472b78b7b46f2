import { cellName } from "../games/board.js";
import { isDuel, seatName, sideName } from "../lib/describe.js";
import { words } from "../lib/language.js";
import { replayWords } from "./words.js";

/**
 * The game after some number of moves.
 * @typedef {object} Frame
 * @property {string[]} board
 * @property {number[]} counts each seat's moves so far
 * @property {string} caption
 * @property {string} [cell] the cell just played
 */

const MOVES = ["GuessMade", "LightToggled", "MarkPlaced", "DiscPlaced"];

/**
 * A frame for the deal and one for each move, and in Mastermind each seat's guesses.
 * @param {View} view
 * @param {EventLog} log
 */
export function readLog(view, { events, boards }) {
  /** @type {(Guess | null)[][]} */
  const guesses = view.seats.map(() => []);
  const counts = view.seats.map(() => 0);
  /** @type {(index: number) => string[]} */
  const boardAfter = (index) => boards?.[index].split(",") ?? [];
  /** @type {Frame[]} */
  const frames = [{ board: boardAfter(0), counts: [...counts], caption: replayWords.theStart }];

  events.forEach(({ type, payload }, index) => {
    const { seat = 0, row, col = 0, value, hit = 0, error = 0, highlow } = payload;
    const who = isDuel(view) ? sideName(view, seat) : seatName(view, seat);
    const latest = frames[frames.length - 1];
    if (type === "TurnPassed") latest.caption += ` ${words.passed(who)}`;
    if (type === "GaveUp" && view.seats.length > 1) latest.caption += ` ${words.resigned(who)}`;
    if (!MOVES.includes(type)) return;

    counts[seat]++;
    const frame = { board: boardAfter(index), counts: [...counts] };
    if (row === undefined) {
      const guess = value ? { value, hit, error, highlow } : null;
      guesses[seat].push(guess);
      frames.push({
        ...frame,
        caption: guess ? words.scored(guess) : replayWords.guessedUnseen(who),
      });
    } else {
      const cell = cellName(row, col);
      const caption = isDuel(view) ? words.played(who, cell) : replayWords.pressed(cell);
      frames.push({ ...frame, cell, caption });
    }
  });
  return { frames, guesses };
}
