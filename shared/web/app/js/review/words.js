import { inLanguage } from "../lib/language.js";
import { count } from "../words/en.js";

/** @typedef {{number: number, value: string, best: string, cost: string}} Mistake */

/** @type {(noun: string, plural?: string) => (figure: string) => string} */
const counted = (noun, plural) => (figure) => count(Number(figure), noun, plural);

const en = {
  /** @type {(mistake: Mistake, side: string) => string} */
  turned: ({ number, value, best, cost }, side) =>
    `The game turned at move ${number}: ${side} played ${value} where ${best} was better, and that cost ${cost}.`,
  /** @type {(mistake: Mistake, side: string) => string} */
  costliest: ({ number, value, best, cost }, side) =>
    `${side} lost most at move ${number}, playing ${value} where ${best} was better. That cost ${cost}.`,
  /** @type {(mistake: Mistake, side: string) => string} */
  fellBehind: ({ number, value, best, cost }, side) =>
    `${side} fell behind at move ${number}, playing ${value} where ${best} was better. That cost ${cost}.`,
  /** @type {(mistake: Mistake, isGuess: boolean) => string} */
  costliestTry: ({ number, value, best, cost }, isGuess) =>
    `${isGuess ? "Guess" : "Move"} ${number} was the costliest: ${value} instead of ${best} cost ${cost}.`,
  flawless: "No mistake was found: no move could be bettered.",
  noMoves: "This player made no move.",
  amounts: {
    discs: counted("disc"),
    points: counted("point"),
    presses: counted("press", "presses"),
    guesses: (figure = "") => `${figure} guesses on average`,
  },
  about: (amount = "") => `about ${amount}`,
  /** @type {(before: number, after: number) => string} */
  outcomeLost: (before, after) =>
    before < 1 ? "the draw" : after < 0 ? "the win, and the game" : "the win",
  outcomes: ["Loss", "Draw", "Win"],

  before: (n = 0, isGuess = false) => `Before ${isGuess ? "guess" : "move"} ${n}`,
  wasBest: (move = "") => `${move} was played, and no move was better.`,
  wasWorse: (move = "", better = "", cost = "") => `${move} cost ${cost}. ${better} was better.`,
  needs: (code = "", guesses = "") => `${code} needs ${guesses} guesses from here, on average.`,
  betterNeeds: (code = "", guesses = "") => `${code} needs ${guesses}.`,
  marks: { played: "played", better: "better", best: "best" },

  bestMoves: (n = 0, all = 0) => `${n} of ${count(all, "move")} matched the best (✓).`,
  skillAndLuck: (average = "", skill = "", luck = "", isLucky = false) =>
    `The best play takes ${average} guesses on average. The choice of guesses added ${skill}, and luck ${isLucky ? "saved" : "added"} ${luck}.`,
  columns: {
    number: "#",
    better: "Better",
    cost: "Cost",
    luck: "Luck",
    score: "Score",
    left: "Left",
  },
  graphs: {
    discs: (side = "") => `${side}’s lead in discs`,
    points: (side = "") => `Score for ${side}`,
    outcome: (side = "") => `Outlook for ${side}`,
    guesses: () => "Codes left",
    presses: () => "Presses left",
  },
  graphOf: (title = "") => `Graph: ${title}`,
  estimate: "estimate",
  exact: "exact",
  help: {
    discs:
      "The score is your side’s final lead if both play their best from there; ≈ is an estimate. ? is a mistake and ?? a blunder.",
    points:
      "The score runs from −100, a sure loss for your side, to +100, a sure win; ≈ is an estimate. ? is a mistake and ?? a blunder.",
    outcome: "The score is your side’s result if both play their best from there. ?? is a blunder.",
    guesses:
      "Under each code are the guesses that it needs on average. Cost is their difference, whatever the answer. Luck is the guesses that the answer saved.",
    presses: "A good press leaves one fewer to go. Cost is the presses that a move wasted.",
  },
};

/** @type {typeof en} */
const ja = {
  turned: ({ number, value, best, cost }, side) =>
    `勝負の分かれ目は${number}手目です。${side}は${value}と打ち、最善の${best}に比べて${cost}を失いました。`,
  costliest: ({ number, value, best, cost }, side) =>
    `${side}がいちばん損をしたのは${number}手目です。${value}と打ち、最善の${best}に比べて${cost}を失いました。`,
  fellBehind: ({ number, value, best, cost }, side) =>
    `${side}は${number}手目で形勢を損ねました。${value}と打ち、最善の${best}に比べて${cost}を失いました。`,
  costliestTry: ({ number, value, best, cost }, isGuess) =>
    `いちばん惜しいのは${number}${isGuess ? "回" : "手"}目の${value}です。${best}なら${cost}少なく済みました。`,
  flawless: "ミスは見つかりませんでした。すべて最善です。",
  noMoves: "このプレイヤーの手はありません。",
  amounts: {
    discs: (figure) => `${figure}石`,
    points: (figure) => `${figure}点`,
    presses: (figure) => `${figure}手`,
    guesses: (figure) => `平均${figure}回`,
  },
  about: (amount) => `約${amount}`,
  outcomeLost: (before) => (before < 1 ? "引き分け" : "勝ち"),
  outcomes: ["負け", "引分", "勝ち"],

  before: (n, isGuess) => `${n}${isGuess ? "回" : "手"}目の直前`,
  wasBest: (move) => `${move} は最善の手でした。`,
  wasWorse: (move, better, cost) => `${move} で${cost}を失いました。最善は ${better}。`,
  needs: (code, guesses) => `${code} なら、あと平均${guesses}回。`,
  betterNeeds: (code, guesses) => `${code} なら${guesses}回。`,
  marks: { played: "実際", better: "最善", best: "最善" },

  bestMoves: (n, all) => `${all}手中${n}手が最善（✓）でした。`,
  skillAndLuck: (average, skill, luck, isLucky) =>
    `最善を尽くすと平均${average}回です。予想の選び方で${skill}回増え、運で${luck}回${isLucky ? "減り" : "増え"}ました。`,
  columns: { number: "#", better: "最善", cost: "損", luck: "運", score: "評価値", left: "残り" },
  graphs: {
    discs: (side) => `${side}から見た石差`,
    points: (side) => `${side}から見た評価値`,
    outcome: (side) => `${side}から見た形勢`,
    guesses: () => "残りの候補",
    presses: () => "残りの手数",
  },
  graphOf: (title) => `グラフ：${title}`,
  estimate: "推定",
  exact: "確定",
  help: {
    discs:
      "評価値は、双方が最善を続けたときのあなたの側の最終石差で、≈ は推定です。? は悪手、?? は大悪手です。",
    points:
      "評価値は、あなたの側の負け（−100）から勝ち（+100）までで、≈ は推定です。? は悪手、?? は大悪手です。",
    outcome: "評価値は、双方が最善を続けたときのあなたの側の結果です。?? は大悪手です。",
    guesses:
      "予想の下の数は、正解までの平均回数です。「損」はその差で、結果には左右されません。「運」は、結果のおかげで減った回数です。",
    presses: "良い手なら残りが1つ減ります。「損」は、むだになった手数です。",
  },
};

export const reviewWords = inLanguage(en, ja);
