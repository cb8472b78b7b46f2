type ContestState = "open" | "running" | "closing" | "closed";
type EntrantState = "absent" | "waiting" | "playing" | "done";
/** What is counted, the number of the latest, and how many there are. */
type ContestProgress = [unit: "puzzle" | "game" | "round", number: number, of: number];

/** In seconds. */
interface ContestClock {
  move_time?: number;
  game_time?: number;
  increment?: number;
}

interface ContestFacts extends ContestClock {
  id: string;
  state: ContestState;
  title: string | null;
  game: Kind;
  rounds: number;
  /** Puzzles only. */
  deals?: "same" | "own";
  /** Duels only. */
  openings?: "random" | "none";
  pairing?: "all" | "swiss";
  opponent?: "easy" | "normal" | "hard";
  entrants: number;
  by_invitation: boolean;
  locked: boolean;
  created_at?: number;
  expires_at: number;
}

interface Standing {
  rank: number;
  name: string;
  state: EntrantState;
  played: number;
  solved?: number;
  moves?: number;
  wins?: number;
  draws?: number;
  losses?: number;
  points?: number;
  tiebreak?: number;
  illegal?: number;
  token?: string;
}

interface Pairing {
  /** Null for a bye. */
  game: string | null;
  names: string[];
  result: "first" | "second" | "draw" | "void" | "bye" | null;
  score?: number[];
  corrected?: true;
}

interface Ranking {
  standings: Standing[];
  running: number;
  round?: number;
  pairings?: Pairing[];
}

interface Standings extends ContestFacts, Ranking {
  /** For the host only, as are the rest. */
  code?: string;
  removed?: string[];
  live?: { game: string; names: string[]; board: string[]; waiting: boolean }[];
}

interface ContestGame {
  id: string;
  names: string[];
  outcome: View["outcome"];
  round: number;
  transcript: string;
  puzzle?: number;
  corrected?: true;
}

/** A contest that this browser hosts, or a place that it has in one. */
interface SavedContest {
  id: string;
  token: string;
  title: string;
  expiresAt: number;
  /** An entrant's, as are the rest. */
  name?: string;
  code?: string;
  isOver?: boolean;
  /** The id of their latest game, and where that comes in the contest. */
  game?: string;
  progress?: ContestProgress;
}

type HostCommand = "start" | "round" | "clocks" | "result" | "invite" | "remove" | "lock" | "close";

/** The host's hold on a contest. Both calls bring the page up to date. */
interface Host {
  id: string;
  token: string;
  refresh(): Promise<Standings>;
  command(route: HostCommand, query?: Query): Promise<Replies[`contest/${HostCommand}`]>;
}

interface Replies
  extends Record<`contest/${HostCommand}`, ContestFacts & { name?: string; link?: string }> {
  contests: ContestFacts & { host_token: string };
  "contest/join": ContestFacts & { token: string; name: string };
  "contest/next": {
    state: "waiting" | "playing" | "done";
    name: string;
    contest: ContestFacts;
    view?: View;
    number: number;
    of: number;
    waiting_for?: string[];
    ranking?: Ranking;
  };
  "contest/standings": Standings;
  "contest/games": { games: ContestGame[] };
  "contest/delete": { deleted: number };
}
