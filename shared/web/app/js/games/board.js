import { h, set } from "../lib/dom.js";
import { gameWords, words } from "../lib/language.js";

/** @type {(row: number, col: number) => string} */
export const cellName = (row, col) => `${String.fromCharCode(97 + col)}${row + 1}`;

/** @type {(cell: string) => [row: number, col: number]} */
export const cellPlace = (cell) => [Number(cell.slice(1)) - 1, cell.charCodeAt(0) - 97];

/** @type {(rows: string[], cell: string) => string} */
export const symbolAt = (rows, cell) => rows[cellPlace(cell)[0]][cellPlace(cell)[1]];

/** @type {(rows: string[], cell: string, symbol: string) => string[]} */
export function withSymbol(rows, cell, symbol) {
  const [row, col] = cellPlace(cell);
  return rows.map((cells, r) =>
    r === row ? cells.slice(0, col) + symbol + cells.slice(col + 1) : cells,
  );
}

/**
 * A small board for the home page.
 * @type {(kind: Kind, rows: string[]) => HTMLElement}
 */
export function boardPicture(kind, rows) {
  const board = new Board({ kind, board: rows });
  board.show(rows, {});
  return board.element;
}

/** @type {(kind: Kind, seat: number) => HTMLElement} a side's piece, by itself */
export function piece(kind, seat) {
  const picture = { role: "img", "aria-label": gameWords(kind).sides[seat] };
  return h("span", { class: "cell", "data-symbol": "XO"[seat], ...picture }, h("i"));
}

/** A board of any width and height. Its cells are made once and changed in place, so nothing flickers. */
export class Board {
  /** @type {HTMLElement[]} */
  #cells = [];

  /**
   * @param {Pick<View, "kind" | "board">} view
   * @param {(cell: string) => void} [choose] without it, the board is only a picture
   */
  constructor({ kind, board }, choose) {
    const { sides, symbols } = gameWords(kind);
    /** @type {Record<string, string>} */
    this.labels = { ".": words.empty, X: sides[0], O: sides[1], ...symbols };
    this.height = board.length;
    this.width = board[0].length;
    for (let index = 0; index < this.height * this.width; index++) {
      const [row, col] = [Math.floor(index / this.width), index % this.width];
      const name = cellName(row, col);
      /** @type {HTMLElement} */
      const cell = h(choose ? "button" : "span", "cell", h("i"));
      set(cell, choose ? { tabindex: index ? -1 : 0 } : { role: "img" });
      set(cell, { "data-cell": name, "data-col": !row && name[0], "data-row": !col && row + 1 });
      cell.addEventListener("click", () => cell.hasAttribute("aria-disabled") || choose?.(name));
      cell.addEventListener("focus", () => this.#makeTabStop(cell));
      cell.addEventListener("keydown", (event) => this.#steer(event, row, col));
      this.#cells.push(cell);
    }
    const label = choose ? words.boardWithKeys : words.board;
    this.element = h("div", { class: `board pieces ${kind}`, role: "group" }, ...this.#cells);
    set(this.element, { "aria-label": label, translate: "no" });
    this.element.style.setProperty("--rows", `${this.height}`);
    this.element.style.setProperty("--columns", `${this.width}`);
  }

  /**
   * @param {string[]} rows
   * @param {{last?: string, legal?: string[], line?: string[]}} marks without `legal`, any cell can be chosen
   */
  show(rows, { last, legal, line }) {
    const symbols = rows.join("");
    // Where any empty cell will do, saying so of each is noise.
    const isChoosy = legal?.length !== symbols.split(".").length - 1;
    this.#cells.forEach((cell, index) => {
      const name = cell.dataset.cell ?? "";
      const isLegal = legal?.includes(name);
      const label = [name, this.labels[symbols[index]]];
      if (name === last) label.push(words.lastMove);
      if (line?.includes(name)) label.push(words.inWinningRow);
      if (isLegal && isChoosy) label.push(words.legalMove);
      set(cell, {
        "data-symbol": symbols[index],
        "data-last": name === last,
        "data-line": line?.includes(name),
        "data-legal": isLegal,
        "aria-disabled": isLegal === false,
        "aria-label": label.join(", "),
      });
    });
  }

  /**
   * Moves a mark to the named cells, or with none, clears it.
   * @param {"hint" | "aim" | "press"} kind `aim` is on the cell that a tap would now fill
   * @param {(string | undefined)[]} names
   */
  mark(kind, ...names) {
    for (const cell of this.#cells) {
      set(cell, { [`data-${kind}`]: names.includes(cell.dataset.cell) });
    }
  }

  /** @param {HTMLElement} stop */
  #makeTabStop(stop) {
    for (const cell of this.#cells) set(cell, { tabindex: cell === stop ? 0 : -1 });
  }

  /** @param {KeyboardEvent} event @param {number} row @param {number} col */
  #steer(event, row, col) {
    const last = this.width - 1;
    const target = {
      ArrowUp: [Math.max(row - 1, 0), col],
      ArrowDown: [Math.min(row + 1, this.height - 1), col],
      ArrowLeft: [row, Math.max(col - 1, 0)],
      ArrowRight: [row, Math.min(col + 1, last)],
      Home: [row, 0],
      End: [row, last],
    }[event.key];
    if (!target || event.altKey || event.metaKey) return;
    event.preventDefault();
    this.#cells[target[0] * this.width + target[1]].focus();
  }
}
