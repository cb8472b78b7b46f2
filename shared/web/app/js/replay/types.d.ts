/** The game after some number of moves, and whatever else happened before the next. */
interface Frame {
  view: View;
  /** The number of the move's event, or of the deal. */
  sequence: number;
  caption: string;
  move?: string;
  /** Who made the move. */
  seat?: number;
}

/** The part of the replay that shows a position. */
interface ReplayStage {
  element: HTMLElement;
  /** Shows the game after `move` moves, and with `next`, the move that followed beside the best. */
  show(move: number, next?: ReviewRow): void;
}
