// The rules and the clues live in the address alone, so a reload keeps them and nothing is stored.

import { readCode } from "../games/code.js";
import { isAlphabet } from "./alphabet.js";

/** @param {Guess[]} clues as `/api/hint` takes them */
export function writeClues(clues) {
  /** @param {Guess} clue */
  const write = ({ value, hit, error, highlow = "equal" }) =>
    `${value}:${hit}:${error}${highlow === "equal" ? "" : `:${highlow}`}`;
  return clues.map(write).join() || "none";
}

/** @type {(clue: Guess, rules: CodeRules) => boolean} whether the rules could give such a clue */
export function isClueOf({ value, hit, error, highlow }, rules) {
  const isCode = value.length === rules.length && !readCode(value, rules).problem;
  const needsSide = rules.highlow && hit < rules.length;
  return isCode && hit + error <= rules.length && needsSide === /low|high/.test(highlow ?? "");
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
  const rules = { length, symbols, repeats: isOn("repeats"), highlow: isOn("highlow") };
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
  history.replaceState(null, "", url);
}
