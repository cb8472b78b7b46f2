type ContestState = "open" | "running" | "closing" | "closed";

interface ContestFacts {
  id: string;
  title: string | null;
  game: Kind;
  rounds: number;
  /** In seconds. */
  move_time: number;
  /** Puzzles only. */
  deals?: "same" | "own";
  by_invitation: boolean;
  expires_at: number;
}

interface Standing {
  rank: number;
  name: string;
  played: number;
  solved?: number;
  moves?: number;
  wins?: number;
  draws?: number;
  losses?: number;
  points?: number;
}

interface Standings extends ContestFacts {
  state: ContestState;
  /** For the host only. */
  code?: string;
  standings: Standing[];
}

interface ContestGame {
  id: string;
  names: string[];
  outcome: View["outcome"];
}

/** A contest that this browser hosts, or a place that it has in one. */
interface SavedContest {
  id: string;
  token: string;
  title: string;
  expiresAt: number;
  /** An entrant's. */
  name?: string;
  code?: string;
  /** A host's: the name and token of each entrant who was listed. */
  invited?: string[][];
}

interface Replies {
  contests: ContestFacts & { host_token: string; names?: string[]; tokens?: string[] };
  "contest/join": ContestFacts & { token: string; name: string };
  "contest/next": {
    state: "waiting" | "playing" | "done";
    name: string;
    contest: ContestFacts & { state: ContestState };
    view?: View;
  };
  "contest/standings": Standings;
  "contest/games": { games: ContestGame[]; cursor: number | null };
  "contest/start": { state: ContestState };
  "contest/close": { state: ContestState };
  "contest/remove": { state: ContestState };
}
