// A game's options as form fields, made from `/api/rules` and named after their parameters.

import { field, h } from "../lib/dom.js";
import { duration, gameWords, words } from "../lib/language.js";
import { lookOf } from "./looks.js";

/** The options that say who plays, which are no part of a game's own rules. */
export const SEATING = ["players", "opponent", "seat"];

/** @type {Record<string, number[]>} in seconds */
const CLOCKS = {
  move_time: [10, 30, 60, 120, 300, 3_600, 86_400],
  game_time: [60, 180, 300, 600, 900, 1_200, 1_800, 3_600],
  increment: [1, 2, 3, 5, 10, 30],
};
const LONGEST_LIST = 20;

/** @type {(name: string, choices: [unknown, string][], chosen: unknown) => HTMLSelectElement} */
export function select(name, choices, chosen) {
  const options = choices.map(([value, label]) =>
    h("option", { value: `${value}`, selected: `${value}` === `${chosen}` }, label),
  );
  return h("select", { name }, ...options);
}

/**
 * A field for each of a game's own options that is chosen rather than typed.
 * @type {(game: Rules, kept: Query) => HTMLElement[]}
 */
export function ruleFields(game, kept) {
  const own = game.options.filter(({ name }) => !SEATING.includes(name));
  return own.flatMap((option) => optionField(game, option, kept) ?? []);
}

/** @type {(game: Rules, option: RuleOption, kept: Query) => HTMLElement | undefined} */
export function optionField(game, option, kept) {
  const { name, type, min = 0, max = Infinity, values = [] } = option;
  const label = gameWords(game.name).options?.[name] ?? words.options[name] ?? option.help;
  const value = kept[name] ?? option.default;
  if (type === "boolean") {
    return field(label, h("input", { name, type: "checkbox", checked: Boolean(value) }));
  }
  /** @param {[unknown, string][]} choices */
  const oneOf = (choices) => field(label, select(name, choices, value));
  if (type === "choice") {
    /** @type {Record<string, string | undefined>} */
    const labels = { ...words.levels, ...words.order };
    // A game against a person is started by its own button.
    const offered = values.filter((each) => each !== "human");
    return oneOf(offered.map((each) => [each, labels[each] ?? each]));
  }
  if (type !== "integer") return undefined;
  if (max - min > LONGEST_LIST) {
    return field(label, h("input", { name, type: "number", min, max: option.max, value }));
  }
  const numbers = Array.from({ length: max - min + 1 }, (_, index) => min + index);
  return oneOf(numbers.map((n) => [n, lookOf(game.name).choiceLabel(name, n)]));
}

/** A choice of each of the clock's times, which starts at none. */
export function clockFields() {
  return Object.entries(CLOCKS).map(([name, times]) => {
    /** @type {[unknown, string][]} */
    const choices = times.map((each) => [each, duration(each)]);
    return field(words.options[name], select(name, [["", words.noClock], ...choices], ""));
  });
}
