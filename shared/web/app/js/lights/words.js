import { inLanguage } from "../lib/language.js";
import { count } from "../words/en.js";

const en = {
  title: "Solve a Lights Out board",
  tap: "Tap the lights that are on",
  howToTap: "Copy your board. Here a tap flips only one light.",
  solve: "Solve",
  clear: "Clear",
  presses: (n = 0) => `${count(n, "press", "presses")} will clear it`,
  /** @param {string[]} cells */
  solution: (cells) => `Press each ringed light once, in any order: ${cells.join(" ")}`,
  noSolution: "No solution",
  unsolvable: "No presses clear this board. Check it for a light that was copied wrong.",
};

/** @type {typeof en} */
const ja = {
  title: "ライツアウトを解きます",
  tap: "点灯中のライトをタップ",
  howToTap: "お手元の盤面を写してください。ここではタップした1つだけが反転します。",
  solve: "解く",
  clear: "すべて消す",
  presses: (n) => `${n}手で消せます`,
  solution: (cells) => `丸の付いたライトを、好きな順に1回ずつ押します：${cells.join(" ")}`,
  noSolution: "解けませんでした",
  unsolvable: "この盤面はどう押しても消せません。写し間違いがないか確かめてください。",
};

export const lightsWords = inLanguage(en, ja);
