import { inLanguage } from "../lib/language.js";

const en = {
  title: "Bring your own game",
  pitch: "Paste its moves, or open a PGN or GGF file. Review it, and play on from any move.",
  game: "Game",
  review: "Review",
  openFile: "Open a file",
  empty: "Paste some moves first.",
  emptyFile: "That file is empty, or cannot be read.",
  tooLarge: (megabytes = 0) => `That is over ${megabytes} MB. Split it into smaller files.`,
};

/** @type {typeof en} */
const ja = {
  title: "棋譜を読み込む",
  pitch: "棋譜を貼るか、PGN・GGFファイルを開くと、振り返りや途中からの対局ができます。",
  game: "ゲーム",
  review: "振り返る",
  openFile: "ファイルを開く",
  empty: "先に棋譜を貼り付けてください。",
  emptyFile: "ファイルが空か、読み込めません。",
  tooLarge: (megabytes) => `${megabytes} MBを超えています。ファイルを分割してください。`,
};

export const pasteWords = inLanguage(en, ja);
