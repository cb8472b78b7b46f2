// The games that the server offers, from `/api/rules`.

import { call } from "../lib/api.js";
import { load, save } from "../lib/storage.js";

/** @returns {Promise<Rules[]>} */
export async function catalogue() {
  const { games } = await call("rules", {});
  save("rules", games, "sessionStorage");
  return games;
}

/**
 * One game's rules, without a request if this tab has been to the home page.
 * @param {Kind} kind
 */
export async function rulesOf(kind) {
  /** @type {(games: Rules[]) => Rules | undefined} */
  const among = (games) => games.find(({ name }) => name === kind);
  return among(load("rules", [], "sessionStorage")) ?? among(await catalogue());
}
