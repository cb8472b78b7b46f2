// The games that this browser has opened, with their seats and invitations.

import { load, save } from "./storage.js";

const DAY_MS = 86_400_000;
const MOST_FINISHED = 30;
/** A daily puzzle is remembered even once its game is gone, so that it is played only once. */
const DAILY_MS = 30 * DAY_MS;
/** A friend's move, which this browser may not have seen, lengthens a game's life. */
const GRACE_MS = 7 * DAY_MS;

/** @returns {RecentGame[]} newest first */
export function recentGames() {
  let finished = 0;
  /** @param {RecentGame} game */
  const isKept = (game) =>
    (game.daily && game.playedAt + DAILY_MS > Date.now()) ||
    (mayBeAlive(game) && (game.result === "playing" || ++finished <= MOST_FINISHED));
  return load("recent", /** @type {RecentGame[]} */ ([])).filter(isKept);
}

/** @param {RecentGame} game */
export function mayBeAlive({ path, result, expiresAt }) {
  const isWithFriends = result === "playing" && path.includes("#");
  return expiresAt + (isWithFriends ? GRACE_MS : 0) > Date.now();
}

/** @param {string} path */
export const recentGame = (path) => recentGames().find((game) => game.path === path);

/**
 * Notes how a game stands, and returns whether the browser let it.
 * @type {(path: string, view: View, extras?: Partial<RecentGame>) => boolean}
 */
export function remember(path, view, extras) {
  // A contest's own pages lead to its games.
  if (view.contest) return true;
  const games = recentGames();
  const known = games.find((other) => other.path === path);
  // A move puts the expiry off by the time since the move before, so looking changes nothing.
  const playedAt = known && known.playedAt + Math.max(view.expires_at - known.expiresAt, 0);
  const game = {
    ...known,
    ...extras,
    path,
    id: view.id,
    kind: view.kind,
    moves: view.moves,
    result: resultOf(view),
    playedAt: Math.min(playedAt ?? Date.now(), Date.now()),
    expiresAt: view.expires_at,
  };
  const all = [game, ...games.filter((other) => other !== known)];
  all.sort((one, other) => other.playedAt - one.playedAt);
  return save("recent", all);
}

/** @type {(view: View) => RecentGame["result"]} */
export function resultOf({ outcome, seat, seats }) {
  if (!outcome) return "playing";
  if (seat === null) return "over";
  if (outcome.winners.includes(seat)) return "won";
  return outcome.winners.length || seats[seat].gave_up ? "lost" : "drawn";
}
