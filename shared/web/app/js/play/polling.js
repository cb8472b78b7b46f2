// Hearing of what others do. Where the host allows it, a request waits there for news.

import { ApiError, call, connection } from "../lib/api.js";
import { isSolo } from "../lib/describe.js";
import { report } from "../lib/page.js";
import { onChange, onWake } from "../lib/storage.js";

/** @import { Session } from "./session.js" */

const QUICKEST_MS = 1_000;
const SLOWEST_MS = 10_000;
/** After this long, a rematch is unlikely, and is looked for once a minute. */
const LINGER_MS = 900_000;
const RARELY_MS = 60_000;
const WAIT_SECONDS = 10;
/** A request that took this long was held by the host. */
const HELD_MS = 2_000;

/**
 * The time between looks, or null for none, and whether they should wait for news.
 * @type {(session: Session, idle: number) => [delay: number | null, isAwaiting: boolean]}
 */
function pace({ latest: view, now, isTimed }, idle) {
  const usual = Math.min(Math.max(idle / 15, QUICKEST_MS), SLOWEST_MS);
  if (view.outcome) {
    if (isSolo(view) || view.contest || view.rematch) return [null, false];
    return idle > LINGER_MS ? [RARELY_MS, false] : [usual, true];
  }
  // The server has no timer: a clock runs out when someone looks.
  const deadline = Math.min(...view.seats.map((seat) => seat.deadline ?? Infinity));
  const due = Math.max(deadline - now, QUICKEST_MS / 2);
  const isToMove = view.to_move.some((seat) => seat === view.seat);
  const isAlone = isSolo(view) || (view.contest && view.seats.every((seat) => seat.present));
  if (!isToMove || !isAlone) return [Math.min(isTimed ? QUICKEST_MS : usual, due), true];
  // Until the player moves, only their clock or a host can change anything.
  const isQuiet = due === Infinity && !view.contest;
  return [isQuiet ? null : Math.min(due, SLOWEST_MS), false];
}

/** @type {(session: Session, token: string | null) => void} */
export function poll(session, token) {
  const { id } = session.latest;
  let { revision } = session.latest;
  let shown = session.latest;
  let [changedAt, askedAt] = [Date.now(), Date.now()];
  let hostWaits = true;
  let timer = 0;
  /** @type {AbortController | undefined} */
  let request;

  async function look(isWaiting = false) {
    stop();
    if (document.hidden) return;
    request = new AbortController();
    const { signal } = request;
    const query = isWaiting ? { id, revision, wait: WAIT_SECONDS } : { id };
    const options = { token, attempts: Infinity, isTimed: session.isTimed, signal };
    askedAt = Date.now();
    try {
      const view = await call("status", query, options);
      const wasHeld = Date.now() - askedAt > HELD_MS;
      if (isWaiting) hostWaits = wasHeld || (hostWaits && view.revision > revision);
      revision = view.revision;
      session.take(view);
    } catch (error) {
      if (signal.aborted) return;
      report(error);
      hostWaits = false;
      if (error instanceof ApiError && ["not_found", "forbidden"].includes(error.code)) return;
    }
    if (signal.aborted) return;
    request = undefined;
    schedule();
  }

  function schedule() {
    if (session.latest !== shown) [shown, changedAt] = [session.latest, Date.now()];
    if (request) return;
    clearTimeout(timer);
    const [delay, isAwaiting] = pace(session, Date.now() - changedAt);
    if (delay === null) return;
    const left = isAwaiting ? askedAt + delay - Date.now() : delay;
    timer = setTimeout(() => look(isAwaiting), isAwaiting && hostWaits ? 0 : left);
  }

  function stop() {
    clearTimeout(timer);
    request?.abort();
    request = undefined;
  }

  // A browser holds only six requests to a host, so a tab that is out of sight lets go of its own.
  document.addEventListener("visibilitychange", () => document.hidden && stop());
  onWake(() => look());
  connection.addEventListener("refused", () => look());
  onChange(() => session.latest !== shown && schedule());
  schedule();
}
