// The games that this browser has played: every unfinished one, then the rest.

import { disclosure, h } from "../lib/dom.js";
import { gameWords, language, words } from "../lib/language.js";
import { unsent } from "../lib/outbox.js";
import { mayBeAlive, recentGames } from "../lib/recent.js";
import { homeWords } from "./words.js";

const FINISHED_SHOWN = 5;

export function recentList() {
  const games = recentGames().filter(mayBeAlive);
  const finished = games.filter((game) => game.result !== "playing");
  const older = finished.splice(FINISHED_SHOWN);
  const shown = [...games.filter((game) => game.result === "playing"), ...finished];
  if (!shown.length) return [];
  return [
    h("h2", {}, homeWords.recent),
    h("ul", {}, ...shown.map(row)),
    older.length > 0 && disclosure(homeWords.older(older.length), h("ul", {}, ...older.map(row))),
  ];
}

/** @param {RecentGame} game */
function row({ path, kind, moves, result, playedAt, daily }) {
  const { title } = gameWords(kind);
  const when = new Date(playedAt).toLocaleString(language, {
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
  });
  const facts = [homeWords.results[result], homeWords.moves(moves), when].join(" · ");
  const waiting = unsent(path).length;
  /** @type {(label: string, href: string) => HTMLElement} */
  const link = (label, href) =>
    h("a", { class: "button", href, "aria-label": `${label}: ${title}, ${facts}` }, label);
  const name = h("b", {}, title, daily && h("span", "tag", words.dailyOf(daily)));
  const note = waiting > 0 && h("p", "problem", homeWords.unsent(waiting));
  return h(
    "li",
    { "data-game": kind },
    h("div", {}, name, h("p", "muted", facts), note),
    link(result === "playing" ? homeWords.resume : homeWords.open, path),
    link(words.replay, path.replace("/play/", "/replay/")),
  );
}
