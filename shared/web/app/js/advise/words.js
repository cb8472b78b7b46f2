import { inLanguage } from "../lib/language.js";
import { count } from "../words/en.js";

const either = new Intl.ListFormat("en", { type: "disjunction" });

const en = {
  title: "It guesses your number",
  help: "Playing elsewhere? Try each guess there, and give its answer here. Tap an earlier answer to mend it. Nothing is stored.",
  /** @type {(length: number, symbols: string[], repeats: boolean) => string} */
  thinkOf: (length, symbols, repeats) =>
    `Think of a code of ${length} from ${symbols.join("")}, ${repeats ? "repeats allowed" : "all different"}.`,
  thinking: "Thinking…",
  isIt: (code = "") => `Is it ${code}?`,
  itIs: (code = "") => `It is ${code}.`,
  whichGuess: "Which guess did you play?",
  /** @param {Split} [split] */
  why(split) {
    if (!split) return "Why this guess? Of many that were tried, it splits the codes best.";
    const { may_win, groups, largest } = split;
    const gain =
      largest === 1
        ? "its answer tells the rest apart"
        : `its answer sorts the codes into ${groups} groups, of ${largest.toLocaleString("en")} at most`;
    return `Why this guess? It ${may_win ? "may be the code, and" : "cannot be the code, but"} ${gain}.`;
  },
  card: "Or learn to play from a card.",
  repeatsFit: (code = "") => `Or does the code have repeats? ${code} would fit.`,
  allowRepeats: "Allow repeats",
  cracked: (n = 0) => `Cracked in ${count(n, "guess", "guesses")}!`,
  stillPossible: "Still possible",
  noGuess: "No guess came",
  noCodeFits: "No code fits",
  suspects: (/** @type {number[]} */ numbers) =>
    numbers.length
      ? `Answer ${either.format(numbers.map(String))} may be mistyped. Tap it to mend it.`
      : "More than one answer is wrong, or the rules are. Tap any answer to mend it.",

  theGuessIs: "The guess is",
  changeGuess: "Change the guess",
  guessPlayed: "The guess that you played",
  answer: "Answer",
  chooseCounts: "Choose the hits and the errors.",
  chooseSide: "Choose too low or too high.",
  onlySymbols: (symbols = "") => `Use only ${symbols}.`,
  needsSymbols: (n = 0) => `The code has ${n} places.`,
  mayRepeat: "Repeats allowed",
  noRepeats: "Nothing repeats under these rules.",
  mend: (n = 0, clue = "", isSuspect = false) =>
    `Mend answer ${n}. ${clue}${isSuspect ? " It may be mistyped." : ""}`,
  mending: (n = 0) => `Mend answer ${n}`,
  howToMend: "Give the right answer. The others stay.",
  save: "Save",
  remove: "Remove",

  rules: "Rules and colours",
  writtenIn: "Digits or colours",
  alphabets: [
    ["", "Digits"],
    ["123456", "1 to 6"],
    ["RGBYOP", "RGBYOP"],
    ["RGBYWK", "RGBYWK"],
    ["RGBYOPWK", "RGBYOPWK"],
  ],
  otherSymbols: "Others",
  ownSymbols: "Your game’s symbols",
  badAlphabet: "Give 2 to 10 different letters or digits, one for each colour.",
  tooFewSymbols: "There are too few symbols for that length. Let them repeat, or shorten the code.",
  startAgain: "Start again",
  forgetQuestion: "Start again?",
  forgetWarning: "The answers so far will be dropped.",
};

/** @type {typeof en} */
const ja = {
  title: "あなたの数字を当てます",
  help: "ほかで遊んでいるなら、予想をそちらで試して、結果をここに入力してください。前の回答はタップで直せます。何も保存されません。",
  thinkOf: (length, symbols, repeats) =>
    `${symbols.join("")}から${length}つ（重複${repeats ? "あり" : "なし"}）を思い浮かべてください。`,
  thinking: "考え中…",
  isIt: (code) => `${code}ですか？`,
  itIs: (code) => `答えは${code}です。`,
  whichGuess: "どの予想を試しましたか？",
  why(split) {
    if (!split) return "この予想の理由：試した多くの予想のうち、候補を最もよく絞り込めます。";
    const { may_win, groups, largest } = split;
    const gain =
      largest === 1
        ? "結果を聞けば答えが1つに決まります"
        : `結果によって候補が${groups}組に分かれ、残りは多くても${largest.toLocaleString("ja")}通りです`;
    return `この予想の理由：${may_win ? "正解の可能性があり" : "正解ではありませんが"}、${gain}。`;
  },
  card: "作戦カードで解き方を覚えることもできます。",
  repeatsFit: (code) => `答えに重複はありませんか？${code}なら当てはまります。`,
  allowRepeats: "重複ありにする",
  cracked: (n) => `${n}回で正解！`,
  stillPossible: "残りの候補",
  noGuess: "予想できませんでした",
  noCodeFits: "当てはまる答えがありません",
  suspects: (numbers) =>
    numbers.length
      ? `${numbers.join("・")}回目の回答${numbers.length > 1 ? "のどれか" : ""}が違うかもしれません。タップして直せます。`
      : "回答が2つ以上違うか、ルールが違います。どの回答もタップして直せます。",

  theGuessIs: "この予想は答えより",
  changeGuess: "予想を変える",
  guessPlayed: "実際に試した予想",
  answer: "回答する",
  chooseCounts: "ヒットとエラーの数を選んでください。",
  chooseSide: "小さいか大きいかを選んでください。",
  onlySymbols: (symbols) => `使えるのは ${symbols} です。`,
  needsSymbols: (n) => `答えは${n}桁です。`,
  mayRepeat: "重複あり",
  noRepeats: "このルールでは重複できません。",
  mend: (n, clue, isSuspect) =>
    `${n}回目の回答を直す。${clue}${isSuspect ? "入力ミスかもしれません。" : ""}`,
  mending: (n) => `${n}回目の回答を直す`,
  howToMend: "正しい回答を選んでください。ほかの回答は残ります。",
  save: "保存",
  remove: "削除",

  rules: "ルールと色",
  writtenIn: "数字か色",
  alphabets: [
    ["", "数字"],
    ["123456", "1〜6"],
    ["赤緑青黄橙紫", "赤緑青黄橙紫"],
    ["赤緑青黄白黒", "赤緑青黄白黒"],
    ["赤緑青黄橙紫白黒", "8色"],
  ],
  otherSymbols: "ほかの記号",
  ownSymbols: "ゲームの記号",
  badAlphabet: "色ごとに1文字、異なる2〜10文字を入力してください。",
  tooFewSymbols: "その桁数には記号が足りません。重複ありにするか、桁数を減らしてください。",
  startAgain: "最初から",
  forgetQuestion: "最初からやり直しますか？",
  forgetWarning: "これまでの回答は消えます。",
};

export const adviseWords = inLanguage(en, ja);
