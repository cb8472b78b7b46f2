// A game move by move. With `?review`, each move is set beside the best one.

import { contestCaption } from "../entrant/caption.js";
import { rulesOf } from "../games/catalogue.js";
import { savePanel } from "../games/save.js";
import { Seats } from "../games/seats.js";
import { stageFor } from "../games/stage.js";
import { ApiError, call } from "../lib/api.js";
import {
  isDuel,
  mayBeReviewed,
  outcomeText,
  seatName,
  sideName,
  winText,
} from "../lib/describe.js";
import { button, field, fill, h, say, set, verbatim } from "../lib/dom.js";
import { gameWords, words } from "../lib/language.js";
import { transcriptField } from "../lib/links.js";
import { fragment, gameId, main, openPage, setTitle } from "../lib/page.js";
import { recentGames } from "../lib/recent.js";
import { startGame } from "../lib/start.js";
import { Lesson } from "../review/lesson.js";
import { addressWith, askedNumber, isAsked, keepInAddress } from "./address.js";
import { copies } from "./copies.js";
import { readLog } from "./frames.js";
import { replayStage } from "./stages.js";
import { transport } from "./transport.js";
import { replayWords } from "./words.js";

const WAIT_SECONDS = 10;

const played = recentGames().filter((game) => game.id === gameId && game.path.startsWith("/play/"));
const ownGame = played.find((game) => !game.isVisitor) ?? played[0];

openPage(async () => {
  const { view, log, isOver, playerSeat } = await loadGame();
  const rules = isDuel(view) && isOver ? await rulesOf(view.kind) : undefined;
  const canReview = isOver && mayBeReviewed(view);
  const review = isAsked("review") && canReview ? await loadReview() : null;
  const caption = await contestCaption(view);
  const { frames, guesses } = readLog(view, log);
  const last = frames.length - 1;
  let seat = Math.min(askedNumber("seat") ?? playerSeat ?? 0, view.seats.length - 1);

  const stage = replayStage(frames, guesses);
  const seats = new Seats(view);
  const [lead, detail] = [h("strong"), h("span")];
  const controls = transport(last, show);
  const lesson = review && new Lesson(view, review, seat, controls.jump);
  const copy = isOver && !view.sealed ? copies(view, rules, () => seat) : null;

  const result =
    view.outcome && `${outcomeText(view)} ${view.line ? `· ${winText(view)}` : ""}`.trim();

  /** @param {number} move */
  function show(move) {
    const frame = frames[move];
    const next = review?.review[move];
    const ending = isOver ? replayWords.transcriptEnds : replayWords.stillRunning;
    const end = move < last ? "" : ` ${view.outcome ? result : ending}`;
    const [heading, remark] = lesson?.show(move) ?? [];
    stage.show(move, next);
    seats.show(frame.view);
    copy?.show(frame);
    say(lead, heading ?? replayWords.moveOf(move, last));
    say(detail, remark ?? frame.caption + end);
    keepInAddress("move", move);
  }

  const sides = seatField(view, seat, (chosen) => {
    seat = chosen;
    keepInAddress("seat", seat);
    if (lesson) controls.jump(lesson.takeSeat(seat));
  });
  const hasSides = view.seats.length > 1 && (lesson || (isOver && isDuel(view)));
  const toReview = h("a", { class: "button", href: addressWith("review") }, words.review);
  const toGame = h("a", { class: "button", href: gamePath(view) }, replayWords.toGame);
  const fresh = button(words.newGame, () => startGame(view.options));
  const title = gameWords(view.kind).title;
  const mode = lesson ? replayWords.review : words.replay;
  const [{ name }, rival] = view.seats;
  const loner = !rival && name && h("span", "player-name", verbatim(name));
  setTitle(`${title} · ${mode}`, view.kind);
  set(main, { class: lesson ? "game reviewing" : "game replaying" });
  fill(
    main,
    h(
      "div",
      "head",
      caption,
      h("h1", {}, title, h("span", "tag", mode), loner),
      lesson?.verdict,
      h("p", { class: "status", role: "status" }, lead, " ", detail),
      seats.element,
    ),
    stageFor(stage.element),
    h(
      "div",
      "side",
      lesson?.graph.element,
      controls.element,
      h("div", "actions", canReview && !lesson && toReview, ...(copy?.buttons ?? [])),
      h("div", "choices", hasSides && sides, copy?.level),
      lesson?.details,
      isOver && transcriptField(view),
      view.outcome && !view.sealed && savePanel(view),
      h("div", "actions", toGame, fresh),
    ),
  );
  controls.jump(askedNumber("move") ?? lesson?.turningPoint ?? 0);
});

async function loadGame() {
  const options = { token: fragment.get("token") };
  const status = await call("status", { id: gameId }, options);
  const { events, boards } = await call("events", { id: gameId, boards: true }, options);
  // Whoever has the id of a game for one is given its seat, but may be only a visitor.
  const isVisitor = !options.token && (ownGame?.isVisitor ?? !ownGame);
  const view = isVisitor ? { ...status, seat: null } : status;
  // A move made between the two requests is in the log alone.
  const log = { events: events.slice(0, status.sequence), boards };
  // A transcript that stops early counts as over, until someone plays on in it.
  const isOver = Boolean(status.outcome) || askedNumber("unfinished") === status.sequence;
  return { view, log, isOver, playerSeat: status.seat ?? ownGame?.view?.seat };
}

/** @returns {Promise<Review>} */
async function loadReview(note = words.working) {
  fill(main, h("p", { class: "waiting muted", role: "status" }, note));
  try {
    return await call("review", { id: gameId, wait: WAIT_SECONDS });
  } catch (error) {
    if (!(error instanceof ApiError) || error.kind !== "review_queued") throw error;
    return loadReview(error.message);
  }
}

/** @type {(view: View, seat: number, choose: (seat: number) => void) => HTMLElement} */
function seatField(view, seat, choose) {
  const options = view.seats.map((_, index) => {
    const option = h("option", { selected: index === seat });
    option.textContent = isDuel(view) ? sideName(view, index) : seatName(view, index);
    return option;
  });
  const select = h("select", { translate: isDuel(view) ? null : "no" }, ...options);
  select.addEventListener("change", () => choose(select.selectedIndex));
  return field(isDuel(view) ? replayWords.yourSide : replayWords.player, select);
}

/**
 * The way back to this browser's own seat.
 * @param {View} view
 */
function gamePath(view) {
  const page = `/play/${view.id}`;
  if (location.hash) return page + location.hash;
  return ownGame?.path ?? page;
}
