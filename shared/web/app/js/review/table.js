import { piece } from "../games/board.js";
import { isDuel } from "../lib/describe.js";
import { fill, h, set, verbatim } from "../lib/dom.js";
import { words } from "../lib/language.js";
import { measureText } from "./graph.js";
import { GRADES, hasRoughMeasure, needed, scoreFor } from "./judge.js";
import { MARKS } from "./marks.js";
import { inHundredths, lossFigure, roughly, signed } from "./sentences.js";
import { reviewWords } from "./words.js";

/** As commentators write them. */
const SIGNS = { best: "", slip: "", mistake: "?", blunder: "??" };

/** A row for each move. No column holds a name, so that all of them fit a phone. */
export class MoveTable {
  /** @type {Map<number, HTMLElement>} */
  #lines = new Map();
  #body = h("tbody");

  /** @param {View} view @param {Unit} unit @param {(move: number) => void} choose */
  constructor(view, unit, choose) {
    this.view = view;
    this.unit = unit;
    this.choose = choose;
    const { columns } = reviewWords;
    const titles = [columns.number, words.move, columns.better, columns.cost];
    titles.push(...(unit === "guesses" ? [columns.luck] : []));
    titles.push(isDuel(view) ? columns.score : columns.left);
    const head = h("tr", {}, ...titles.map((title) => h("th", { scope: "col" }, title)));
    this.element = h("div", "review", h("table", {}, h("thead", {}, head), this.#body));
    set(this.element, { role: "group", "aria-label": words.review, "data-unit": unit });
    this.element.style.setProperty("--length", `${view.length ?? 0}`);
  }

  /** @param {Judged[]} rows @param {number} seat whose side the scores are seen from */
  draw(rows, seat) {
    this.#lines = new Map(rows.map((row) => [row.index, this.#line(row, seat)]));
    fill(this.#body, ...this.#lines.values());
  }

  /** Marks a row and brings it into the list's view, without moving the page. @param {number} move */
  show(move) {
    const current = this.#lines.get(move);
    // The arrow keys go from row to row, so the list is one stop for the Tab key.
    const stop = current ?? this.#body.lastElementChild;
    const hasFocus = this.#body.contains(document.activeElement);
    for (const line of this.#lines.values()) {
      const opener = /** @type {HTMLElement} */ (line.querySelector("button"));
      set(line, { "aria-current": line === current });
      set(opener, { tabindex: line === stop ? 0 : -1 });
      if (hasFocus && line === stop) opener.focus({ preventScroll: true });
    }
    if (!current) return;
    const { scrollTop, clientHeight } = this.element;
    const { offsetTop: top, offsetHeight: height } = current;
    if (top < scrollTop + height || top + height > scrollTop + clientHeight) {
      this.element.scrollTop = top - (clientHeight - height) / 2;
    }
  }

  /** @param {Judged} row @param {number} seat */
  #line(row, seat) {
    const { view, unit } = this;
    const { value, best, expected, luck, grade } = row;
    const opener = h("button", {}, isDuel(view) && piece(view.kind, row.seat), verbatim(value));
    set(opener, { class: isDuel(view) && `pieces ${view.kind}` });
    /** @param {number} guesses */
    const figure = (guesses) =>
      expected !== undefined && h("small", {}, roughly(row) + inHundredths(guesses));
    const after = isDuel(view) ? scoreFor(row, row.after, seat) : row.after;
    const isRough = hasRoughMeasure(row);
    const line = h(
      "tr",
      { "data-grade": grade, "data-estimated": isRough },
      h("td", {}, `${row.number}`),
      h("td", {}, opener, figure(needed(row))),
      value === best ? h("td", {}, MARKS.best) : h("td", {}, verbatim(best), figure(expected ?? 0)),
      this.#cost(row),
      unit === "guesses" && h("td", {}, luck ? signed(luck, inHundredths(Math.abs(luck))) : ""),
      h("td", "measure", (isRough ? "≈ " : "") + measureText(after, unit)),
    );
    line.addEventListener("click", () => this.choose(row.index));
    return line;
  }

  /** @param {Judged} row */
  #cost(row) {
    if (!row.loss) return h("td");
    const figure = this.unit === "outcome" ? "" : lossFigure(row, this.unit);
    const sign = this.unit === "guesses" ? roughly(row) : "";
    const cell = h("td", "cost", `${sign}${figure} ${SIGNS[row.grade]}`.trim());
    cell.style.setProperty("--share", `${Math.min(row.loss / GRADES[this.unit].blunder / 2, 1)}`);
    return cell;
  }
}
