// The solution of a Lights Out board that is played elsewhere. The board lives in the address alone.

import { Board, symbolAt, withSymbol } from "../games/board.js";
import { rulesOf } from "../games/catalogue.js";
import { ruleFields } from "../games/fields.js";
import { ApiError, call } from "../lib/api.js";
import { button, fill, h, say, set } from "../lib/dom.js";
import { explain, main, openPage, setTitle } from "../lib/page.js";
import { lightsWords } from "./words.js";

const KIND = "lightsout";

const [lead, detail] = [h("strong"), h("span")];
const stage = h("div", "stage");

/** @type {string[]} */
let rows;
/** @type {Board} */
let board;

openPage(async () => {
  const game = /** @type {Rules} */ (await rulesOf(KIND));
  const { min = 0, max = 0, default: usual } = game.options.find((o) => o.name === "size") ?? {};
  const given = (new URLSearchParams(location.search).get("board") ?? "").split(",");
  const isSquare = given.every((row) => row.length === given.length && /^[01]+$/.test(row));
  start(isSquare && given.length >= min && given.length <= max ? given : dark(Number(usual)));

  const size = h("form", "fields", ...ruleFields(game, { size: rows.length }));
  size.addEventListener("change", () => start(dark(Number(new FormData(size).get("size")))));
  const clear = button(lightsWords.clear, () => show(dark(rows.length)));
  const actions = h("div", "actions", button(lightsWords.solve, solve, "button primary"), clear);
  const status = h("p", { class: "status", role: "status" }, lead, " ", detail);
  setTitle(lightsWords.title, KIND);
  set(main, { class: "lights" });
  fill(main, h("div", "head", h("h1", {}, lightsWords.title), status), stage, actions, size);
});

/** @type {(size: number) => string[]} */
const dark = (size) => Array(size).fill("0".repeat(size));

/** @param {string[]} lights */
function start(lights) {
  board = new Board({ kind: KIND, board: lights }, flip);
  fill(stage, board.element);
  show(lights);
}

/** @param {string} cell */
const flip = (cell) => show(withSymbol(rows, cell, symbolAt(rows, cell) === "1" ? "0" : "1"));

/** @param {string[]} lights */
function show(lights) {
  const url = new URL(location.href);
  rows = lights;
  url.searchParams.set("board", rows.join());
  history.replaceState(null, "", url);
  board.show(rows, {});
  board.mark("press");
  say(lead, lightsWords.tap);
  say(detail, lightsWords.howToTap);
}

async function solve() {
  const asked = rows;
  const reply = await call("hint", { game: KIND, board: rows.join() }).catch((error) => error);
  if (rows !== asked) return;
  if (reply instanceof Error) {
    const isUnsolvable = reply instanceof ApiError && reply.kind === "lights_unsolvable";
    say(lead, lightsWords.noSolution);
    return say(detail, isUnsolvable ? lightsWords.unsolvable : explain(reply));
  }
  board.mark("press", ...reply.solution);
  say(lead, lightsWords.presses(reply.solution.length));
  say(detail, lightsWords.solution(reply.solution));
}
