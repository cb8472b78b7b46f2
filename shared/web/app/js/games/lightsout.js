import { words } from "../lib/language.js";
import { Board, boardPicture, cellPlace } from "./board.js";

const LARGEST = 10;

/** @type {Partial<Look>} */
export const lightsOut = {
  createStage,
  unit: "presses",
  picture: ({ name }) => boardPicture(name, ["010", "111", "010"]),
  prompt: (view, pending) =>
    isDark(pending.reduce(pressed, view.board)) ? words.sendingWin : words.turnThemOff,
  news: ({ outcome, moves, shortest }) =>
    outcome?.winners.length && moves === shortest ? words.perfect : "",
  counters: (view, pending) => [
    [words.presses, view.moves + pending],
    [words.shortest, view.shortest],
  ],
  harder({ board }) {
    const size = board.length + 1;
    return size > LARGEST ? null : { label: words.trySize(size), size };
  },
  choiceLabel: (_, size) => `${size} × ${size}`,
};

/** @param {string[]} rows */
const isDark = (rows) => !rows.join("").includes("1");

/**
 * The board after a press, which flips the cell and the four beside it.
 * @type {(rows: string[], cell: string) => string[]}
 */
function pressed(rows, cell) {
  const [row, col] = cellPlace(cell);
  /** @type {(light: string, r: number, c: number) => string} */
  const flip = (light, r, c) =>
    Math.abs(r - row) + Math.abs(c - col) <= 1 ? `${1 - Number(light)}` : light;
  return rows.map((lights, r) => [...lights].map((light, c) => flip(light, r, c)).join(""));
}

/** @type {Look["createStage"]} */
function createStage(view, play) {
  let isOpen = false;
  let shown = "";
  const board = new Board(view, (cell) => isOpen && play(cell));
  return {
    element: board.element,
    show(view, pending) {
      const rows = pending.reduce(pressed, view.board);
      isOpen = view.legal.length > 0 && !isDark(rows);
      board.show(rows, { legal: view.legal.length ? undefined : [] });
      if (view.outcome || `${rows}` !== shown) board.mark("hint");
      shown = `${rows}`;
    },
    expectHint: () => (hint) => board.mark("hint", hint.value),
  };
}
