// Who has joined, and how they rank.

import { isolated } from "../lib/describe.js";
import { button, fill, h, set, verbatim } from "../lib/dom.js";
import { contestWords } from "./words.js";

/** @type {("played" | "solved" | "moves" | "wins" | "draws" | "losses" | "points")[]} */
const FIGURES = ["played", "solved", "moves", "wins", "draws", "losses", "points"];

/** A projector cannot scroll, so on a wide screen a longer table goes on beside itself. */
const MOST_ROWS = 12;

/**
 * The names before the start, and the table after it.
 * @param {{own?: string, remove?: (name: string) => unknown}} options the viewer's name, or what
 *   the host's button beside each name does
 */
export function createStandings({ own, remove }) {
  const element = h("section", "ranking");
  let shown = "";

  /** @param {string} name */
  function removeButton(name) {
    if (!remove) return null;
    const cross = button("×", () => remove(name), "remove");
    set(cross, { "aria-label": `${contestWords.remove}: ${isolated(name)}`, "data-name": name });
    return cross;
  }

  /** @param {Standing[]} rows */
  function table(rows) {
    const { columns } = contestWords;
    const figures = FIGURES.filter((figure) => figure in rows[0]);
    const head = h(
      "tr",
      {},
      h("th", { scope: "col" }, columns.rank),
      h("th", { scope: "col", class: "name" }, columns.name),
      ...figures.map((figure) => h("th", { scope: "col", class: figure }, columns[figure])),
      remove && h("td"),
    );
    /** @param {Standing} row */
    const line = (row) =>
      h(
        "tr",
        { "aria-current": row.name === own && "true" },
        h("td", row.rank === 1 && row.played ? "leader" : "", h("span", {}, `${row.rank}`)),
        h("th", { scope: "row", class: "name" }, verbatim(row.name)),
        ...figures.map((figure) => h("td", figure, `${row[figure]}`)),
        remove && h("td", {}, removeButton(row.name)),
      );
    return h("table", {}, h("thead", {}, head), h("tbody", {}, ...rows.map(line)));
  }

  /** @param {Standings} contest */
  function show({ state, standings: rows }) {
    const isSplit = rows.length > MOST_ROWS && !own && matchMedia("(min-width: 75rem)").matches;
    const wanted = JSON.stringify([state, rows, isSplit]);
    if (wanted === shown) return;
    shown = wanted;
    const focused = element.querySelector(":focus")?.getAttribute("data-name");
    if (state === "open" || !rows.length) {
      const names = rows.map(({ name }) => h("li", {}, verbatim(name), removeButton(name)));
      fill(element, h("h2", {}, contestWords.joined(rows.length)), h("ul", "names", ...names));
    } else {
      const half = Math.ceil(rows.length / 2);
      const parts = isSplit ? [rows.slice(0, half), rows.slice(half)] : [rows];
      fill(element, h("h2", {}, contestWords.standings), h("div", "tables", ...parts.map(table)));
    }
    [...element.querySelectorAll("button")].find((each) => each.dataset.name === focused)?.focus();
  }

  return { element, show };
}
