/** One game as a file gives it. Whether its moves make a game is for init to say. */
interface FileGame {
  /** Where it starts, from 1. */
  line: number;
  /** Its players, first mover first; empty where the file does not say. */
  names: string[];
  moves: string;
  game?: string;
  board?: string;
  /** Its event, date and result, as far as the file gives them. */
  notes: string[];
  /** The seat that left it unfinished. */
  forfeit?: number;
  fault?: Refusal;
}

interface Replies {
  read: { games: FileGame[] };
}
