import { inLanguage } from "../lib/language.js";
import { count } from "../words/en.js";

const en = {
  welcome: "Your move.",
  tagline: "Classic games, alone or with friends. No sign-up.",
  play: "Play",
  withFriends: "With friends",
  optionsAndRules: "Options and rules",
  friends: "Friends’ names, with commas",
  daily: "Daily puzzle",
  sharedDaily: "The puzzle that was shared",
  dailyHelp: (date = "") => `${date}: the same for everyone.`,
  /** @type {Record<string, string>} */
  dailyStates: { new: "New", playing: "Begun", won: "✓ Won", lost: "Given up" },
  more: "More ways to play",
  pages: [
    ["/contest", "Host a contest", "For a class or a club, with live standings."],
    ["/join", "Join a contest", "Type the code that your host shows."],
    ["/advise", "It guesses your number", "Think of a code, or get advice on a game elsewhere."],
    [
      "/lights",
      "Solve a Lights Out board",
      "Tap in a board from elsewhere, and see the fewest presses.",
    ],
    ["/card", "A Mastermind card", "A strategy to print and learn."],
  ],
  recent: "Recent games",
  older: (n = 0) => `${n} more`,
  results: { playing: "In play", won: "Won", lost: "Lost", drawn: "Draw", over: "Over" },
  moves: (n = 0) => count(n, "move"),
  unsent: (n = 0) => `${count(n, "move")} not sent yet`,
  expired: "Expired",
  remove: "Remove",
  removeQuestion: "Remove this game from the list?",
  removeWarning: "It is still in play. Only its link will open it again.",
  resume: "Resume",
  open: "Open",
  forProgrammers: "Play through the API",
};

/** @type {typeof en} */
const ja = {
  welcome: "あなたの番です。",
  tagline: "定番ゲームを、ひとりでも友だちとでも。登録は不要です。",
  play: "遊ぶ",
  withFriends: "友だちと",
  optionsAndRules: "設定とルール",
  friends: "友だちの名前（、で区切る）",
  daily: "今日のパズル",
  sharedDaily: "シェアされたパズル",
  dailyHelp: (date) => `${date}の問題は、みんな同じです。`,
  dailyStates: { new: "未挑戦", playing: "挑戦中", won: "✓ クリア", lost: "ギブアップ" },
  more: "ほかの遊び方",
  pages: [
    ["/contest", "大会を開く", "クラスやクラブで。順位はその場で更新されます。"],
    ["/join", "大会に参加する", "主催者が示すコードを入力します。"],
    ["/advise", "あなたの数字を当てます", "数字を思い浮かべるか、ほかで遊んでいるゲームの相談を。"],
    [
      "/lights",
      "ライツアウトを解きます",
      "ほかで遊んでいる盤面を写すと、最短の押し方がわかります。",
    ],
    ["/card", "マスターマインド作戦カード", "印刷して覚えられる解き方。"],
  ],
  recent: "最近のゲーム",
  older: (n) => `ほか${n}件`,
  results: { playing: "プレイ中", won: "勝ち", lost: "負け", drawn: "引き分け", over: "終了" },
  moves: (n) => `${n}手`,
  unsent: (n) => `${n}手が未送信です`,
  expired: "期限切れ",
  remove: "削除",
  removeQuestion: "このゲームを一覧から消しますか？",
  removeWarning: "まだプレイ中です。消すと、リンクからしか開けなくなります。",
  resume: "再開",
  open: "開く",
  forProgrammers: "APIで遊ぶ",
};

export const homeWords = inLanguage(en, ja);
