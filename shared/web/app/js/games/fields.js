// A game's options as form fields, made from `/api/rules` and named after their parameters.

import { h } from "../lib/dom.js";
import { gameWords, language, words } from "../lib/language.js";
import { lookOf } from "./looks.js";

/** The options that say who plays, which are no part of a game's own rules. */
export const SEATING = ["players", "opponent", "seat"];

/** @type {Record<string, number[]>} in seconds */
const CLOCKS = {
  move_time: [10, 30, 60, 120, 300, 3_600, 86_400],
  game_time: [60, 180, 300, 600, 900, 1_200, 1_800, 3_600],
  increment: [1, 2, 3, 5, 10, 30],
};
const UNITS = { day: 86_400, hour: 3_600, minute: 60, second: 1 };
const LONGEST_LIST = 20;

/** @type {(label: string, control: HTMLElement) => HTMLElement} */
export const field = (label, control) => h("label", {}, h("span", {}, label), control);

/** @type {(name: string, choices: [unknown, string][], chosen: unknown) => HTMLElement} */
function select(name, choices, chosen) {
  const options = choices.map(([value, label]) =>
    h("option", { value: `${value}`, selected: `${value}` === `${chosen}` }, label),
  );
  return h("select", { name }, ...options);
}

/**
 * A field for each of a game's own options that is chosen rather than typed.
 * @type {(game: Rules, kept?: Query) => HTMLElement[]}
 */
export function ruleFields(game, kept = {}) {
  const own = game.options.filter(({ name }) => !SEATING.includes(name));
  return own.flatMap((option) => optionField(game, option, kept) ?? []);
}

/** @type {(game: Rules, option: RuleOption, kept: Query) => HTMLElement | undefined} */
export function optionField(game, option, kept) {
  const { name, type, min = 0, max = Number.POSITIVE_INFINITY, values = [] } = option;
  const label = gameWords(game.name).options?.[name] ?? words.options[name] ?? option.help;
  const value = kept[name] ?? option.default;
  if (type === "boolean") {
    return field(label, h("input", { name, type: "checkbox", checked: Boolean(value) }));
  }
  if (type === "choice") {
    /** @type {Record<string, string | undefined>} */
    const labels = { ...words.levels, ...words.order };
    // A game against a person is started by its own button.
    const offered = values.filter((each) => each !== "human");
    return field(
      label,
      select(
        name,
        offered.map((each) => [each, labels[each] ?? each]),
        value,
      ),
    );
  }
  if (type !== "integer") return undefined;
  if (max - min > LONGEST_LIST) {
    return field(label, h("input", { name, type: "number", min, max: option.max, value }));
  }
  const numbers = Array.from({ length: max - min + 1 }, (_, index) => min + index);
  const { choiceLabel } = lookOf(game.name);
  return field(
    label,
    select(
      name,
      numbers.map((n) => [n, choiceLabel(name, n)]),
      value,
    ),
  );
}

/**
 * A choice of one of the clock's times. Without `seconds` to start from, none is a choice too.
 * @param {number} [seconds]
 */
export function clockField(seconds, name = "move_time") {
  /** @type {[unknown, string][]} */
  const choices = CLOCKS[name].map((each) => [each, duration(each)]);
  if (!seconds) choices.unshift(["", words.noClock]);
  return field(words.options[name], select(name, choices, seconds || ""));
}

/** @param {number} seconds */
function duration(seconds) {
  const [unit, size] = Object.entries(UNITS).find(([, size]) => seconds % size === 0) ?? ["", 1];
  return (seconds / size).toLocaleString(language, { style: "unit", unit, unitDisplay: "long" });
}
