// Moves that the server has yet to confirm. They outlive their page, and whichever page opens next
// sends them. Each carries its turn, so two tabs may both send one, and it is played once.

import { ApiError, call } from "./api.js";
import { gameWords, words } from "./language.js";
import { mayBeAlive, recentGame, remember } from "./recent.js";
import { load, save } from "./storage.js";

/** Fires `change` when a game that is not on this page has had its moves sent. */
export const leftovers = new EventTarget();

/** @returns {Unsent[]} oldest first */
const everything = () => load("unsent", []);

/** @param {string} path a seat's address */
export const unsent = (path) => everything().filter((step) => step.path === path);

/** @type {(step: Unsent) => boolean} whether it will outlive this page */
export const keep = (step) => save("unsent", [...everything(), step]);

/** @param {Unsent[]} steps */
export function drop(steps) {
  const dropped = steps.map((step) => JSON.stringify(step));
  const kept = everything().filter((step) => !dropped.includes(JSON.stringify(step)));
  save("unsent", kept);
}

/**
 * Sends a move, or a give-up, until the server answers.
 * @param {Unsent} step
 */
export function send({ id, token, move }) {
  const options = { token, attempts: Number.POSITIVE_INFINITY };
  return call(move ? "move" : "giveup", { id, ...move }, options);
}

/**
 * Sends what earlier pages left behind, a game at a time.
 * @param {string} ownPath this page's own seat, which it sends for itself
 * @param {(text: string) => Promise<void>} tell shows a notice until it has been read
 */
export async function sendLeftovers(ownPath, tell) {
  for (const path of new Set(everything().map((step) => step.path))) {
    if (path !== ownPath) await sendAll(unsent(path), tell);
    leftovers.dispatchEvent(new Event("change"));
  }
}

/** @type {(steps: Unsent[], tell: (text: string) => Promise<void>) => Promise<void>} */
async function sendAll(steps, tell) {
  for (const [index, step] of steps.entries()) {
    try {
      const view = await send(step);
      remember(step.path, view);
      drop([step]);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      // A host may be running on the wrong data for a while.
      const game = recentGame(step.path);
      if (error.code === "not_found" && game && mayBeAlive(game)) return;
      const lost = steps.slice(index).filter(({ move }) => move).length;
      if (lost) await tell(`${words.notPlayed(lost, gameWords(step.kind).title)} ${error.message}`);
      // Left in place until they have been told of, in case this page is closed or never seen.
      if (!lost || !document.hidden) drop(steps);
      return;
    }
  }
}
