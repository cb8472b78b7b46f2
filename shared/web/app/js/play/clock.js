import { h, say, set } from "../lib/dom.js";
import { words } from "../lib/language.js";

/** @import { Seats } from "../games/seats.js" */
/** @import { Session } from "./session.js" */

const TICK_MS = 250;
const HURRY_MS = 10_000;

/**
 * The time left for the player's own move, or else for the next to run out. Null with no clock.
 * It also keeps each seat's total time up to date.
 * @type {(session: Session, strip: Seats) => HTMLElement | null}
 */
export function clock(session, strip) {
  if (!session.isTimed) return null;
  const forAMove = Number(session.view.options.move_time) * 1000 || Infinity;
  const element = h("span", { class: "clock", role: "timer", "aria-label": words.timeLeft });
  /** @param {Seat} seat */
  const allowed = ({ time_left = Infinity }) => Math.min(forAMove, time_left);
  /** @param {Seat} seat */
  const left = (seat) => Math.min((seat.deadline ?? Infinity) - session.now, allowed(seat));

  const tick = () => {
    const { seats, seat, to_move, outcome } = session.latest;
    const own = seats[seat ?? -1];
    const movers = seats.filter((each, index) => to_move.includes(index) && each.player !== "cpu");
    const shown = own?.deadline || movers.includes(own) || !movers.length ? [own] : movers;
    const least = Math.min(...shown.map((each) => (each ? left(each) : 0)));
    const state = own?.deadline ? (least <= HURRY_MS ? "hurry" : "own") : "other";
    say(element, onTheClock(least));
    set(element, { "data-state": state, hidden: Boolean(outcome) });
    seats.forEach((each, index) => {
      const total = (each.time_left ?? NaN) - allowed(each) + left(each);
      const isShown = !Number.isNaN(total) && !each.gave_up && each.present !== false;
      strip.showTime(index, isShown ? onTheClock(total) : "");
    });
    if (!outcome) setTimeout(tick, TICK_MS);
  };
  tick();
  return element;
}

/** @param {number} milliseconds as 0:07, or 23:59:30 */
function onTheClock(milliseconds) {
  const seconds = Math.max(Math.ceil(milliseconds / 1000), 0);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const parts = hours ? [hours, minutes, seconds % 60] : [minutes, seconds % 60];
  return parts.map((part, index) => `${part}`.padStart(index ? 2 : 1, "0")).join(":");
}
