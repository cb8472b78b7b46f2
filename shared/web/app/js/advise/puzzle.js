// The rules and the clues live in the address alone, so a reload keeps them and nothing is stored.

import { readCode } from "../games/code.js";
import { isAlphabet, readWritten, written } from "./alphabet.js";

/** @param {Guess[]} clues as `/api/hint` takes them */
export function writeClues(clues) {
  /** @param {Guess} clue */
  const write = ({ value, hit, error, highlow = "equal" }) =>
    `${value}:${hit}:${error}${highlow === "equal" ? "" : `:${highlow}`}`;
  return clues.map(write).join() || "none";
}

/** @type {(clue: Guess, rules: CodeRules) => boolean} whether the rules could give such a clue */
function isClueOf({ value, hit, error, highlow }, rules) {
  const isCode = value.length === rules.length && !readCode(value, rules).problem;
  const needsSide = rules.highlow && hit < rules.length;
  return isCode && hit + error <= rules.length && needsSide === /low|high/.test(highlow ?? "");
}

/**
 * The puzzle under other rules, with each guess still spelt as it was played, if all of them can be.
 * @type {(puzzle: Puzzle, rules: Omit<Puzzle, "clues">) => Puzzle | undefined}
 */
export function underRules(puzzle, rules) {
  /** @type {Puzzle} */
  const changed = { ...rules, clues: [] };
  for (const clue of puzzle.clues) {
    const { code: value, problem } = readWritten(written(clue.value, puzzle), changed);
    if (problem || !isClueOf({ ...clue, value }, rules)) return undefined;
    changed.clues.push({ ...clue, value });
  }
  return changed;
}

/**
 * The puzzle in the address. Whatever is missing or cannot be read takes its default.
 * @type {(game: Rules) => Puzzle}
 */
export function readPuzzle(game) {
  const query = new URLSearchParams(location.search);
  const given = query.get("alphabet") ?? "";
  const alphabet = isAlphabet(given) ? given : "";
  if (alphabet) query.set("symbols", `${[...alphabet].length}`);
  /** @param {string} name */
  function number(name) {
    const { min = 0, max = 0, default: usual } = game.options.find((o) => o.name === name) ?? {};
    const value = Number.parseInt(query.get(name) ?? "", 10);
    return value >= min && value <= max ? value : Number(usual);
  }
  /** @param {string} name */
  const isOn = (name) => ["1", "true"].includes(query.get(name) ?? "");
  const [length, symbols] = [number("length"), number("symbols")];
  const repeats = query.has("repeats") ? isOn("repeats") : Boolean(alphabet);
  const rules = { length, symbols, repeats, highlow: isOn("highlow") };
  const found = [...(query.get("clues") ?? "").matchAll(/(\d+):(\d):(\d)(?::(low|high))?/g)];
  const clues = found.map(
    ([, value, hit, error, highlow]) =>
      /** @type {Guess} */ ({ value, hit: Number(hit), error: Number(error), highlow }),
  );
  return { ...rules, alphabet, clues: clues.filter((clue) => isClueOf(clue, rules)) };
}

/** @param {Puzzle} puzzle */
export function keepInAddress({ clues, ...rules }) {
  const url = new URL(location.href);
  for (const [name, value] of Object.entries({ ...rules, clues: clues[0] && writeClues(clues) })) {
    if (value) url.searchParams.set(name, `${value}`);
    else url.searchParams.delete(name);
  }
  // An alphabet implies repeats.
  if (rules.alphabet) url.searchParams.set("repeats", `${rules.repeats}`);
  history.replaceState(null, "", url);
}
