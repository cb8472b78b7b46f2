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
    /** @type {(kind: string, count: number) => HTMLElement} */
    const tally = (kind, count) => h("b", `peg ${count ? kind : "none"}`, `${count}`);
    const side = clue.highlow && h("small", {}, words.highlow[clue.highlow]);
    const score = h("span", "score", side, tally("hit", clue.hit), tally("error", clue.error));
    const said = words.scored({ ...clue, value: written(clue.value, puzzle) });
    const opener = button("✎", () => mend(index), "mend");
    set(opener, { "aria-label": adviseWords.mend(index + 1, said, isSuspect) });
    const picture = [h("span", "number", `${index + 1}`), pegs(clue.value, puzzle), score];
    for (const part of picture) set(part, { "aria-hidden": true });
    const row = h("li", {}, ...picture, opener);
    set(row, { "data-contradicted": isSuspect, "aria-current": index === mending });
    return row;
  });
}
