// Where an entrant is between games: it asks for the next, and meanwhile shows the standings.

import { heading, titleOf } from "../contest/heading.js";
import { repeat } from "../contest/polling.js";
import { afterwards } from "../contest/replays.js";
import { forgetContest, saveContest } from "../contest/saved.js";
import { createStandings } from "../contest/table.js";
import { contestWords } from "../contest/words.js";
import { progressText } from "../entrant/place.js";
import { ApiError, call } from "../lib/api.js";
import { isolated } from "../lib/describe.js";
import { fill, h, say, set } from "../lib/dom.js";
import { language } from "../lib/language.js";
import { main } from "../lib/page.js";

/** Well inside the ten seconds for which a duellist counts as present. */
const WAITING_POLL_MS = 1_500;
const DONE_POLL_MS = 5_000;
/** In a large room each asks less often, so that together they ask about 25 times a second. */
const MS_FOR_EACH_ENTRANT = 40;
const MOST_NAMED = 2;

/** @typedef {Replies["contest/next"]} Next */

/** @type {(id: string, token: string) => Promise<void>} */
export async function showLobby(id, token) {
  const [status, note] = [h("p", { class: "lobby-status", role: "status" }), h("p", "muted")];
  const panel = h("div", "panel surface", note, status);
  /** @type {ReturnType<typeof createStandings> | undefined} */
  let standings;
  set(main, { class: "contest narrow" });

  await repeat(async () => {
    const next = await ask(id, token);
    if (next instanceof ApiError) {
      // The host may have slipped, and can bring them back.
      standings = undefined;
      fill(main, h("h1", {}, next.message));
      return DONE_POLL_MS;
    }
    const { state, name, contest, view, ranking, number, of } = next;
    const unit = contest.deals ? "puzzle" : contest.pairing === "swiss" ? "round" : "game";
    const [title, isOver] = [titleOf(contest), contest.state === "closed"];
    /** @type {SavedContest} */
    const place = { id, token, name, title, isOver, expiresAt: contest.expires_at };
    if (view || !ranking) {
      saveContest({ ...place, game: view?.id, progress: [unit, number, of] });
      location.replace(`/play/${view?.id}${location.search}${location.hash}`);
      return null;
    }
    if (!standings || isOver) saveContest(place);
    if (!standings) {
      standings = createStandings({ own: name });
      fill(main, heading(contest), panel, standings.element);
    }
    const notes = [
      contestWords.youAre(isolated(name)),
      number > 0 && !isOver && `${progressText([unit, number, of])}${ownResult(next)}`,
      state === "waiting" && contestWords.keepOpen,
    ];
    say(note, notes.filter(Boolean).join("\n"));
    set(status, { "data-waiting": state === "waiting" });
    say(status, situation(next));
    standings.show({ ...contest, ...ranking });
    if (isOver) main.append(afterwards({ ...contest, ...ranking }, name));
    // Until the close, the standings move, and a latecomer may bring more games.
    const usual = state === "waiting" ? WAITING_POLL_MS : DONE_POLL_MS;
    return isOver ? null : Math.max(usual, contest.entrants * MS_FOR_EACH_ENTRANT);
  });
}

/**
 * The entrant's next step, or the refusal that says that they were removed.
 * @type {(id: string, token: string) => Promise<Next | ApiError>}
 */
async function ask(id, token) {
  try {
    return await call("contest/next", { id, standings: 1 }, { token, attempts: Infinity });
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    if (error.kind === "removed_from_contest") return error;
    if (["forbidden", "not_found"].includes(error.code)) forgetContest(token);
    throw error;
  }
}

/**
 * How their game of this round counts, which the host may have changed.
 * @param {Next} next
 */
function ownResult({ name, ranking }) {
  const own = ranking?.pairings?.find(({ names }) => names.includes(name));
  if (!own?.result) return "";
  const { results, yourBye, corrected } = contestWords;
  const [first, second] =
    own.names[0] === name ? [results.won, results.lost] : [results.lost, results.won];
  const result = { first, second, draw: results.drawn, void: results.ended, bye: yourBye }[
    own.result
  ];
  return ` · ${result}${own.corrected ? ` · ${corrected}` : ""}`;
}

/** @param {Next} next */
function situation({ state, contest, waiting_for: awaited = [] }) {
  if (contest.state === "open") return contestWords.awaitingStart;
  if (contest.state !== "running") return contestWords.over;
  if (state === "done") return contestWords.allPlayed;
  if (!awaited.length)
    return contest.pairing === "swiss" ? contestWords.awaitingRound : contestWords.awaitingRival;
  const named = awaited.slice(0, MOST_NAMED).map(isolated);
  return contestWords.awaiting(
    named.join(language === "ja" ? "、" : ", "),
    awaited.length - named.length,
  );
}
