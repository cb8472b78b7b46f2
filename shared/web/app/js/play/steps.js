// What a view leaves out and the events tell.

import { call } from "../lib/api.js";

/** @type {(reply: View, shown: View) => boolean} whether it holds a move and the CPU's answers */
export const hasSteps = ({ seats, moves, turn }, shown) =>
  seats.some((seat) => seat.player === "cpu") &&
  moves >= shown.moves + 2 &&
  (turn ?? 0) <= (shown.turn ?? 0) + 1;

/** @type {(reply: View, shown: View) => Promise<View[]>} the views between `shown` and `reply` */
export async function stepsTo({ id, turn, sequence }, shown) {
  const query = { id, after: shown.sequence, boards: true };
  const log = await call("events", query, { attempts: 1 }).catch(() => null);
  const { events = [], boards = [] } = log ?? {};
  const steps = boards
    .slice(0, sequence - shown.sequence)
    .map((board, index) => ({ board, ...events[index].payload }))
    .flatMap(({ board, seat = 0, value }) => (value ? { board, seat, value } : []));
  return steps.slice(0, -1).map(({ board, ...last_move }, index) => {
    const to_move = [steps[index + 1].seat];
    return { ...shown, board: board.split(","), last_move, to_move, turn, legal: [] };
  });
}
