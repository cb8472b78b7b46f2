/** One game as a file gives it. Whether its moves make a game is for the server to say. */
interface Entry {
  /** Where it starts, from 1. */
  line: number;
  /** Its players, first mover first; empty where the file does not say. */
  names: string[];
  moves: string;
  game?: string;
  board?: string;
  /** Its event, date and result, as far as the file gives them. */
  notes: string[];
  /** Why it could not be read. */
  fault?: "cutShort" | "playedToLose" | "neverClosed";
}
