type CodeRules = Pick<View, "length" | "symbols" | "repeats" | "highlow">;

/** A game played elsewhere. Its codes are held as digits from 0, whatever they are written in. */
interface Puzzle extends CodeRules {
  /** The game's own symbols, one for each digit; empty if it uses the digits. */
  alphabet: string;
  clues: Guess[];
}

/** How a guess's answer would divide the codes that are left. */
interface Split {
  may_win: boolean;
  groups: number;
  largest: number;
}
