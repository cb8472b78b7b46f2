// What the figures of `/api/review` mean: how bad a loss is, and how much was luck.

import { isDuel } from "../lib/describe.js";

/** @type {Record<Unit, {mistake: number, blunder: number}>} the least loss that earns each name */
export const GRADES = {
  discs: { mistake: 4, blunder: 10 },
  points: { mistake: 15, blunder: 40 },
  outcome: { mistake: 1, blunder: 1 },
  guesses: { mistake: 0.15, blunder: 0.5 },
  presses: { mistake: 2, blunder: 3 },
};

/** @type {(view: View, rows: ReviewRow[], unit: Unit) => Judged[]} */
export function judge(view, rows, unit) {
  const { mistake, blunder } = GRADES[unit];
  /** @type {Judged[]} */
  const latest = [];
  return rows.map((row, index) => {
    const { seat, loss = 0, expected } = row;
    const earlier = latest[seat];
    const number = isDuel(view) ? index + 1 : (earlier?.number ?? 0) + 1;
    const grade = loss >= blunder ? "blunder" : loss >= mistake ? "mistake" : "slip";
    latest[seat] = { ...row, index, number, loss, grade: loss ? grade : "best" };
    if (expected === undefined) return latest[seat];

    // Luck is what a guess was expected to leave to do, less what its answer did leave.
    if (earlier) earlier.luck = needed(earlier) - 1 - expected;
    if (row.value === view.value) latest[seat].luck = needed(latest[seat]) - 1;
    return latest[seat];
  });
}

/** @param {Judged} row in Mastermind, only the guesses that it needs are ever estimated */
export const hasRoughMeasure = (row) => row.estimated && row.expected === undefined;

/** @param {Judged} row the guesses that it was expected to need, itself included */
export const needed = ({ expected = 0, loss }) => expected + loss;

/** @type {(row: Judged, figure: number, seat: number) => number} a score as `seat` sees it */
export const scoreFor = (row, figure, seat) => (row.seat === seat ? figure : 0 - figure);

/**
 * The loser's last move that made a loss of a win or a draw, and whether it stayed one to the end.
 * An estimate that barely crosses zero is no such move. A game with no result has the side that is
 * behind for its loser.
 * @type {(view: View, rows: Judged[]) => {row: Judged, hasLasted: boolean} | undefined}
 */
export function losingMove({ outcome }, rows) {
  const [last] = rows.slice(-1);
  if (outcome?.reason === "finished" && !outcome.winners.length) return undefined;
  const [winner = last.after > 0 ? last.seat : 1 - last.seat] = outcome?.winners ?? [];
  /** @param {Judged} row */
  const threwItAway = ({ seat, before, after, estimated, grade }) =>
    seat !== winner && before >= 0 && after < 0 && !(estimated && grade === "slip");
  const row = rows.filter(threwItAway).pop();
  const hasLasted = rows.slice(row?.index).every((each) => scoreFor(each, each.after, winner) > 0);
  return row && { row, hasLasted };
}
