/** The same signs stand on the board and in the sentence about it. */
export const MARKS = { played: "●", better: "★", best: "✓" };

/** @type {(row: ReviewRow) => [kind: keyof typeof MARKS, move: string][]} */
export function marksOf({ value, best }) {
  if (value === best) return [["best", value]];
  return [
    ["played", value],
    ["better", best],
  ];
}
