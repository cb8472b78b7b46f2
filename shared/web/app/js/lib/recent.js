// The games that this browser has opened: for each seat, its invitations and the latest view that
// any page has had of it.

import { announce, load, loadAll, save } from "./storage.js";

const DAY_MS = 86_400_000;
const MOST_FINISHED = 30;
/** A daily puzzle is remembered even once its game is gone, so that it is played only once. */
const DAILY_MS = 30 * DAY_MS;
/** A friend's move, which this browser may not have seen, lengthens a game's life. */
const GRACE_MS = 7 * DAY_MS;
/** Longer than any reply is on its way. */
const SETTLED_MS = 30_000;

/** @param {string} path */
export const tokenIn = (path) => new URLSearchParams(path.split("#")[1]).get("token");

/** @param {string} path any address of a seat's play or replay page */
export const seatKey = (path) => `${path.split(/[/?#]/)[2]?.toLowerCase()}.${tokenIn(path) ?? ""}`;

/** @type {(path: string) => RecentGame | undefined} */
export const recentGame = (path) => load(`game.${seatKey(path)}`, undefined);

/** @type {(path: string, game?: Partial<RecentGame>) => boolean} */
const store = (path, game) => save(`game.${seatKey(path)}`, game);

// The second release kept one list.
for (const game of load("recent", /** @type {RecentGame[]} */ ([]))) store(game.path, game);
save("recent", undefined);

/** @returns {RecentGame[]} newest first. Those that are no longer needed are deleted. */
export function recentGames() {
  /** @type {RecentGame[]} */
  const games = loadAll("game.").sort((one, other) => other.playedAt - one.playedAt);
  let finished = 0;
  return games.filter((game) => {
    const age = Date.now() - game.playedAt;
    const isBrief = game.isUntouched || game.isRemoved || game.view?.contest;
    const isWanted = isBrief
      ? age < DAY_MS
      : game.result === "playing" || ++finished <= MOST_FINISHED;
    const isKept = (game.daily && age < DAILY_MS) || (mayBeAlive(game) && isWanted);
    if (!isKept) store(game.path);
    return isKept;
  });
}

/** @param {RecentGame} game */
export function mayBeAlive({ path, result, expiresAt }) {
  const isWithFriends = result === "playing" && path.includes("#");
  return expiresAt + (isWithFriends ? GRACE_MS : 0) > Date.now();
}

/** @type {(view: View, than?: View) => boolean} */
export function isNewer(view, than) {
  if (!than) return true;
  const lead = view.sequence - than.sequence || view.revision - than.revision || 0;
  // A move's reply has its events, and shows the game as it was then, however late it is asked for.
  if (lead > 0 || view.events) return lead > 0;
  // Only a host that went back to a backup can say later what seems earlier.
  if (lead < 0) return view.now > than.now + SETTLED_MS;
  /** @param {View} each */
  const news = (each) => JSON.stringify({ ...each, now: 0, retry_after: undefined });
  return view.now > than.now && news(view) !== news(than);
}

/**
 * Notes how a game stands, unless later news is known, and returns whether the browser let it.
 * @type {(path: string, view: View, extras?: Partial<RecentGame>) => boolean}
 */
export function remember(path, view, extras) {
  const known = recentGame(path);
  const isNews = isNewer(view, known?.view);
  if (!isNews && !extras && !known?.isGone) return true;
  const latest = (!isNews && known?.view) || view;
  const { id, kind, moves, seat, seats, outcome, expires_at } = latest;
  // A move puts the expiry off by the time since the move before, so looking changes nothing.
  const playedAt = known && known.playedAt + Math.max(expires_at - known.expiresAt, 0);
  const game = { path, ...known, ...extras };
  const isKept = store(path, {
    ...game,
    id,
    kind,
    moves,
    // The reply that deals the tokens is no one seat's.
    view: latest.tokens ? undefined : latest,
    result: resultOf(game.isVisitor ? { ...latest, seat: null } : latest),
    isUntouched: !outcome && !tokenIn(path) && !(seat === null ? moves : seats[seat].moves),
    isGone: false,
    playedAt: Math.min(playedAt ?? Date.now(), Date.now()),
    expiresAt: expires_at,
  });
  announce();
  return isKept;
}

/** @type {(path: string, flag: "isGone" | "isRemoved") => void} */
export function mark(path, flag) {
  const game = recentGame(path);
  if (!game || game[flag]) return;
  store(path, { ...game, [flag]: true });
  announce();
}

/** @type {(view: View) => RecentGame["result"]} */
export function resultOf({ outcome, seat, seats }) {
  if (!outcome) return "playing";
  if (seat === null || seats[seat].stopped) return "over";
  if (outcome.winners.includes(seat)) return "won";
  return outcome.winners.length || seats[seat].gave_up ? "lost" : "drawn";
}
