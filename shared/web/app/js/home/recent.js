// The games that this browser has played: the unfinished ones, then the rest.

import { ApiError, call } from "../lib/api.js";
import { button, disclosure, fill, h, set } from "../lib/dom.js";
import { gameWords, language, words } from "../lib/language.js";
import { unsent } from "../lib/outbox.js";
import { confirmed } from "../lib/page.js";
import { mark, mayBeAlive, recentGames, remember, tokenIn } from "../lib/recent.js";
import { onChange, onWake } from "../lib/storage.js";
import { homeWords } from "./words.js";

const SHOWN = 2;
const MOST_CHECKED = 8;

export function recentList() {
  const [first, rest] = [h("ul"), h("ul")];
  const more = disclosure("", rest);
  const element = h("section", "recent", h("h2", {}, homeWords.recent), first, more);
  let drawn = "";
  function draw() {
    const games = listed();
    const rows = games.map(row);
    // A row that is replaced under a finger, or with the focus in it, loses that.
    const text = rows.map((each) => each.outerHTML).join();
    element.hidden = !games.length;
    more.hidden = games.length <= SHOWN;
    if (text === drawn) return;
    drawn = text;
    more.firstElementChild?.replaceChildren(homeWords.older(games.length - SHOWN));
    fill(first, ...rows.slice(0, SHOWN));
    fill(rest, ...rows.slice(SHOWN));
  }
  draw();
  onChange(draw);
  check();
  onWake(check);
  return element;
}

function listed() {
  const games = recentGames();
  /** @param {RecentGame} game one that is also held with a token is listed as that */
  const isDouble = ({ id, path }) =>
    !tokenIn(path) && games.some((other) => other.id === id && tokenIn(other.path));
  /** @param {RecentGame} game a contest's own pages lead to its games */
  const isWanted = (game) =>
    !(game.isUntouched || game.isRemoved || game.view?.contest || isDouble(game));
  const wanted = games.filter(
    (game) => mayBeAlive(game) && (isWanted(game) || unsent(game.path).length),
  );
  return [...wanted.filter(isInPlay), ...wanted.filter((game) => !isInPlay(game))];
}

/** @param {RecentGame} game */
const isExpired = (game) => game.isGone || game.expiresAt < Date.now();

/** @param {RecentGame} game */
const isInPlay = (game) => game.result === "playing" && !isExpired(game);

/** Asks after the unfinished games, which a friend, a clock or another device may have ended. */
async function check() {
  const games = listed().filter((game) => game.result === "playing");
  for (const { id, path } of games.slice(0, MOST_CHECKED)) {
    try {
      remember(path, await call("status", { id }, { token: tokenIn(path), attempts: 1 }));
    } catch (error) {
      if (error instanceof ApiError && error.code === "not_found") mark(path, "isGone");
    }
  }
}

/** @param {RecentGame} game */
function row(game) {
  const { path, kind, moves, result, playedAt, daily } = game;
  const { title } = gameWords(kind);
  const when = new Date(playedAt).toLocaleString(language, {
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
  });
  const state = isExpired(game) ? homeWords.expired : homeWords.results[result];
  const facts = [state, homeWords.moves(moves), when].join(" · ");
  const waiting = unsent(path).length;
  /** @type {(label: string) => Query} */
  const labelled = (label) => ({ "aria-label": `${label}: ${title}, ${facts}` });
  const label = isInPlay(game) ? homeWords.resume : homeWords.open;
  const remove = button(
    "×",
    async () => {
      const { removeQuestion, removeWarning } = homeWords;
      const isSure =
        !isInPlay(game) || (await confirmed(removeQuestion, removeWarning, homeWords.remove));
      if (isSure) mark(path, "isRemoved");
    },
    "button quiet",
  );
  set(remove, labelled(homeWords.remove));
  const name = h("b", {}, title, daily && h("span", "tag", words.dailyOf(daily)));
  const note = waiting > 0 && h("p", "problem", homeWords.unsent(waiting));
  return h(
    "li",
    { "data-game": kind },
    h("div", {}, name, h("p", "muted", facts), note),
    h("a", { class: "button", href: path, ...labelled(label) }, label),
    remove,
  );
}
