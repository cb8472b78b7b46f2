import { lookOf } from "../games/looks.js";
import { isDuel, sideName } from "../lib/describe.js";
import { h, say } from "../lib/dom.js";
import { Graph } from "./graph.js";
import { hasRoughMeasure, judge, losingMove, scoreFor } from "./judge.js";
import { remark, summary, verdict } from "./sentences.js";
import { MoveTable } from "./table.js";
import { reviewWords } from "./words.js";

/** A review from one seat's side: a sentence, a graph and a row for each move. */
export class Lesson {
  verdict = h("p", "verdict");
  /** The position that the sentence is about, by the number of moves made. */
  turningPoint = 0;
  #summary = h("p", "summary");

  /**
   * @param {View} view
   * @param {Review} review
   * @param {number} seat
   * @param {(move: number) => void} jump shows the position after that many moves
   */
  constructor(view, review, seat, jump) {
    this.view = view;
    this.worst = review.worst;
    this.unit = lookOf(view.kind).unit;
    this.rows = judge(view, review.review, this.unit);
    this.graph = new Graph(this.unit, jump);
    this.table = new MoveTable(view, this.unit, (move) => {
      jump(move);
      // On a phone the rows lie beneath the screen that holds the board.
      const isOffScreen = (document.querySelector(".stage")?.getBoundingClientRect().top ?? 0) < 0;
      if (isOffScreen) document.querySelector(".status")?.scrollIntoView();
    });
    const help = h("p", "summary muted", reviewWords.help[this.unit]);
    this.details = h("div", {}, this.#summary, this.table.element, help);
    this.takeSeat(seat);
  }

  /** Looks at the game from `seat`, and returns its turning point. @param {number} seat */
  takeSeat(seat) {
    const { view, unit, rows } = this;
    const own = rows.filter((row) => row.seat === seat);
    const shown = isDuel(view) ? rows : own;
    const losing = isDuel(view) ? losingMove(view, rows) : undefined;
    // A side that lost nothing won on the other's mistake.
    const worst =
      losing?.row.index ?? this.worst[seat] ?? (isDuel(view) ? this.worst[1 - seat] : null);
    const as = losing ? (losing.hasLasted ? "turned" : "fellBehind") : "costliest";
    const flawless = own.length ? reviewWords.flawless : reviewWords.noMoves;
    say(this.verdict, worst === null ? flawless : verdict(view, rows[worst], unit, as));
    say(this.#summary, own.length ? summary(own) : "");
    this.table.draw(shown, seat);
    this.graph.draw(pointsOf(shown, seat), reviewWords.graphs[unit](sideName(view, seat)));
    this.turningPoint = worst ?? own[0]?.index ?? 0;
    return this.turningPoint;
  }

  /**
   * Points at the position after `move` moves.
   * @param {number} move
   * @returns {string[]} a heading and a remark on the move that followed, if one did
   */
  show(move) {
    const row = this.rows[move];
    this.graph.show(move);
    this.table.show(move);
    if (!row) return [];
    const heading = reviewWords.before(row.number, this.unit === "guesses");
    return [heading, remark(this.view, row, this.unit)];
  }
}

/**
 * A point before each move, and one after the last.
 * @type {(rows: Judged[], seat: number) => Point[]}
 */
function pointsOf(rows, seat) {
  const [last] = rows.slice(-1);
  if (!last) return [];
  const points = rows.map((row) => {
    const { index: move, grade } = row;
    const estimated = hasRoughMeasure(row);
    return { move, value: scoreFor(row, row.before, seat), estimated, grade };
  });
  return [...points, { move: last.index + 1, value: scoreFor(last, last.after, seat) }];
}
