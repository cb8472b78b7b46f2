import { sameAgain } from "../games/again.js";
import { Board } from "../games/board.js";
import { balls, Clues } from "../games/clues.js";
import { Seats } from "../games/seats.js";
import { call } from "../lib/api.js";
import { isSolo, outcomeText } from "../lib/describe.js";
import { button, fill, h, say, set } from "../lib/dom.js";
import { gameWords, words } from "../lib/language.js";
import { fragment, gameId, main, openPage, setTitle } from "../lib/page.js";
import { recentGames } from "../lib/recent.js";
import { startGame } from "../lib/start.js";
import { readLog } from "./frames.js";
import { transport } from "./transport.js";
import { replayWords } from "./words.js";

/** @import { Frame } from "./frames.js" */

openPage(async () => {
  const options = { token: fragment.get("token") };
  const status = await call("status", { id: gameId }, options);
  const log = await call("events", { id: gameId, boards: true }, options);
  // Whoever has the id of a game for one is given its seat, but may be only a visitor.
  const view = isSolo(status) ? { ...status, seat: null } : status;
  const { frames, guesses } = readLog(view, log);
  const last = frames.length - 1;

  const stage = view.kind === "mastermind" ? guessStage(view, guesses) : boardStage(view);
  const seats = new Seats(view);
  const [lead, detail] = [h("strong"), h("span")];
  const title = gameWords(view.kind).title;
  const head = h(
    "div",
    "head",
    h("h1", {}, title, h("span", "tag", words.replay)),
    h("p", { class: "status", role: "status" }, lead, " ", detail),
    seats.element,
  );
  const side = h("div", "side");
  setTitle(`${title} · ${words.replay}`, view.kind);
  set(main, { class: "game" });
  fill(main, head, h("div", "stage", stage.element), side);

  const start = Number.parseInt(new URLSearchParams(location.search).get("move") ?? "", 10) || 0;
  const controls = transport(last, start, (move) => {
    const frame = frames[move];
    const end = view.outcome ? outcomeText(view) : replayWords.stillRunning;
    stage.show(frame, move === last);
    seats.show(viewAt(view, frame, move));
    say(lead, replayWords.moveOf(move, last));
    say(detail, move === last ? `${frame.caption} ${end}` : frame.caption);
    keepInAddress(move);
  });
  const toGame = h("a", { class: "button", href: gamePath(view) }, replayWords.toGame);
  const fresh = button(words.newGame, () => startGame(sameAgain(view)));
  fill(side, controls, h("div", "actions", toGame, fresh));
});

/**
 * The way back to this browser's own seat. A visitor to someone's finished game watches it.
 * @param {View} view
 */
function gamePath(view) {
  const page = `/play/${view.id}`;
  if (location.hash) return page + location.hash;
  const own = recentGames().find((game) => game.id === view.id);
  return own?.path ?? (view.outcome ? `${page}#watch` : page);
}

/** @param {View} view */
function boardStage(view) {
  const board = new Board(view);
  return {
    element: board.element,
    /** @param {Frame} frame */
    show: (frame) => board.show(frame.board, { last: frame.cell }),
  };
}

/** @param {View} view @param {(Guess | null)[][]} guesses */
function guessStage(view, guesses) {
  const clues = new Clues(view);
  const secret = clues.element.appendChild(h("p", "secret"));
  return {
    element: clues.element,
    /** @param {Frame} frame @param {boolean} isLast */
    show(frame, isLast) {
      const code = isLast && view.outcome ? view.value : "?".repeat(view.length);
      fill(secret, words.theCode, balls(code));
      clues.show(guesses.map((own, seat) => own.slice(0, frame.counts[seat])));
    },
  };
}

/** @type {(view: View, frame: Frame, move: number) => View} */
function viewAt(view, { board, counts }, move) {
  const seats = view.seats.map((seat, index) =>
    counts[index] < seat.moves
      ? { ...seat, moves: counts[index], done: false, gave_up: false }
      : seat,
  );
  return { ...view, board, seats, moves: move, to_move: [] };
}

let addressTimer = 0;

/**
 * Waits for the slider to rest, since browsers limit how often an address may change.
 * @param {number} move
 */
function keepInAddress(move) {
  const url = new URL(location.href);
  if (move) url.searchParams.set("move", `${move}`);
  else url.searchParams.delete("move");
  clearTimeout(addressTimer);
  addressTimer = setTimeout(() => history.replaceState(null, "", url), 300);
}
