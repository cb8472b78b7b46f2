// What a view leaves out and the events tell.

import { call } from "../lib/api.js";

/**
 * A reply may hold a move and the CPU's answers. These are the views between `shown` and `reply`.
 * @type {(reply: View, shown: View) => Promise<View[]>}
 */
export async function stepsTo({ id, moves, turn, seats }, shown) {
  if (!seats.some((seat) => seat.player === "cpu") || moves < shown.moves + 2) return [];
  const query = { id, after: shown.sequence, boards: true };
  const log = await call("events", query, { attempts: 1 }).catch(() => null);
  const { events = [], boards = [] } = log ?? {};
  const steps = boards
    .map((board, index) => ({ board, ...events[index].payload }))
    .flatMap(({ board, seat = 0, value }) => (value ? { board, seat, value } : []));
  return steps.slice(0, -1).map(({ board, ...last_move }, index) => {
    const to_move = [steps[index + 1].seat];
    return { ...shown, board: board.split(","), last_move, to_move, turn, legal: [] };
  });
}

/**
 * The view with each racer's guesses, for a host who chose the secret and so may see them.
 * @type {(view: View, token: string | null) => Promise<View>}
 */
export async function withGuesses(view, token) {
  if (!view.host || view.outcome || !view.moves) return view;
  const { events } = await call("events", { id: view.id }, { token, attempts: Infinity });
  const guesses = events.map(({ payload }) => payload).filter((payload) => payload.value);
  if (!guesses.length) return view;
  const seats = view.seats.map((seat, index) => {
    const histories = /** @type {Guess[]} */ (guesses.filter((guess) => guess.seat === index));
    return { ...seat, histories };
  });
  return { ...view, seats };
}
