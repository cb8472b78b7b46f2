// Who has come, what each is doing, and how they rank.

import { isolated } from "../lib/describe.js";
import { button, fill, h, set, verbatim } from "../lib/dom.js";
import { contestWords } from "./words.js";

/** @type {Exclude<keyof Standing, "rank" | "name" | "state" | "token">[]} */
const FIGURES = [
  "played",
  "solved",
  "moves",
  "wins",
  "draws",
  "losses",
  "points",
  "tiebreak",
  "illegal",
];

/** A projector cannot scroll, so on a wide screen a longer table goes on beside itself. */
const MOST_ROWS = 16;

/**
 * The names before the start, and the table after it.
 * @param {{own?: string, remove?: ((name: string) => unknown) | null}} options the viewer's name, or
 *   what the host's button beside each name does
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

  /** @type {(rows: Standing[], isRunning: boolean) => HTMLElement} */
  function table(rows, isRunning) {
    const { columns, entrantStates } = contestWords;
    // A duel's wins, draws and losses add up to the games played, and the names need the room.
    const figures = FIGURES.filter(
      (each) => each in rows[0] && !(each === "played" && "wins" in rows[0]),
    );
    const head = h(
      "tr",
      {},
      h("th", { scope: "col" }, columns.rank),
      h("th", { scope: "col", class: "name" }, columns.name),
      ...figures.map((figure) => h("th", { scope: "col", class: figure }, columns[figure])),
      isRunning && remove && h("td"),
    );
    /** @param {Standing} row */
    const line = (row) =>
      h(
        "tr",
        { "aria-current": row.name === own && "true" },
        h("td", row.rank === 1 && hasScored(row) ? "leader" : "", h("span", {}, `${row.rank}`)),
        h(
          "th",
          { scope: "row", class: "name" },
          isRunning &&
            stateMark(row.state, { role: "img", "aria-label": entrantStates[row.state] }),
          verbatim(row.name),
        ),
        ...figures.map((figure) => h("td", figure, `${row[figure]}`)),
        isRunning && remove && h("td", "last", removeButton(row.name)),
      );
    return h("table", {}, h("thead", {}, head), h("tbody", {}, ...rows.map(line)));
  }

  /** @param {Standing[]} rows */
  function names(rows) {
    const here = rows.filter(({ state }) => state !== "absent").length;
    const { joined, come, entrantStates } = contestWords;
    const item = (/** @type {Standing} */ { name, state }) =>
      h(
        "li",
        state,
        verbatim(name),
        state === "absent" && h("small", {}, entrantStates.absent),
        removeButton(name),
      );
    const title = here < rows.length ? come(here, rows.length) : joined(here);
    return [h("h2", {}, title), h("ul", "names", ...rows.map(item))];
  }

  /** @param {ContestFacts & Ranking} contest */
  function show({ state, standings: rows }) {
    const isSplit = rows.length > MOST_ROWS && !own && matchMedia("(min-width: 75rem)").matches;
    const wanted = JSON.stringify([state, rows, isSplit]);
    if (wanted === shown) return;
    shown = wanted;
    const focused = element.querySelector(":focus")?.getAttribute("data-name");
    const [half, isRunning] = [Math.ceil(rows.length / 2), state === "running"];
    const parts = isSplit ? [rows.slice(0, half), rows.slice(half)] : [rows];
    set(element, { "data-long": isSplit });
    if (state === "open" || !rows.length) fill(element, ...names(rows));
    else
      fill(
        element,
        state === "closed" && podium(rows),
        h("header", {}, h("h2", {}, contestWords.standings), isRunning && legend(rows)),
        h("div", "tables", ...parts.map((part) => table(part, isRunning))),
      );
    [...element.querySelectorAll("button")].find((each) => each.dataset.name === focused)?.focus();
  }

  return { element, show };
}

/** @param {Standing} row */
const hasScored = ({ solved, points }) => Boolean(solved || points);

/** @type {(state: EntrantState, attributes?: Query) => HTMLElement} */
const stateMark = (state, attributes) => h("span", { class: `mark ${state}`, ...attributes });

/** @param {Standing[]} rows */
function legend(rows) {
  const counts = Object.entries(contestWords.entrantStates).map(([state, label]) => {
    const count = rows.filter((row) => row.state === state).length;
    return (
      count > 0 && h("li", {}, stateMark(/** @type {EntrantState} */ (state)), `${label} ${count}`)
    );
  });
  return h("ul", "census muted", ...counts);
}

/** @param {Standing[]} rows */
function podium(rows) {
  const places = [1, 2, 3].map((rank) => {
    const sharing = rows.filter((row) => row.rank === rank && hasScored(row));
    const names = sharing.map(({ name }) => isolated(name)).join(", ");
    return names && h("li", `place-${rank}`, h("small", {}, contestWords.places[rank - 1]), names);
  });
  return (
    places.some(Boolean) &&
    h("ol", { class: "podium", "aria-label": contestWords.winners }, ...places)
  );
}
