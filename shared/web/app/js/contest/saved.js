// The contests that this browser hosts or plays in, with their tokens.

import { load, save } from "../lib/storage.js";

/** @returns {SavedContest[]} newest first */
export function savedContests() {
  /** @type {SavedContest[]} */
  const all = load("contests", []);
  return all.filter((contest) => contest.expiresAt > Date.now());
}

/**
 * Adds to what is kept under the contest's token.
 * @param {SavedContest} contest
 * @returns {boolean} whether the browser kept it
 */
export function saveContest(contest) {
  const all = savedContests();
  const known = all.find(({ token }) => token === contest.token);
  return save("contests", [{ ...known, ...contest }, ...all.filter((other) => other !== known)]);
}

/** @param {string} token */
export function forgetContest(token) {
  const kept = savedContests().filter((contest) => contest.token !== token);
  save("contests", kept);
}

/** @type {(id: string, token: string) => string} */
export const lobbyPath = (id, token) => `/join/${id}#${new URLSearchParams({ token })}`;
