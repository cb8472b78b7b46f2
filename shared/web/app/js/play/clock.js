import { h, say, set } from "../lib/dom.js";
import { words } from "../lib/language.js";

/** @import { Session } from "./session.js" */

const TICK_MS = 250;
const HURRY_SECONDS = 10;

/**
 * The time left for the player's own move, or else for the next to run out. Null with no clock.
 * @param {Session} session
 */
export function clock(session) {
  const allowed = Number(session.view.options.move_time);
  if (!allowed) return null;
  const element = h("span", { class: "clock", role: "timer", "aria-label": words.timeLeft });
  const tick = () => {
    const { seats, seat, outcome } = session.view;
    const own = seat === null ? null : seats[seat].deadline;
    const deadlines = seats.flatMap(({ deadline }) => deadline ?? []);
    const left = Math.ceil(((own ?? Math.min(...deadlines)) - session.now) / 1000);
    const seconds = Math.min(Math.max(left, 0), allowed);
    const state = own ? (seconds <= HURRY_SECONDS ? "hurry" : "own") : "other";
    say(element, onTheClock(seconds));
    set(element, { "data-state": state, hidden: Boolean(outcome) });
    if (!outcome) setTimeout(tick, TICK_MS);
  };
  tick();
  return element;
}

/** @param {number} seconds such as 0:07, or 23:59:30 */
function onTheClock(seconds) {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const parts = hours ? [hours, minutes, seconds % 60] : [minutes, seconds % 60];
  return parts.map((part, index) => `${part}`.padStart(index ? 2 : 1, "0")).join(":");
}
