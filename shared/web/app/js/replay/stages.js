import { Board, symbolAt } from "../games/board.js";
import { balls, Clues } from "../games/clues.js";
import { lookOf } from "../games/looks.js";
import { fill, h, set } from "../lib/dom.js";
import { words } from "../lib/language.js";
import { MARKS, marksOf } from "../review/marks.js";
import { reviewWords } from "../review/words.js";

/** @type {Record<Kind, typeof guessStage | undefined>} the games that have no board */
const OWN = { mastermind: guessStage };

/** @type {typeof guessStage} */
export const replayStage = (frames, guesses) =>
  (OWN[frames[0].view.kind] ?? boardStage)(frames, guesses);

/** @type {(frames: Frame[]) => ReplayStage} */
function boardStage(frames) {
  const board = new Board(frames[0].view);

  /** @type {(value: string, move: number) => string} the cell that it takes after `move` moves */
  function cellOf(value, move) {
    const { kind, board: rows } = frames[move].view;
    const cells = lookOf(kind).cellsOf(value, rows);
    return cells.find((cell) => symbolAt(rows, cell) === ".") ?? value;
  }

  return {
    element: board.element,
    show(move, next) {
      const { view, move: latest } = frames[move];
      const last = latest && !next ? cellOf(latest, move - 1) : undefined;
      board.show(view.board, { last, line: view.line });
      for (const mark of board.element.querySelectorAll(".mark")) mark.remove();
      for (const [kind, value] of next ? marksOf(next) : []) {
        const cell = board.element.querySelector(`[data-cell="${cellOf(value, move)}"]`);
        if (!cell) continue;
        cell.append(h("b", `mark ${kind}`, MARKS[kind]));
        set(cell, {
          "aria-label": `${cell.getAttribute("aria-label")}, ${reviewWords.marks[kind]}`,
        });
      }
    },
  };
}

/** @type {(frames: Frame[], guesses: (Guess | null)[][]) => ReplayStage} */
function guessStage(frames, guesses) {
  const clues = new Clues(frames[0].view);
  const footer = clues.element.appendChild(h("div"));
  return {
    element: clues.element,
    show(move, next) {
      const { seats, outcome, value, length } = frames[move].view;
      const secret = h("p", "secret", words.theCode, balls(outcome ? value : "?".repeat(length)));
      const compared = (next ? marksOf(next) : []).map(([kind, code]) =>
        h("p", `compared ${kind}`, `${MARKS[kind]} ${reviewWords.marks[kind]}`, balls(code)),
      );
      fill(footer, ...(next ? compared : [secret]));
      // A guess is judged by what its own racer knew, so then the others' are left out.
      const made = guesses.map((own, seat) =>
        own.slice(0, next && next.seat !== seat ? 0 : seats[seat].moves),
      );
      clues.show(made, next?.seat ?? frames[move].seat);
    },
  };
}
