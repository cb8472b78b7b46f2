// A contest's games, by entrant and by puzzle. Each list is fetched when it is opened, since a large
// contest has thousands and few are looked at.

import { call } from "../lib/api.js";
import { isolated } from "../lib/describe.js";
import { button, disclosure, fill, h, verbatim } from "../lib/dom.js";
import { showLarge } from "./large.js";
import { contestWords } from "./words.js";

/** In a larger room, everyone's own list is left shut, or the close would bring a rush. */
const MOST_OPENED = 40;

/**
 * A disclosure that is filled afresh each time it is opened.
 * @type {(title: string, make: () => HTMLElement | Promise<HTMLElement>) => HTMLDetailsElement}
 */
export function onOpening(title, make) {
  const content = h("div");
  const panel = disclosure(title, content);
  panel.addEventListener("toggle", async () => fill(content, panel.open && (await make())));
  return panel;
}

/**
 * What a closed contest leaves: its files and its replays.
 * @param {ContestFacts & Ranking} contest
 * @param {string} [own] the viewer's name, whose games come first
 */
export function afterwards(contest, own) {
  const { id, game, deals, rounds, standings } = contest;
  /** @type {(route: string, format: string, label: string) => HTMLElement} */
  const file = (route, format, label) =>
    h("a", { class: "button", href: `/api/contest/${route}?id=${id}&format=${format}` }, label);
  const formats = game === "othello" ? ["pgn", "ggf", "jsonl"] : ["jsonl"];
  const files = formats.map((format) =>
    file("games", format, contestWords.gamesAs(format.toUpperCase())),
  );
  const puzzles = Array.from({ length: deals === "same" ? rounds : 0 }, (_, n) =>
    onOpening(contestWords.puzzleNumber(n + 1), () => comparison(id, n + 1)),
  );
  return h(
    "section",
    "replays",
    h("p", "actions", file("standings", "csv", contestWords.spreadsheet), ...files),
    standings.length > 0 && h("h2", {}, contestWords.replays),
    gamesByEntrant(contest, { own }),
    puzzles.length > 0 && h("h2", {}, contestWords.compare),
    ...puzzles,
  );
}

/**
 * With `host`, each game opens to be ruled on; otherwise it leads to its replay.
 * @type {(contest: ContestFacts & Ranking, viewer: {own?: string, host?: Host}) => HTMLElement}
 */
export function gamesByEntrant(contest, { own, host }) {
  const { id, standings } = contest;
  const names = standings.map(({ name }) => name);
  names.sort((a, b) => Number(b === own) - Number(a === own) || a.localeCompare(b));

  /** @type {(game: ContestGame, name: string, panel: HTMLElement) => HTMLElement} */
  function item(game, name, panel) {
    const seat = game.names.indexOf(name);
    const rival = game.names[1 - seat];
    const number = contest.deals === "same" ? game.puzzle : game.round;
    const label = rival ? contestWords.against(isolated(rival)) : contestWords.puzzleNumber(number);
    const notes = [resultFor(game, seat), game.corrected && contestWords.corrected];
    const rule = async () => {
      await showLarge(contest, game.id, game.names, host ?? null);
      panel.dispatchEvent(new Event("toggle"));
    };
    const element = host ? button(label, rule) : replayLink(id, game, label);
    element.append(h("small", "muted", notes.filter(Boolean).join(" · ")));
    return h("li", {}, element);
  }
  const panels = names.map((name) => {
    /** @type {HTMLDetailsElement} */
    const panel = onOpening(isolated(name), async () => {
      const { games } = await call("contest/games", { id, name }, { token: host?.token });
      return h("ul", "actions", ...games.map((game) => item(game, name, panel)));
    });
    panel.open = name === own && names.length <= MOST_OPENED;
    return panel;
  });
  return h("div", {}, ...panels);
}

/**
 * How everyone played one puzzle, the best first.
 * @type {(id: string, puzzle: number) => Promise<HTMLElement>}
 */
async function comparison(id, puzzle) {
  const { games } = await call("contest/games", { id, puzzle });
  /** @param {ContestGame} game */
  const moves = (game) => (game.outcome?.winners.length ? game.transcript.split(" ").length : 1e9);
  const row = (/** @type {ContestGame} */ game) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, replayLink(id, game, isolated(game.names[0]))),
      h("td", {}, game.outcome?.winners.length ? `${moves(game)}` : resultFor(game, 0)),
      h("td", {}, verbatim(game.transcript)),
    );
  return h(
    "table",
    "comparison",
    h("tbody", {}, ...games.sort((a, b) => moves(a) - moves(b)).map(row)),
  );
}

/** @type {(contest: string, game: ContestGame, label: string) => HTMLElement} */
const replayLink = (contest, { id }, label) =>
  h("a", { class: "button", href: `/replay/${id}#contest=${contest}` }, label);

/** @type {(game: ContestGame, seat: number) => string} */
function resultFor({ names, outcome }, seat) {
  const { results } = contestWords;
  if (!outcome) return results.running;
  if (names.length === 1) return outcome.winners.length ? results.solved : results.unsolved;
  if (outcome.winners.length) return outcome.winners.includes(seat) ? results.won : results.lost;
  return outcome.reason === "finished" ? results.drawn : results.ended;
}
