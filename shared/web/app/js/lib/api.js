import { abortAfter, pause } from "./dom.js";
import { words } from "./language.js";
import { wordRefusal } from "./refusals.js";

const TIMEOUT_MS = 20_000;
const SLOWEST_BYTES_PER_MS = 25;
const LONGEST_WAIT_MS = 5_000;
const LONGEST_TIMED_WAIT_MS = 1_000;
/** The server has answered, and asking again at once would change nothing. */
const LASTING = ["unreadable_game", "review_queued"];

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

/** Fires `retrying` while a call is in trouble, and `settled` once none is. */
export const connection = new EventTarget();
const troubled = new Set();

/**
 * Calls the API, again if the network or the server fails. That is safe: a move carries its
 * turn, giving up twice is giving up once, and a spare new game harms nobody.
 * @template {keyof Replies} Route
 * @param {Route} route
 * @param {Query} query
 * @param {object} [options]
 * @param {string | null} [options.token]
 * @param {number} [options.attempts]
 * @param {boolean} [options.post] sends the parameters as a form, for those too long for a URL
 * @param {number} [options.patience] how long it may take before it counts as trouble
 * @param {boolean} [options.isTimed] a clock may be running, so it is tried again sooner
 * @param {AbortSignal} [options.signal] calls it off
 * @returns {Promise<Replies[Route]>}
 */
export async function call(route, query, options = {}) {
  const { token, attempts = 4, post, patience, isTimed, signal } = options;
  const given = Object.entries(query).filter(([, value]) => (value ?? "") !== "");
  const form = new URLSearchParams(given.map(([name, value]) => [name, `${value}`]));
  const url = post ? `/api/${route}` : `/api/${route}?${form}`;
  /** @type {RequestInit} */
  const request = post ? { method: "POST", body: form } : {};
  if (token) request.headers = { Authorization: `Bearer ${encodeURIComponent(token)}` };

  const complain = () => {
    troubled.add(request);
    connection.dispatchEvent(new Event("retrying"));
  };
  const slow = patience && setTimeout(complain, patience);
  const longest = isTimed ? LONGEST_TIMED_WAIT_MS : LONGEST_WAIT_MS;
  let reply = await attempt(url, request, signal);
  for (let failures = 1; reply.mayPass && failures < attempts && !signal?.aborted; failures++) {
    complain();
    // The random part keeps a whole classroom from coming back in the same instant.
    await pause(Math.min(250 * 2 ** failures, longest) * (0.75 + Math.random() / 2));
    if (!signal?.aborted) reply = await attempt(url, request, signal);
  }
  clearTimeout(slow);
  troubled.delete(request);
  if (!troubled.size) connection.dispatchEvent(new Event("settled"));
  if (reply.status) return reply;
  if (!reply.code) throw new ApiError("unreachable", words.unreachable);
  throw new ApiError(reply.code, await wordRefusal(reply), reply.kind, reply.values);
}

/**
 * The reply, with `mayPass` if it is a failure that asking again may mend.
 * @type {(url: string, request: RequestInit, signal?: AbortSignal) => Promise<any>}
 */
async function attempt(url, request, signal) {
  const limit = abortAfter(TIMEOUT_MS + `${request.body ?? ""}`.length / SLOWEST_BYTES_PER_MS);
  signal?.addEventListener("abort", () => limit.abort());
  try {
    const response = await fetch(url, { ...request, signal: limit.signal });
    const reply = await response.json();
    // Whatever its status, a gateway's or a filter's own answer says nothing of the game.
    if (reply.status !== true && !(reply.status === false && reply.code)) return { mayPass: true };
    const isBusy = response.status === 429 || response.status >= 500;
    return isBusy ? { ...reply, mayPass: !LASTING.includes(reply.kind) } : reply;
  } catch {
    return { mayPass: true };
  }
}
