// The options for a next game, read off the present one.

import { isDuel } from "../lib/describe.js";
import { words } from "../lib/language.js";

/** @type {(view: View) => Query} */
export function sameAgain(view) {
  const { kind: game, seats, length, symbols, repeats, highlow } = view;
  if (game === "lightsout") return { game, size: view.board.length };
  if (!isDuel(view)) return { game, length, symbols, repeats, highlow, players: seats.length };
  const cpu = seats.find((seat) => seat.player === "cpu");
  if (!cpu) return { game, opponent: "human" };
  return { game, opponent: cpu.name, seat: cpu === seats[0] ? "second" : "first" };
}

/**
 * One step harder, if there is such a step.
 * @type {(view: View) => {label: string, options: Query} | null}
 */
export function harder(view) {
  const same = sameAgain(view);
  /** @type {(label: string, change: Query) => {label: string, options: Query}} */
  const step = (label, change) => ({ label, options: { ...same, ...change } });
  if (view.kind === "lightsout") {
    const size = view.board.length + 1;
    return size > 10 ? null : step(words.trySize(size), { size });
  }
  if (view.kind === "mastermind") {
    const length = view.length + 1;
    const longest = view.repeats ? 9 : Math.min(view.symbols, 9);
    return length > longest ? null : step(words.tryLength(length), { length });
  }
  if (same.opponent !== "easy" && same.opponent !== "normal") return null;
  const opponent = same.opponent === "easy" ? "normal" : "hard";
  return step(words.tryLevel(words.levels[opponent]), { opponent });
}
