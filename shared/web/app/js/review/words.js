import { inLanguage } from "../lib/language.js";
import { count } from "../words/en.js";

const en = {
  who: "Who",
  best: "Best",
  bestMoves: (n = 0, all = 0) => `${n} of ${count(all, "move")} matched the best (✓).`,
  measures: { candidates: "Codes left", presses_left: "Presses left", score: "Score" },
  measureHelp: {
    candidates: "A good guess leaves few codes.",
    presses_left: "A good press leaves one fewer to go.",
    score: "The score is the outlook for the side that moved; ≈ is an estimate.",
  },
};

/** @type {typeof en} */
const ja = {
  who: "手番",
  best: "最善",
  bestMoves: (n, all) => `${all}手中${n}手が最善（✓）でした。`,
  measures: { candidates: "残りの候補", presses_left: "残りの手数", score: "評価値" },
  measureHelp: {
    candidates: "候補が大きく減るほど良い予想です。",
    presses_left: "良い手なら残りが1つ減ります。",
    score: "評価値は打った側から見た形勢で、≈ は推定です。",
  },
};

export const reviewWords = inLanguage(en, ja);
