// Moves that the server has yet to confirm. The stored queue is the one truth: every open page
// shows it and sends it. Each move carries its turn, so if two pages send one, it is played once.

import { ApiError, call } from "./api.js";
import { pause } from "./dom.js";
import { mark, mayBeAlive, recentGame, remember, seatKey } from "./recent.js";
import { announce, load, loadAll, onChange, save } from "./storage.js";

/** How long other pages leave a move to the page that made it. */
const HEAD_START_MS = 1_500;
/** No CPU thinks this long, so by now it is the server or the network that is slow. */
const PATIENCE_MS = 4_000;

/** @param {Unsent} step a give-up comes after every move */
const turnOf = ({ move }) => move?.turn ?? 1e9;

/** @param {Unsent} step */
const keyOf = (step) => `step.${seatKey(step.path)}.${turnOf(step)}`;

/** @param {Unsent} step */
const isQueued = (step) => JSON.stringify(load(keyOf(step), null)) === JSON.stringify(step);

/** @type {(path: string) => Unsent[]} a seat's queue, in order */
export const unsent = (path) =>
  loadAll(`step.${seatKey(path)}.`).sort((one, other) => turnOf(one) - turnOf(other));

/** @type {(step: Unsent) => boolean} whether it will outlive this page */
export function queue(step) {
  const isKept = save(keyOf(step), step);
  announce();
  return isKept;
}

/** @param {Unsent[]} steps */
function drop(steps) {
  for (const step of steps.filter(isQueued)) save(keyOf(step), undefined);
  announce();
}

/**
 * Sends whatever is queued, now and for as long as the page lives.
 * @param {string} ownPath the seat that this page plays, if any
 * @param {(error: ApiError, lost: Unsent[], isOwn: boolean) => void} tell of a refusal
 */
export function keepSending(ownPath, tell) {
  const busy = new Set();

  /** @param {string} path */
  async function sendInOrder(path) {
    const isOwn = seatKey(path) === seatKey(ownPath);
    for (let steps = unsent(path); steps.length; steps = unsent(path)) {
      const [step] = steps;
      if (!isOwn && Date.now() - step.at < HEAD_START_MS) await pause(HEAD_START_MS);
      try {
        if (isQueued(step)) await send(step);
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
        const game = recentGame(path);
        // A host may be running on the wrong data for a while.
        if (error.code === "not_found" && game && mayBeAlive(game)) {
          mark(path, "isGone");
          return isOwn && tell(error, [], isOwn);
        }
        // They stay until someone can be told.
        if (document.hidden) return;
        // Later moves were made on top of this one, so they fall with it.
        const lost = isQueued(step) ? unsent(path) : steps;
        if (isOwn || isQueued(step)) tell(error, lost, isOwn);
        drop(lost);
      }
    }
  }

  function sendAll() {
    for (const { path } of loadAll("step.")) {
      const seat = seatKey(path);
      if (busy.has(seat)) continue;
      busy.add(seat);
      sendInOrder(path).finally(() => busy.delete(seat));
    }
  }

  // The second release kept one list.
  for (const step of load("unsent", [])) queue(step);
  save("unsent", undefined);
  onChange(sendAll);
  sendAll();
}

/** @param {Unsent} step */
async function send(step) {
  const { path, id, token, move, isTimed } = step;
  const options = { token, attempts: Infinity, patience: PATIENCE_MS, isTimed };
  // The view comes first, so that no page finds the move in neither place.
  remember(path, await call(move ? "move" : "giveup", { id, ...move }, options));
  drop([step]);
}
