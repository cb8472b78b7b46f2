// Files of games: a transcript a line, GGF or PGN. The command line reads the same formats by the
// same rules, in `cli/src/game_file`.

import { isGgf, readGgf } from "./ggf.js";
import { isPgn, readPgn } from "./pgn.js";

/** Two moves and the next number, as in `pass c3 10`. */
const MOST_SYMBOLS_A_TURN = 8;
/** Sixty moves, each with its number and spaces. */
const LONGEST_WRAPPED = 600;
const RESULT = /(^|\s)((\d+|1\/2)[-−‐–ー](\d+|1\/2)|\*)$/;

/**
 * Every game in `text`, whose format is told from the text itself.
 * @type {(text: string) => Entry[]}
 */
export function readGames(text) {
  // A picture or a database is no text, and would make a list of nonsense.
  if (text.includes("\0")) return [];
  const lines = text.split(/\r\n?|\n/).map((line) => line.replaceAll("\x1a", "").trim());
  const read = isPgn(lines) ? readPgn : isGgf(text) ? () => readGgf(lines.join("\n")) : readLines;
  return read(lines).map((entry) => {
    const moves = entry.moves.normalize("NFKC").replace(/\s+/g, " ").trim();
    return { ...entry, moves: moves.replace(RESULT, "") };
  });
}

/**
 * Bare lines as one game, if they are few enough to be a transcript that a page or a mail wrapped.
 * @type {(entries: Entry[]) => Entry | undefined}
 */
export function asOneGame(entries) {
  const moves = entries.map((entry) => entry.moves).join(" ");
  const isBare = entries.every(({ names, game }) => !game && !names.some(Boolean));
  return isBare && moves.length <= LONGEST_WRAPPED ? { ...entries[0], moves } : undefined;
}

/** @type {(lines: string[]) => Entry[]} */
function readLines(lines) {
  /** @type {Entry[]} */
  const entries = [];
  lines.forEach((moves, index) => {
    if (!moves || /^[%#]/.test(moves)) return;
    const latest = entries.at(-1);
    if (latest && continuesGame(moves)) latest.moves += ` ${moves}`;
    else entries.push({ line: index + 1, names: ["", ""], moves, notes: [] });
  });
  return entries;
}

/**
 * Whether a line is like `2. c3 d3`, from a score sheet, and unlike `2. f5d6c3d3c4`, from a
 * numbered list of games.
 * @param {string} line
 */
function continuesGame(line) {
  const [, number, turn = ""] = /^(\d+)\.([^.]*)/.exec(line.normalize("NFKC")) ?? [];
  return Number(number) > 1 && turn.replace(/[^a-z\d]/gi, "").length <= MOST_SYMBOLS_A_TURN;
}
