// Today's puzzles, which are the same for everyone: their seed is the date.

import { button, h, say, set } from "../lib/dom.js";
import { gameWords, language } from "../lib/language.js";
import { leave } from "../lib/page.js";
import { mayBeAlive, recentGames } from "../lib/recent.js";
import { startGame } from "../lib/start.js";
import { homeWords } from "./words.js";

const CHECK_MS = 10_000;

/** The date where the player is, such as 2026-03-09. */
function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** The date that a share page sent the reader here for, if it is not today's. */
function sharedDate() {
  const date = new URLSearchParams(location.search).get("daily") ?? "";
  // Some browsers read February 31 as a day in March.
  const isReal = new Date(date).toJSON()?.slice(0, 10) === date;
  return isReal && date !== today() ? date : null;
}

/** @type {(kind: Kind, date: string) => RecentGame | undefined} */
const gameOf = (kind, date) =>
  recentGames().find(
    (game) =>
      game.kind === kind && game.daily === date && (game.result !== "playing" || mayBeAlive(game)),
  );

/** @param {Rules[]} games */
export function dailyPuzzles(games) {
  const kinds = games.filter(({ table }) => table !== "duel").map(({ name }) => name);
  const shared = sharedDate();
  const rows = [shared && row(kinds, () => shared, true), row(kinds, today, !shared)].flatMap(
    (each) => each || [],
  );
  const refresh = () => {
    for (const each of rows) each.refresh();
  };
  setInterval(refresh, CHECK_MS);
  return { element: h("section", "dailies", ...rows.map((each) => each.element)), refresh };
}

/** @param {Kind[]} kinds @param {() => string} dateOf @param {boolean} isLinkedTo */
function row(kinds, dateOf, isLinkedTo) {
  const [title, help] = [h("h2"), h("p", "muted")];
  const states = kinds.map(() => h("small"));
  const buttons = kinds.map((kind, index) => {
    const element = button(gameWords(kind).title, () => {
      const [begun, date] = [gameOf(kind, dateOf()), dateOf()];
      return begun
        ? leave(begun.path)
        : startGame({ game: kind, seed: `daily-${date}` }, { daily: date });
    });
    states[index].id = `state-${kind}-${isLinkedTo}`;
    set(element, { id: isLinkedTo && `daily-${kind}`, "aria-describedby": states[index].id });
    return h("div", { "data-game": kind }, element, states[index]);
  });
  const refresh = () => {
    const day = new Date(`${dateOf()}T12:00`);
    say(title, dateOf() === today() ? homeWords.daily : homeWords.sharedDaily);
    say(help, homeWords.dailyHelp(day.toLocaleDateString(language, { dateStyle: "long" })));
    kinds.forEach((kind, index) => {
      const result = gameOf(kind, dateOf())?.result ?? "new";
      say(states[index], homeWords.dailyStates[result] ?? homeWords.dailyStates.lost);
    });
  };
  const actions = h("div", "actions", ...buttons);
  return { element: h("div", "daily surface", h("div", {}, title, help), actions), refresh };
}
