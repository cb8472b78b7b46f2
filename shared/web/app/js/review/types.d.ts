/** One move beside the best one, as `/api/review` gives it. */
type ReviewRow = Review["review"][number] & { loss?: number; expected?: number };

/** A row with its place in the game. */
interface Judged extends ReviewRow {
  /** The number of moves, by anyone, that came before it. */
  index: number;
  /** What people call it: its number in a duel, and otherwise among its own seat's moves. */
  number: number;
  loss: number;
  grade: "best" | "slip" | "mistake" | "blunder";
  /** In Mastermind: the guesses that its answer saved, or if negative, added. */
  luck?: number;
}

/** A point of the graph. */
interface Point {
  /** The position, by the number of moves made. */
  move: number;
  value: number;
  /** Whether its value, and the line from it to the next, is an estimate. */
  estimated?: boolean;
  grade?: Judged["grade"];
}
