import { call } from "./api.js";
import { leave } from "./page.js";
import { remember } from "./recent.js";
import { ownName } from "./storage.js";

/** @type {Promise<unknown> | undefined} */
let starting;

/**
 * Starts a game and goes to it. A second call meanwhile, from any button, starts nothing.
 * @param {Query} options the parameters of `/api/init`
 * @param {string} [daily] the date, for a daily puzzle
 */
export function startGame(options, daily) {
  starting ??= start(options, daily).finally(() => {
    starting = undefined;
  });
  return starting;
}

/** @type {(options: Query, daily?: string) => Promise<unknown>} */
async function start(options, daily) {
  const name = options.secret || options.names ? "" : ownName();
  const view = await call("init", { name, ...options });
  const page = `/play/${view.id}`;
  const seats = view.tokens?.map((token) => `${page}#token=${token}`) ?? [page];
  const host = view.host_token;
  // Whoever sets a secret looks on. Anyone else takes the first seat.
  const path = options.secret ? `${page}#${host ? `token=${host}` : "watch"}` : seats[0];
  const invites = options.secret || view.tokens ? seats : undefined;
  return enter(path, view, { daily, invites, host });
}

/**
 * Goes to a new game. Tokens are shown only once, so without storage the address has to carry them.
 * @type {(path: string, view: View, extras: Partial<RecentGame>) => Promise<unknown>}
 */
export function enter(path, view, extras) {
  if (remember(path, view, extras) || !path.includes("#")) return leave(path);
  const carried = new URLSearchParams(extras.invites?.map((link) => ["invite", link]));
  if (extras.host) carried.set("host", extras.host);
  return leave(`${carried}` ? `${path}&${carried}` : path);
}
