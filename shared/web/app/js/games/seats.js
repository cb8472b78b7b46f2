import { isDuel, seatName } from "../lib/describe.js";
import { h, say, set } from "../lib/dom.js";
import { words } from "../lib/language.js";
import { piece } from "./board.js";
import { lookOf } from "./looks.js";

/** The strip above a game: who plays and how they stand, or else the game's own counters. */
export class Seats {
  /** @param {View} view */
  constructor(view) {
    const entries = entriesOf(view, 0);
    this.seats = view.seats.length;
    this.names = entries.map(() => h("span", "name"));
    this.notes = entries.map(() => h("small"));
    this.times = entries.map(() => h("small"));
    this.figures = entries.map(() => h("b"));
    this.items = entries.map((_, seat) => {
      const who = h("div", {}, this.names[seat], this.notes[seat], this.times[seat]);
      const item = h("li", {}, isDuel(view) && piece(view.kind, seat), who, this.figures[seat]);
      set(item, { "data-own": view.seats.length > 1 && seat === view.seat });
      return item;
    });
    const layout = isDuel(view) ? `pieces ${view.kind}` : entries.length > 2 ? "crowd" : "";
    this.element = h("ul", `seats ${layout}`, ...this.items);
    // A crowd scrolls, by keyboard too.
    this.element.classList.toggle("seated", view.seat !== null);
    set(this.element, { tabindex: layout === "crowd" && 0 });
    this.element.hidden = entries.length === 1;
    this.show(view);
  }

  /** @param {View} view */
  show(view, pending = 0) {
    entriesOf(view, pending).forEach(([name, figure, note], index) => {
      say(this.names[index], name);
      say(this.notes[index], note ?? "");
      say(this.figures[index], `${figure ?? ""}`);
      set(this.items[index], { "aria-current": isDuel(view) && view.to_move.includes(index) });
    });
  }

  /** @param {number} seat @param {string} time what is left on its total clock */
  showTime(seat, time) {
    if (this.times.length === this.seats) say(this.times[seat], time);
  }
}

/** @type {(view: View, pending: number) => Counter[]} */
function entriesOf(view, pending) {
  const { counters, points } = lookOf(view.kind);
  if (counters) return counters(view, pending);
  return view.seats.map(({ name, moves, done, gave_up, timed_out, stopped, present }, seat) => {
    const label = seatName(view, seat) + (name && seat === view.seat ? ` (${words.you})` : "");
    const isAbsent = present === false && !done && !view.outcome;
    const note = view.outcome?.winners.includes(seat) ? words.winner : isAbsent ? words.absent : "";
    if (isDuel(view)) return [label, points(view, seat), note];
    if (gave_up)
      return [label, timed_out ? words.outOfTime : stopped ? words.stopped : words.gaveUp];
    return [label, `${done ? "✓ " : ""}${moves}`, note];
  });
}
