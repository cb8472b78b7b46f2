// Any game on a board. The server lists the legal moves, so no rules are needed.

import { button, fill, h } from "../lib/dom.js";
import { words } from "../lib/language.js";
import { Board, boardPicture, symbolAt, withSymbol } from "./board.js";

/** @type {Look} */
export const general = {
  createStage,
  cellsOf: (move) => (/^[a-z]\d+$/.test(move) ? [move] : []),
  unit: "points",
  formats: ["transcript"],
  picture: ({ name, board = ["..."] }) => boardPicture(name, board),
  prompt: () => words.yourMove,
  news: () => "",
  points: (view, seat) => view.score?.[seat],
  harder({ options: { opponent } }) {
    const level = opponent === "easy" ? "normal" : opponent === "normal" && "hard";
    return level ? { label: words.tryLevel(words.levels[level]), opponent: level } : null;
  },
  choiceLabel: (_, value) => `${value}`,
};

/** @type {Look["createStage"]} */
function createStage(firstView, play, look) {
  let view = firstView;
  /** @type {(move?: string) => string[]} */
  const cellsOf = (move) => (move ? look.cellsOf(move, view.board) : []);
  /** @type {(cell?: string) => string | undefined} */
  const moveAt = (cell = "") => view.legal.find((move) => cellsOf(move).includes(cell));
  /** @param {string} cell */
  const isEmpty = (cell) => symbolAt(view.board, cell) === ".";
  /** @param {string} [move] */
  const landing = (move) => cellsOf(move).find(isEmpty);
  /** @param {string} [move] */
  const landed = (move) =>
    cellsOf(move)
      .filter((cell) => !isEmpty(cell))
      .pop();

  const board = new Board(view, (cell) => play(moveAt(cell) ?? cell));
  for (const name of ["pointerover", "pointerleave", "focusin"]) {
    board.element.addEventListener(name, ({ target }) => {
      const cell = /** @type {HTMLElement} */ (target).closest("button")?.dataset.cell;
      board.mark("aim", landing(moveAt(cell)));
    });
  }
  // A move that no cell stands for gets a button.
  const others = h("div", "actions");
  /** @param {string} move */
  const buttonFor = (move) => button(move, () => play(move));
  return {
    element: board.element,
    beside: others,
    show(next, [chosen]) {
      view = next;
      const placed = landing(chosen);
      const rows = placed ? withSymbol(view.board, placed, "XO"[view.seat ?? 0]) : view.board;
      const legal = chosen ? [] : view.legal.flatMap(cellsOf);
      board.show(rows, { last: placed ?? landed(view.last_move?.value), legal, line: view.line });
      fill(others, ...view.legal.filter((move) => !chosen && !cellsOf(move).length).map(buttonFor));
      others.hidden = !others.firstChild;
      if (!legal.length) board.mark("hint");
      if (!legal.length) board.mark("aim");
    },
    expectHint: () => (hint) => board.mark("hint", landing(hint.value)),
  };
}
