// Keeping the contests that this browser hosts or plays in, with their tokens.

import { savedContests } from "../entrant/place.js";
import { save } from "../lib/storage.js";

/** Play puts off a contest's expiry, so only age or the server's word makes us forget one. */
const MOST_KEPT = 100;

/**
 * Adds to what is kept under the contest's token.
 * @param {SavedContest} contest
 * @returns {boolean} whether the browser kept it
 */
export function saveContest(contest) {
  const all = savedContests();
  const known = all.find(({ token }) => token === contest.token);
  const others = all.filter((other) => other !== known).slice(0, MOST_KEPT - 1);
  return save("contests", [{ ...known, ...contest }, ...others]);
}

/** @param {string} token */
export function forgetContest(token) {
  const kept = savedContests().filter((contest) => contest.token !== token);
  save("contests", kept);
}
