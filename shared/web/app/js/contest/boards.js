// The round's pairings, or else the running duels, as small boards.

import { Board } from "../games/board.js";
import { call } from "../lib/api.js";
import { button, fill, h, say, set, verbatim } from "../lib/dom.js";
import { showLarge } from "./large.js";
import { contestWords } from "./words.js";

/** The finished games whose last position is fetched at each poll. */
const FETCHED_AT_ONCE = 8;

/** @type {Record<string, string[] | undefined>} */
const POINTS = {
  first: ["1", "0"],
  second: ["0", "1"],
  draw: ["½", "½"],
  void: ["–", "–"],
  bye: ["1"],
};

/** @param {Host | null} host */
export function createBoards(host) {
  const list = h("ul", "boards");
  const element = h("section", "games", h("h2", {}, contestWords.games), list);
  /** @type {Map<string, ReturnType<typeof createCard>>} */
  let cards = new Map();

  /** @param {Standings} contest */
  function show(contest) {
    if (element.hidden) return;
    const { live = [], standings } = contest;
    /** @type {Pairing[]} */
    const pairings =
      contest.pairings ?? live.map(({ game, names }) => ({ game, names, result: null }));
    const earlier = cards;
    cards = new Map();
    let fetched = 0;
    for (const pairing of pairings) {
      const key = pairing.game ?? `${pairing.names}`;
      const card = earlier.get(key) ?? createCard(contest, pairing, host);
      cards.set(key, card);
      card.show(pairing, standings);
      const board = live.find(({ game }) => game === key)?.board;
      if (board) card.draw(board);
      else if (host && pairing.result && fetched < FETCHED_AT_ONCE && card.finish()) fetched++;
    }
    if (`${[...earlier.keys()]}` !== `${[...cards.keys()]}`)
      fill(list, ...[...cards.values()].map((card) => card.element));
  }
  return { element, show };
}

/** @param {Standings} contest @param {Pairing} pairing @param {Host | null} host */
function createCard(contest, { game, names }, host) {
  const [picture, note] = [h("span", "picture"), h("span", "remark muted")];
  const figures = names.map(() => h("b"));
  const seats = names.map((name, seat) =>
    h("span", `seat seat-${seat}`, verbatim(name), figures[seat]),
  );
  const face = game
    ? button("", () => showLarge(contest, game, names, host), "pairing surface")
    : h("div", "pairing surface");
  fill(face, picture, ...seats, note);
  /** @type {Board | undefined} */
  let board;
  let isFinal = !game;

  /** @param {string[]} rows */
  function draw(rows) {
    board ??= new Board({ kind: contest.game, board: rows });
    if (!picture.firstChild) set(picture.appendChild(board.element), { "aria-hidden": true });
    board.show(rows, {});
  }
  return {
    element: h("li", {}, face),
    draw,
    /** Fetches the last position, and says whether that was still to do. */
    finish() {
      if (isFinal) return false;
      isFinal = true;
      // A board that stays a move behind is no reason to alarm the room.
      call("status", { id: game }, { attempts: 1 }).then((view) => draw(view.board), Boolean);
      return true;
    },
    /** @type {(pairing: Pairing, standings: Standing[]) => void} */
    show({ result, score, corrected }, standings) {
      names.forEach((name, seat) => {
        const isAbsent = !result && standings.find((row) => row.name === name)?.state === "absent";
        const figure = score?.[seat] ?? POINTS[result ?? ""]?.[seat] ?? "";
        say(figures[seat], isAbsent ? contestWords.entrantStates.absent : `${figure}`);
        set(figures[seat], { class: isAbsent && "absent" });
        set(seats[seat], { "data-won": result === ["first", "second"][seat] });
      });
      say(note, result === "bye" ? contestWords.bye : corrected ? contestWords.corrected : "");
      set(face, { "data-over": Boolean(result) });
    },
  };
}
