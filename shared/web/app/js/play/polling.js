import { isSolo } from "../lib/describe.js";

const QUICKEST_MS = 1_000;
const SLOWEST_MS = 10_000;
/** How long a finished game looks out for a rematch. */
const REMATCH_MS = 900_000;

/**
 * When to read the game again, or null for never. The longer nothing happens, the less often.
 * @param {View} view
 * @param {number} idle the time since the last change
 * @param {number} now the server's time
 */
export function pollDelay(view, idle, now) {
  const usual = Math.min(Math.max(idle / 15, QUICKEST_MS), SLOWEST_MS);
  if (view.outcome) {
    return isSolo(view) || view.contest || view.rematch || idle > REMATCH_MS ? null : usual;
  }
  // The server has no timer: a clock runs out when someone looks.
  const deadline = Math.min(...view.seats.map((seat) => seat.deadline ?? Number.POSITIVE_INFINITY));
  const due = Math.max(deadline - now, QUICKEST_MS / 2);
  if (!isSolo(view) || view.seat === null) return Math.min(usual, due);
  // Nobody else moves in a game for one, though a contest's host may close it.
  return Number.isFinite(due) ? Math.min(due, SLOWEST_MS) : null;
}
