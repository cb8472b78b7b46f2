// Codes in a boxed game's own symbols.

import { h, set } from "../lib/dom.js";
import { adviseWords } from "./words.js";

const DIGITS = "0123456789";

/** The initial and the kanji that stand for each colour. */
const COLOURS = {
  red: "R赤",
  green: "G緑",
  blue: "B青",
  yellow: "Y黄",
  orange: "O橙",
  purple: "P紫",
  white: "W白",
  black: "K黒",
};

/** @param {string} text as people type it: in either case, full-width, or with gaps */
export const plain = (text) =>
  text
    .normalize("NFKC")
    .replace(/[\s,、:_ー−‐–-]/g, "")
    .toUpperCase();

/** @param {string} text */
export function isAlphabet(text) {
  const { length } = [...text];
  return text === plain(text) && length >= 2 && length <= 10 && new Set(text).size === length;
}

/** @type {(puzzle: Puzzle) => string[]} */
export const symbolsOf = ({ alphabet, symbols }) => [...(alphabet || DIGITS.slice(0, symbols))];

/** @type {(code: string, puzzle: Puzzle) => string} */
export const written = (code, puzzle) =>
  [...code].map((digit) => symbolsOf(puzzle)[Number(digit)]).join("");

/**
 * The code that `text` spells, or why it is none.
 * @type {(text: string, puzzle: Puzzle) => {code: string, problem: string}}
 */
export function readWritten(text, puzzle) {
  const symbols = symbolsOf(puzzle);
  const digits = [...plain(text)].map((symbol) => symbols.indexOf(symbol));
  const code = digits.filter((digit) => digit >= 0).join("");
  let problem = "";
  if (digits.includes(-1)) problem = adviseWords.onlySymbols(symbols.join(" "));
  else if (!puzzle.repeats && new Set(code).size < code.length) problem = adviseWords.noRepeats;
  else if (code.length !== puzzle.length) problem = adviseWords.needsSymbols(puzzle.length);
  return { code: code.slice(0, puzzle.length), problem };
}

/**
 * A code as a row of balls, in their colours if every symbol of the game names one.
 * @type {(code: string, puzzle: Puzzle) => HTMLElement}
 */
export function pegs(code, puzzle) {
  const symbols = symbolsOf(puzzle);
  const entries = Object.entries(COLOURS);
  const colours = symbols.map((symbol) => entries.find(([, all]) => all.includes(symbol))?.[0]);
  const balls = [...code].map((digit) => {
    const ball = h("b", {}, symbols[Number.parseInt(digit, 10)]);
    const colour = colours.every(Boolean) && colours[Number.parseInt(digit, 10)];
    set(ball, { "data-digit": digit !== " " && digit, "data-colour": colour });
    return ball;
  });
  return h("span", { class: "code", translate: "no" }, ...balls);
}
