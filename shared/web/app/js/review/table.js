import { call } from "../lib/api.js";
import { seatName } from "../lib/describe.js";
import { h, set } from "../lib/dom.js";
import { language, words } from "../lib/language.js";
import { reviewWords } from "./words.js";

/** @param {View} view */
export async function review(view) {
  const { measure, review: rows } = await call("review", { id: view.id });
  const hasRivals = view.seats.length > 1;
  const figure = new Intl.NumberFormat(language, {
    signDisplay: measure === "score" ? "exceptZero" : "auto",
  });
  const lines = rows.map(({ seat, value, best, before, after, estimated }, index) => {
    const replay = h("a", { href: `/replay/${view.id}?move=${index + 1}` }, value);
    const change = `${estimated ? "≈ " : ""}${figure.format(before)} → ${figure.format(after)}`;
    const cells = [`${index + 1}`, hasRivals && seatName(view, seat), replay];
    cells.push(value === best ? "✓" : best, change);
    return h("tr", {}, ...cells.map((cell) => cell && h("td", {}, cell)));
  });
  const titles = [
    "#",
    hasRivals && reviewWords.who,
    words.move,
    reviewWords.best,
    reviewWords.measures[measure],
  ];
  const head = h("tr", {}, ...titles.map((title) => title && h("th", { scope: "col" }, title)));
  const table = h("div", "review", h("table", {}, h("thead", {}, head), h("tbody", {}, ...lines)));
  set(table, { role: "group", tabindex: 0, "aria-label": words.review });

  const own = rows.filter((row) => view.seat === null || row.seat === view.seat);
  const matched = own.filter((row) => row.value === row.best).length;
  const summary = `${reviewWords.bestMoves(matched, own.length)} ${reviewWords.measureHelp[measure]}`;
  return h("div", {}, h("p", "muted", summary), table);
}
