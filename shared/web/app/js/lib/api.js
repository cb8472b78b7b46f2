import { abortAfter, pause } from "./dom.js";
import { words } from "./language.js";
import { wordRefusal } from "./refusals.js";

const TIMEOUT_MS = 20_000;
const LONGEST_WAIT_MS = 5_000;

/**
 * A refusal in the player's language, with the API's code and kind. The code is `unreachable` once
 * the retries have run out.
 */
export class ApiError extends Error {
  /** @param {string} code @param {string} message */
  constructor(code, message, kind = code, /** @type {Query} */ values = {}) {
    super(message);
    this.code = code;
    this.kind = kind;
    this.values = values;
  }
}

/** Fires `retrying` before each new attempt, and `settled` when there will be no more. */
export const connection = new EventTarget();

/**
 * Calls the API, again if the network or the server fails. That is safe: a move carries its
 * turn, giving up twice is giving up once, and a spare new game harms nobody.
 * @template {keyof Replies} Route
 * @param {Route} route
 * @param {Query} query
 * @param {{token?: string | null, attempts?: number, post?: boolean}} [options] `post` sends
 *   the parameters as a form, for those too long for a URL
 * @returns {Promise<Replies[Route]>}
 */
export async function call(route, query, { token, attempts = 4, post = false } = {}) {
  const given = Object.entries(query).filter(([, value]) => (value ?? "") !== "");
  const form = new URLSearchParams(given.map(([name, value]) => [name, `${value}`]));
  const url = post ? `/api/${route}` : `/api/${route}?${form}`;
  /** @type {RequestInit} */
  const request = post ? { method: "POST", body: form } : {};
  if (token) request.headers = { Authorization: `Bearer ${encodeURIComponent(token)}` };

  let reply = await attempt(url, request);
  for (let failures = 1; reply.mayPass && failures < attempts; failures++) {
    connection.dispatchEvent(new Event("retrying"));
    // The random part keeps a whole classroom from coming back in the same instant.
    await pause(Math.min(250 * 2 ** failures, LONGEST_WAIT_MS) * (0.75 + Math.random() / 2));
    reply = await attempt(url, request);
  }
  connection.dispatchEvent(new Event("settled"));
  // A gateway's own errors have no code.
  if (!reply.status && !reply.code) throw new ApiError("unreachable", words.unreachable);
  if (!reply.status)
    throw new ApiError(reply.code, await wordRefusal(reply), reply.kind, reply.values);
  return reply;
}

/**
 * The reply, with `mayPass` if it is a failure that asking again may mend.
 * @type {(url: string, request: RequestInit) => Promise<any>}
 */
async function attempt(url, request) {
  try {
    const response = await fetch(url, { ...request, signal: abortAfter(TIMEOUT_MS).signal });
    const reply = await response.json();
    const isBusy = response.status === 429 || response.status >= 500;
    return isBusy ? { ...reply, mayPass: reply.code !== "unreadable_game" } : reply;
  } catch {
    return { mayPass: true };
  }
}
