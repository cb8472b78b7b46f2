import { fill, h, set } from "../lib/dom.js";
import { language } from "../lib/language.js";
import { signed } from "./sentences.js";
import { reviewWords } from "./words.js";

/** Scores are drawn on at least this scale, so that an even game looks even. */
const LEAST_SCORE = { discs: 10, points: 20, outcome: 1 };
/** The radius of a move's dot. */
const DOTS = { best: 0, slip: 0, mistake: 3, blunder: 5 };

/** @type {(tag: string, attributes: Query) => SVGElement} */
function shape(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  set(element, attributes);
  return element;
}

/** @type {(figure: number, unit: Unit) => string} a figure of the review's measure */
export function measureText(figure, unit) {
  if (unit === "outcome") return reviewWords.outcomes[figure + 1];
  if (unit === "discs" || unit === "points") return signed(figure);
  return figure.toLocaleString(language, { notation: figure < 1e5 ? "standard" : "compact" });
}

/**
 * The values at the top and the bottom, and how far down any value lies, from 0 to 1.
 * @type {(values: number[], unit: Unit) => {ends: number[], depth: (value: number) => number}}
 */
function axis(values, unit) {
  const most = Math.max(...values.map(Math.abs), 1);
  if (unit === "presses") return { ends: [most, 0], depth: (value) => 1 - value / most };
  // Each guess divides the codes that are left, so equal shares are drawn as equal steps.
  if (unit === "guesses") {
    return { ends: [most, 1], depth: (value) => 1 - Math.log(value) / Math.log(most + 0.001) };
  }
  const top = Math.max(most, LEAST_SCORE[unit]);
  return { ends: [top, -top], depth: (value) => (1 - value / top) / 2 };
}

/** The review's measure through the game. It is a picture: the buttons and rows do all that it does. */
export class Graph {
  /** @type {Point[]} */
  #points = [];
  #plot = shape("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" });
  /** Outside the plot, which is stretched, so that they stay round. */
  #dots = shape("svg", {});
  #cursor = shape("path", { class: "cursor" });
  #labels = h("div", "ends");
  #key = h("p", "graph-key");

  /** @param {Unit} unit @param {(move: number) => void} choose */
  constructor(unit, choose) {
    this.unit = unit;
    const area = h("div", "plot", this.#plot, this.#dots);
    this.element = h("div", { class: "graph", role: "img" }, this.#key, this.#labels, area);
    /** @param {MouseEvent} event */
    const point = ({ clientX }) => {
      const { left, width } = this.#plot.getBoundingClientRect();
      const share = Math.min(Math.max((clientX - left) / width, 0), 1);
      const nearest = this.#points[Math.round(share * (this.#points.length - 1))];
      if (nearest) choose(nearest.move);
    };
    area.addEventListener("click", point);
    let before = { x: 0, y: 0 };
    area.addEventListener("pointermove", (event) => {
      const { x, y } = event;
      // A finger that has hardly moved sideways may be about to scroll the page.
      if (event.buttons && Math.abs(x - before.x) > Math.abs(y - before.y)) point(event);
      before = { x, y };
    });
    area.addEventListener("pointerdown", ({ x, y }) => {
      before = { x, y };
    });
  }

  /** @param {Point[]} points @param {string} title */
  draw(points, title) {
    this.#points = points;
    const values = points.map(({ value }) => value);
    const { ends, depth } = axis(values, this.unit);
    const places = values.map((value, index) => `${this.#x(index)} ${100 * depth(value)}`);
    const base = ends[1] < 0 ? 50 : 100;
    /** @type {(name: string, has: (point: Point) => unknown) => SVGElement} */
    const strokes = (name, has) => {
      const stroke = (/** @type {Point} */ point, /** @type {number} */ index) => {
        const end = places[index + 1];
        if (!end || !has(point)) return "";
        // A line that is drawn in one stroke keeps its dashes even.
        return index && has(points[index - 1]) ? `L${end}` : `M${places[index]}L${end}`;
      };
      return shape("path", { class: name, d: points.map(stroke).join("") });
    };
    fill(
      this.#plot,
      shape("path", { class: "area", d: `M0 ${base}L${[...places, `100 ${base}`].join("L")}` }),
      shape("path", { class: "base", d: `M0 ${base}H100` }),
      this.#cursor,
      strokes("estimate", (point) => point.estimated),
      strokes("exact", (point) => !point.estimated),
    );
    const dots = points.map(({ grade = "best", value }, index) => {
      const place = { cx: `${this.#x(index)}%`, cy: `${100 * depth(value)}%` };
      return DOTS[grade] > 0 && shape("circle", { class: grade, r: DOTS[grade], ...place });
    });
    fill(this.#dots, ...dots);
    fill(this.#labels, ...ends.map((end) => h("span", {}, measureText(end, this.unit))));
    const lines = points.some((point) => point.estimated)
      ? [h("span", "estimate", reviewWords.estimate), h("span", "exact", reviewWords.exact)]
      : [];
    fill(this.#key, h("b", {}, title), ...lines);
    set(this.element, { "aria-label": reviewWords.graphOf(title) });
  }

  /** @param {number} move */
  show(move) {
    const index = this.#points.findIndex((point) => point.move >= move);
    set(this.#cursor, { d: `M${index < 0 ? 100 : this.#x(index)} -5V105` });
  }

  /** @param {number} index */
  #x(index) {
    return (100 * index) / Math.max(this.#points.length - 1, 1);
  }
}
