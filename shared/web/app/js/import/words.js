import { inLanguage } from "../lib/language.js";
import { count } from "../words/en.js";

const en = {
  heading: "Review a game",
  chooseOne: "Choose a game",
  search: "Find a player, event or number",
  found: (n = 0, all = 0) => (n < all ? `${n.toLocaleString("en")} of ` : "") + count(all, "game"),
  showMore: "Show more",
  giveItAgain: "This browser keeps nothing between pages. Paste or open the game once more, here.",
  atLine: (line = 0) => `In the game at line ${line}: `,
  noMoves: "No moves were found. Give a transcript, PGN or GGF, and choose its game above.",
  tooLong: "It is too long to be one game. Put each game on a line of its own.",
};

/** @type {typeof en} */
const ja = {
  heading: "対局を振り返る",
  chooseOne: "対局を選ぶ",
  search: "対局者・大会名・番号で探す",
  found: (n = 0, all = 0) =>
    `${all.toLocaleString("ja")}局${n < all ? `中${n.toLocaleString("ja")}局` : ""}`,
  showMore: "さらに表示",
  giveItAgain: "このブラウザーはページ間でデータを保持しません。ここでもう一度読み込んでください。",
  atLine: (line) => `${line}行目からの対局：`,
  noMoves: "手が見つかりません。棋譜・PGN・GGFのどれかと、そのゲームを指定してください。",
  tooLong: "1局にしては長すぎます。1行に1局ずつ書いてください。",
};

export const importWords = inLanguage(en, ja);
