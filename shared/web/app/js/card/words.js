import { inLanguage } from "../lib/language.js";
import { count } from "../words/en.js";

const en = {
  title: "A Mastermind card",
  game: "For four different digits.",
  open: "Open with",
  lookUp: "Look up your second guess by the answer.",
  ifLow: "If it was too low",
  ifHigh: "If it was too high",
  hits: (n = 0) => count(n, "hit"),
  errors: (n = 0) => count(n, "error"),
  plain: {
    title: "Hits and errors",
    rule: "From then on, guess the smallest code that fits every answer so far.",
    example:
      "Build it from the left: take the smallest digit that the answers allow, and go back a place when none does.",
    cost: "5.39 guesses on average. Perfect play takes 5.21.",
  },
  highlow: {
    title: "With high and low",
    rule: "From then on, start halfway between your nearest low guess and your nearest high one, and count up to the first code that fits every answer. If none does, take the smallest that fits.",
    example:
      "With no low guess use 0000, and with no high one 9999. If 5283 was low and 7504 high, start at 6393.",
    cost: "4.55 guesses on average. Perfect play takes 4.36.",
  },
  print: "Print",
};

/** @type {typeof en} */
const ja = {
  title: "マスターマインド作戦カード",
  game: "重複のない4桁の数字用です。",
  open: "最初の予想は",
  lookUp: "その結果から、2回目の予想を表で引きます。",
  ifLow: "予想が答えより小さいとき",
  ifHigh: "予想が答えより大きいとき",
  hits: (n) => `${n}ヒット`,
  errors: (n) => `${n}エラー`,
  plain: {
    title: "ヒットとエラーだけ",
    rule: "以降は、これまでの結果すべてに合う、いちばん小さい数を予想します。",
    example: "左の桁から、結果に合う最小の数字を選びます。行き詰まったら1桁戻ります。",
    cost: "平均5.39回で正解します。最善の手順では5.21回です。",
  },
  highlow: {
    title: "大小のヒントあり",
    rule: "以降は、小さすぎた予想と大きすぎた予想のうち最も近い2つの真ん中から数え上げ、結果すべてに合う最初の数を予想します。なければ、合う中でいちばん小さい数にします。",
    example:
      "小さすぎた予想がなければ0000、大きすぎた予想がなければ9999を使います。5283が小さく7504が大きければ、6393から数えます。",
    cost: "平均4.55回で正解します。最善の手順では4.36回です。",
  },
  print: "印刷する",
};

export const cardWords = inLanguage(en, ja);
