import { inLanguage } from "../lib/language.js";

const en = {
  moveOf: (n = 0, all = 0) => `Move ${n} of ${all}`,
  start: "The start.",
  pressed: (cell = "") => `Pressed ${cell}.`,
  movedUnseen: (name = "") => `${name} moved. It stays hidden until the end.`,
  stillRunning: "The game goes on.",
  transcriptEnds: "The transcript ends here.",
  first: "First",
  back: "Back",
  next: "Next",
  last: "Last",
  autoplay: "Autoplay",
  pause: "Pause",
  toGame: "Go to the game",
  review: "Review",
  playFromHere: "Play from here",
  tryAgain: "Try this puzzle again",
  yourSide: "Your side",
  player: "Player",
};

/** @type {typeof en} */
const ja = {
  moveOf: (n, all) => `${n}手目 / 全${all}手`,
  start: "開始時の状態です。",
  pressed: (cell) => `${cell}を押しました。`,
  movedUnseen: (name) => `${name}の手は、終了まで非公開です。`,
  stillRunning: "ゲームは進行中です。",
  transcriptEnds: "棋譜はここまでです。",
  first: "最初へ",
  back: "前へ",
  next: "次へ",
  last: "最後へ",
  autoplay: "自動再生",
  pause: "一時停止",
  toGame: "ゲームへ",
  review: "振り返り",
  playFromHere: "ここから遊ぶ",
  tryAgain: "同じ問題に再挑戦",
  yourSide: "あなたの側",
  player: "プレイヤー",
};

export const replayWords = inLanguage(en, ja);
