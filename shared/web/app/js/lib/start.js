import { call } from "./api.js";
import { leave } from "./page.js";
import { remember } from "./recent.js";
import { ownName } from "./storage.js";

/** @type {Promise<unknown> | undefined} */
let starting;

/**
 * Starts a game and goes to it. A second call meanwhile, from any button, starts nothing.
 * @param {Query} options the parameters of `/api/init`
 * @param {{daily?: string, onDealt?: () => void}} [more] `daily` is a daily puzzle's date
 */
export function startGame(options, more = {}) {
  starting ??= start(options, more).finally(() => {
    starting = undefined;
  });
  return starting;
}

/** @type {(options: Query, more: {daily?: string, onDealt?: () => void}) => Promise<unknown>} */
async function start(options, { daily, onDealt }) {
  const name = options.secret || options.names ? "" : ownName();
  // Between people the server takes no `seat`: it is only which link this browser keeps.
  const isTogether = options.opponent === "human";
  const own = isTogether && options.seat === "second" ? 1 : 0;
  const view = await call("init", { name, ...options, ...(isTogether && { seat: null }) });
  onDealt?.();
  const page = `/play/${view.id}`;
  const invites = view.tokens?.map((token) => `${page}#token=${token}`);
  const host = view.host_token;
  // Whoever sets a secret looks on.
  const path = options.secret ? `${page}#token=${host}` : (invites?.[own] ?? page);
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
