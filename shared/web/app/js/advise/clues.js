import { guessPicture } from "../games/clues.js";
import { button, h, set } from "../lib/dom.js";
import { words } from "../lib/language.js";
import { pegs, written } from "./alphabet.js";
import { adviseWords } from "./words.js";

/**
 * The answers so far. Each is a button that opens it for mending.
 * @param {Puzzle} puzzle
 * @param {{suspects: number[], mending?: number}} marks by index
 * @param {(index: number) => void} mend
 */
export function clueRows(puzzle, { suspects, mending }, mend) {
  return puzzle.clues.map((clue, index) => {
    const isSuspect = suspects.includes(index);
    const said = words.scored({ ...clue, value: written(clue.value, puzzle) });
    const opener = button("✎", () => mend(index), "mend");
    set(opener, { "aria-label": adviseWords.mend(index + 1, said, isSuspect) });
    const picture = guessPicture(index + 1, pegs(clue.value, puzzle), clue);
    const row = h("li", {}, ...picture, opener);
    set(row, { "data-contradicted": isSuspect, "aria-current": index === mending });
    return row;
  });
}
