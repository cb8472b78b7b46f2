// A closed contest's games, under each entrant's name.

import { call } from "../lib/api.js";
import { isolated } from "../lib/describe.js";
import { disclosure, fill, h } from "../lib/dom.js";
import { contestWords } from "./words.js";

/**
 * @param {string} id the contest's
 * @param {string} [own] the viewer's name, whose games come first
 */
export async function replays(id, own) {
  const games = await allGames(id);
  const names = [...new Set(games.flatMap((game) => game.names))];
  names.sort((a, b) => Number(b === own) - Number(a === own) || a.localeCompare(b));
  /** @param {string} name */
  const entrant = (name) => {
    const list = h("ul");
    const panel = disclosure(isolated(name), list);
    // A large contest has thousands of games, and few of them are looked at.
    const fillIn = () => {
      const played = games.filter((game) => game.names.includes(name));
      fill(list, ...played.map((game, index) => h("li", {}, link(game, name, index + 1))));
    };
    panel.addEventListener("toggle", fillIn, { once: true });
    panel.open = name === own;
    return panel;
  };
  const title = h("h2", {}, contestWords.replays);
  return games.length > 0 && h("section", "replays", title, ...names.map(entrant));
}

/** @param {string} id */
async function allGames(id) {
  /** @type {ContestGame[]} */
  const games = [];
  /** @type {number | null} */
  let cursor = 0;
  while (cursor !== null) {
    /** @type {Replies["contest/games"]} */
    const page = await call("contest/games", { id, cursor });
    games.push(...page.games);
    cursor = page.cursor;
  }
  return games;
}

/** @type {(game: ContestGame, name: string, number: number) => HTMLElement} */
function link(game, name, number) {
  const seat = game.names.indexOf(name);
  const rival = game.names[1 - seat];
  const label = rival ? contestWords.against(isolated(rival)) : contestWords.puzzleNumber(number);
  const result = h("span", "muted", contestWords.results[resultFor(game, seat)]);
  return h("a", { class: "button", href: `/replay/${game.id}` }, label, result);
}

/** @type {(game: ContestGame, seat: number) => keyof typeof contestWords.results} */
function resultFor({ names, outcome }, seat) {
  const winners = outcome?.winners ?? [];
  if (names.length === 1) return winners.length ? "solved" : "unsolved";
  if (winners.length) return winners.includes(seat) ? "won" : "lost";
  return outcome?.reason === "finished" ? "drawn" : "ended";
}
