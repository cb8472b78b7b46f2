// Where an entrant is between games: it asks for the next, and in the end shows the standings.

import { heading, titleOf } from "../contest/heading.js";
import { repeat } from "../contest/polling.js";
import { replays } from "../contest/replays.js";
import { forgetContest, saveContest } from "../contest/saved.js";
import { createStandings } from "../contest/table.js";
import { contestWords } from "../contest/words.js";
import { ApiError, call } from "../lib/api.js";
import { isolated } from "../lib/describe.js";
import { fill, h, say, set } from "../lib/dom.js";
import { main } from "../lib/page.js";

/** Well inside the ten seconds for which a duellist counts as present. */
const WAITING_POLL_MS = 1_500;
const DONE_POLL_MS = 5_000;

/** @type {(id: string, token: string) => Promise<void>} */
export async function showLobby(id, token) {
  const status = h("p", { class: "lobby-status", role: "status" });
  /** @type {ReturnType<typeof createStandings> | undefined} */
  let standings;

  await repeat(async () => {
    const { state, name, contest, view } = await ask(id, token);
    if (!standings)
      saveContest({ id, token, name, title: titleOf(contest), expiresAt: contest.expires_at });
    if (view) {
      location.replace(`/play/${view.id}${location.search}${location.hash}`);
      return null;
    }
    if (!standings) {
      standings = createStandings({ own: name });
      set(main, { class: "contest narrow" });
      const note = h("div", "panel", h("p", "muted", contestWords.youAre(isolated(name))), status);
      fill(main, heading(contest), note, standings.element);
    }
    set(status, { "data-waiting": state === "waiting" });
    say(status, progress(state, contest.state));
    standings.element.hidden = state === "waiting";
    if (state === "waiting") return WAITING_POLL_MS;

    const ranked = await call("contest/standings", { id }, { attempts: Infinity });
    standings.show(ranked);
    // Until the close, someone may still join a duel, and be owed games.
    if (ranked.state !== "closed") return DONE_POLL_MS;
    say(status, contestWords.over);
    main.append((await replays(id, name)) || "");
    return null;
  });
}

/** @type {(id: string, token: string) => Promise<Replies["contest/next"]>} */
async function ask(id, token) {
  try {
    return await call("contest/next", { id }, { token, attempts: Infinity });
  } catch (error) {
    const isGone = error instanceof ApiError && ["forbidden", "not_found"].includes(error.code);
    if (isGone) forgetContest(token);
    throw error;
  }
}

/** @type {(entrant: "waiting" | "playing" | "done", contest: ContestState) => string} */
function progress(entrant, contest) {
  if (contest === "open") return contestWords.awaitingStart;
  if (contest !== "running") return contestWords.over;
  return entrant === "waiting" ? contestWords.awaitingRival : contestWords.allPlayed;
}
