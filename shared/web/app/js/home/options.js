// A game's form: its own options, then who plays.

import { clockFields, optionField, ruleFields, SEATING } from "../games/fields.js";
import { field, h } from "../lib/dom.js";
import { takeDigitRow } from "../lib/keys.js";
import { gameWords, words } from "../lib/language.js";
import { startGame } from "../lib/start.js";
import { load, ownName, save } from "../lib/storage.js";
import { homeWords } from "./words.js";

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
    ...clockFields(),
    secret && field(secret, takeDigitRow(text("secret", "numeric"))),
  ];
}

/**
 * Starts the game that a form asks for. The server judges the options, and if it takes them, they
 * are kept for next time.
 * @type {(game: Rules, form: HTMLFormElement, isTogether: boolean) => Promise<unknown>}
 */
export function startFrom(game, form, isTogether) {
  /** @type {Query} */
  const fields = Object.fromEntries([...new FormData(form)].map(([k, v]) => [k, `${v}`.trim()]));
  // A form leaves out a box that is not ticked.
  for (const box of form.querySelectorAll("input")) {
    if (box.type === "checkbox") fields[box.name] = box.checked;
  }
  // These belong to one game with friends, so they are not kept for the next.
  const { players, secret, friends, move_time, game_time, increment, ...kept } = fields;
  const onDealt = () => save(`options.${game.name}`, kept);
  return startGame(parameters(game, fields, isTogether), { onDealt });
}

/** @type {(game: Rules, fields: Query, isTogether: boolean) => Query} */
function parameters(game, { friends = "", secret, ...chosen }, isTogether) {
  const guests = `${friends}`.split(COMMAS).filter((name) => name.trim());
  const own = secret ? [] : [ownName().replace(COMMAS, " ")];
  const players = Math.max(
    Number(chosen.players ?? 1),
    own.length + guests.length,
    !guests.length && isTogether ? 2 : 1,
  );
  const isSecond = players > 1 && chosen.seat === "second";
  const names = isSecond ? [guests.join(","), ...own] : guests.length ? [...own, ...guests] : [];

  /** @type {Query} */
  const options = { game: game.name, ...chosen, names: names.some(Boolean) ? names.join(",") : "" };
  if (secret) Object.assign(options, { secret, length: undefined, tokens: true });
  if (game.table === "race") options.players = players;
  else if (players > 1) options.opponent = "human";
  return options;
}
