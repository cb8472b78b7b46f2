import { isDuel, seatName, sideName } from "../lib/describe.js";
import { h, say, set } from "../lib/dom.js";
import { words } from "../lib/language.js";
import { lookOf } from "./looks.js";

/** The strip above a game: who plays and how they stand, or else the game's own counters. */
export class Seats {
  /** @param {View} view */
  constructor(view) {
    const entries = entriesOf(view, 0);
    this.names = entries.map(() => h("span", "name"));
    this.figures = entries.map(() => h("b"));
    this.items = entries.map((_, seat) => {
      const piece = h("span", { class: "cell", "data-symbol": "XO"[seat], role: "img" }, h("i"));
      set(piece, { "aria-label": sideName(view, seat) });
      const item = h("li", {}, isDuel(view) && piece, this.names[seat], this.figures[seat]);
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
    entriesOf(view, pending).forEach(([name, figure], index) => {
      say(this.names[index], name);
      say(this.figures[index], `${figure ?? ""}`);
      set(this.items[index], { "aria-current": isDuel(view) && view.to_move.includes(index) });
    });
  }
}

/** @type {(view: View, pending: number) => Counter[]} */
function entriesOf(view, pending) {
  const { counters, points } = lookOf(view.kind);
  if (counters) return counters(view, pending);
  return view.seats.map(({ name, moves, done, gave_up, timed_out }, seat) => {
    const label = seatName(view, seat) + (name && seat === view.seat ? ` (${words.you})` : "");
    if (isDuel(view)) return [label, points(view, seat)];
    if (gave_up) return [label, timed_out ? words.outOfTime : words.gaveUp];
    return [label, `${done ? "✓ " : ""}${moves}`];
  });
}
