import { inLanguage } from "../lib/language.js";

const en = {
  moveOf: (n = 0, all = 0) => `Move ${n} of ${all}`,
  theStart: "The start.",
  pressed: (cell = "") => `Pressed ${cell}.`,
  guessedUnseen: (name = "") => `${name} guessed. It stays hidden until the end.`,
  stillRunning: "The game goes on.",
  first: "First",
  back: "Back",
  next: "Next",
  last: "Last",
  autoplay: "Autoplay",
  pause: "Pause",
  toGame: "Go to the game",
};

/** @type {typeof en} */
const ja = {
  moveOf: (n, all) => `${n}手目 / 全${all}手`,
  theStart: "開始時の状態です。",
  pressed: (cell) => `${cell}を押しました。`,
  guessedUnseen: (name) => `${name}の予想は、終了まで非公開です。`,
  stillRunning: "ゲームは進行中です。",
  first: "最初へ",
  back: "前へ",
  next: "次へ",
  last: "最後へ",
  autoplay: "自動再生",
  pause: "一時停止",
  toGame: "ゲームへ",
};

export const replayWords = inLanguage(en, ja);
