// The shapes of the API's replies and of what the app keeps. Only the type checker reads this file.

/** A game's name, such as `othello`. */
type Kind = string;
type Level = "easy" | "normal" | "hard";
type Query = Record<string, string | number | boolean | null | undefined>;

interface Guess {
  value: string;
  hit: number;
  error: number;
  highlow?: "low" | "high" | "equal";
}

interface Seat {
  player: "human" | "cpu";
  name?: string;
  moves: number;
  done: boolean;
  gave_up: boolean;
  timed_out?: boolean;
  stopped?: boolean;
  /** In a game among people: whether its holder has come. */
  present?: boolean;
  deadline?: number | null;
  time_left?: number;
  histories?: Guess[];
}

interface Move {
  seat: number;
  value: string;
}

interface GameEvent {
  type: string;
  sequence: number;
  payload: Partial<Guess & Move & { row: number; col: number }>;
}

/** Events, and in a game with a board, the board after each. */
interface EventLog {
  events: GameEvent[];
  boards?: string[];
}

/** A game as one seat may know it. The fields from `board` on belong to some games only. */
interface View {
  id: string;
  kind: Kind;
  seats: Seat[];
  seat: number | null;
  to_move: number[];
  turn: number | null;
  moves: number;
  last_move: Move | null;
  outcome: { winners: number[]; reason: "finished" | "gave_up" } | null;
  sequence: number;
  revision: number;
  /** Only in the reply to a move. */
  events?: GameEvent[];
  expires_at: number;
  now: number;
  options: Query;
  hints: boolean;
  reviews?: boolean;
  sealed?: boolean;
  host?: boolean;
  rematch?: string | null;
  contest?: string | null;
  daily?: string;
  tokens?: string[];
  host_token?: string;
  board: string[];
  transcript?: string;
  score?: number[];
  line?: string[];
  legal: string[];
  shortest: number;
  length: number;
  symbols: number;
  repeats: boolean;
  highlow: boolean;
  value: string;
  histories: Guess[];
}

interface Hint {
  value: string;
  candidates?: number;
  score?: number;
  split?: Split;
  remaining?: string[];
  ends_in?: number;
  solution?: string[];
}

interface Review {
  review: (Move & { best: string; before: number; after: number; estimated?: boolean })[];
  /** For each seat, the index of its costliest row. */
  worst: (number | null)[];
}

interface RuleOption {
  name: string;
  type: "integer" | "boolean" | "string" | "choice" | "duration";
  default: Query[string];
  help: string;
  min?: number;
  max?: number;
  values?: string[];
}

/** A game as `/api/rules` describes it. */
interface Rules {
  name: Kind;
  aim: string;
  table: "solo" | "race" | "duel";
  options: RuleOption[];
  board?: string[];
}

interface Refusal {
  error: string;
  kind: string;
  values?: Query;
}

/** What each read or write of the API answers with. */
interface Replies {
  init: View;
  status: View;
  move: View;
  giveup: View;
  events: EventLog;
  hint: Hint;
  review: Review;
  end: View;
  rematch: View;
  export: { name: string; text: string };
  rules: { games: Rules[] };
  ping: { origin?: string | null };
}

/** A game's entry in `words/games.*.json`, laid over the entry `any`. */
interface GameWords {
  title: string;
  pitch?: string;
  rules?: string;
  sides: string[];
  /** A number of moves: one, and any other. */
  count: string[];
  solved: string;
  /** What to call the board's symbols, if they are not the sides' pieces. */
  symbols?: Record<string, string>;
  /** The labels of its own options. */
  options?: Record<string, string>;
}

type Unit = "discs" | "points" | "outcome" | "guesses" | "presses";

type Counter = [label: string, figure: string | number | undefined, note?: string];

/** All that differs from game to game. `games/looks.js` looks it up. */
interface Look {
  createStage(view: View, play: (value: string) => void, look: Look): Stage;
  /** The cells that a move may fill, in the order in which they fill. */
  cellsOf(move: string, rows: string[]): string[];
  /** What its review's figures count. `outcome` is 1 for a win, 0 for a draw and -1 for a loss. */
  unit: Unit;
  /** In a duel: the formats of `/api/export` that it is offered in. */
  formats: string[];
  /** Its picture on the home page. */
  picture(game: Rules): HTMLElement;
  /** In a puzzle: the headline while the player is to move, and the line beneath it. */
  prompt(view: View, pending: string[]): string;
  news(view: View): string;
  /** In a duel: a seat's score. */
  points(view: View, seat: number): number | undefined;
  /** Figures to show in place of the seats. */
  counters?(view: View, pending: number): Counter[];
  /** A button's label, and the options that make the next game one step harder. */
  harder(view: View): ({ label: string } & Query) | null;
  choiceLabel(option: string, value: number): string;
}

/** The part of the play page that differs from game to game. */
interface Stage {
  element: HTMLElement;
  /** What belongs with the controls. */
  beside?: HTMLElement;
  /** Shows a view, and on top of it the player's moves that the server has yet to confirm. */
  show(view: View, pending: string[]): void;
  /** Called as a hint is asked for. What it returns shows the hint. */
  expectHint(): (hint: Hint) => void;
}

/** A move on its way to the server, or without one, a give-up. */
interface Unsent {
  /** The seat's address. */
  path: string;
  id: string;
  kind: Kind;
  token: string | null;
  move?: { turn: number; value: string; name?: string };
  isTimed: boolean;
  /** When it was made. */
  at: number;
}

/** What only the browser that started a game knows of it. */
interface Setup {
  /** Each seat's address, if the game was set up for others. */
  invites: string[];
  /** A race's host token. */
  host?: string;
  /** The date, if it is a daily puzzle. */
  daily?: string;
  /** Its players have their links already. */
  isRematch?: boolean;
}

/** A game that this browser has opened. */
interface RecentGame extends Partial<Setup> {
  /** Its address, with the seat's token if it has one. */
  path: string;
  id: string;
  kind: Kind;
  moves: number;
  result: "playing" | "won" | "lost" | "drawn" | "over";
  playedAt: number;
  expiresAt: number;
  view?: View;
  /** It was opened by its id, and nothing was played in it here. */
  isVisitor?: boolean;
  isUntouched?: boolean;
  /** The server last said that it has no such game. */
  isGone?: boolean;
  isRemoved?: boolean;
}
