// A game's form: its own options, then who plays.

import { clockField, field, optionField, ruleFields, SEATING } from "../games/fields.js";
import { h } from "../lib/dom.js";
import { takeDigitRow } from "../lib/keys.js";
import { gameWords, words } from "../lib/language.js";
import { load, ownName, save } from "../lib/storage.js";
import { homeWords } from "./words.js";

/** These belong to one game with friends, so they are not kept for the next. */
const NOT_KEPT = {
  players: undefined,
  secret: undefined,
  friends: undefined,
  move_time: undefined,
};
const COMMAS = /[,，、]/g;

/**
 * The fields for `game`, set as they were last time.
 * @param {Rules} game
 */
export function optionFields(game) {
  /** @type {Query} */
  const kept = load(`options.${game.name}`, {});
  const seating = game.options.filter(({ name }) => SEATING.includes(name));
  const fields = [
    ...ruleFields(game, kept),
    ...seating.map((each) => optionField(game, each, kept)),
  ];
  if (game.table === "solo") return fields;

  /** @type {(name: string, inputmode?: string) => HTMLInputElement} */
  const text = (name, inputmode) =>
    h("input", { name, inputmode, placeholder: words.optional, autocomplete: "off" });
  const secret = gameWords(game.name).options?.secret;
  return [
    ...fields,
    field(homeWords.friends, text("friends")),
    clockField(),
    secret && field(secret, takeDigitRow(text("secret", "numeric"))),
  ];
}

/**
 * The parameters of `/api/init` that a form asks for. The server judges them.
 * @type {(game: Rules, form: HTMLFormElement, isTogether: boolean) => Query}
 */
export function readOptions(game, form, isTogether) {
  /** @type {Query} */
  const fields = Object.fromEntries([...new FormData(form)].map(([k, v]) => [k, `${v}`.trim()]));
  // A form leaves out a box that is not ticked.
  for (const { name, type } of game.options) if (type === "boolean") fields[name] = name in fields;
  save(`options.${game.name}`, { ...fields, ...NOT_KEPT });

  const { friends = "", secret, ...chosen } = fields;
  const guests = `${friends}`.split(COMMAS).filter((name) => name.trim());
  const own = secret ? [] : [ownName().replace(COMMAS, " ")];
  const names = guests.length ? [...own, ...guests] : [];
  const players = Math.max(Number(chosen.players ?? 1), names.length || (isTogether ? 2 : 1));

  /** @type {Query} */
  const options = { game: game.name, ...chosen, names: names.join(",") };
  if (secret) Object.assign(options, { secret, length: undefined });
  if (game.table === "race") options.players = players;
  else if (players > 1) Object.assign(options, { opponent: "human", seat: undefined });
  return options;
}
