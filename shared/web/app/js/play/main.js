import { sameAgain } from "../games/again.js";
import { createStage as duel } from "../games/duel.js";
import { createStage as lightsout } from "../games/lightsout.js";
import { createStage as mastermind } from "../games/mastermind.js";
import { Seats } from "../games/seats.js";
import { isDuel, isSolo } from "../lib/describe.js";
import { button, disclosure, fill, h, say, set } from "../lib/dom.js";
import { words } from "../lib/language.js";
import { fragment, main, openPage, setTitle } from "../lib/page.js";
import { startGame } from "../lib/start.js";
import { recentGames, remember, resultOf } from "../lib/storage.js";
import { ending } from "./ending.js";
import { invitations } from "./invitations.js";
import { Session } from "./session.js";
import { headline, hintText, news } from "./status.js";

const STAGES = { mastermind, lightsout, tictactoe: duel, othello: duel };

openPage(async () => {
  const session = await Session.open();
  const first = session.view;
  const path = `/play/${first.id}${location.hash}`;
  const saved = recentGames().find((game) => game.path === path);
  const invites = saved?.invites ?? fragment.getAll("invite").filter((link) => link[0] === "/");
  const title = words.titles[first.kind];

  const stage = STAGES[first.kind](first, (value) => session.play(value));
  const seats = new Seats(first);
  const [lead, detail] = [h("strong"), h("span")];
  const actions = controls(session, (hint) => {
    stage.showHint(hint);
    say(detail, hintText(hint));
  });
  const hasCompany = !isSolo(first) || invites.length > 0;
  const running = h("div", {}, actions.element, hasCompany && invitations(first, invites));
  const heading = h("h1", {}, title, saved?.daily && h("span", "tag", words.dailyOf(saved.daily)));
  const status = h("p", { class: "status", role: "status" }, lead, " ", detail);
  const rules = disclosure(words.howToPlay, h("p", "muted", words.rules[first.kind]));

  rules.open = isSolo(first) && !first.outcome && matchMedia("(width >= 50rem)").matches;

  setTitle(title, first.kind);
  set(main, { class: "game" });
  fill(
    main,
    h("div", "head", heading, status, seats.element),
    h("div", "stage", stage.element),
    h("div", "side", running, rules),
  );

  /** @type {View | undefined} */
  let shown;
  session.start(() => {
    const { view, pending } = session;
    stage.show(view, pending);
    seats.show(view, pending.length);
    actions.show(view);
    say(lead, headline(view, pending));
    set(main, { "data-result": resultOf(view), "data-pending": pending.length });
    if (pending.length && isDuel(view)) say(detail, "");
    if (view === shown) return;

    const before = shown ?? view;
    shown = view;
    say(detail, news(view, before));
    remember(path, view);
    if (view.outcome && running.isConnected) {
      const panel = ending(view);
      running.replaceWith(panel);
      if (!before.outcome) panel.focus();
    }
  });
  stage.element.querySelector("input")?.focus({ preventScroll: true });
  // On a phone the invitations lie under the board, and they are the first thing to do.
  if (!first.moves) running.querySelector("[open]")?.scrollIntoView({ block: "nearest" });
});

/**
 * The buttons of a running game.
 * @param {Session} session
 * @param {(hint: Hint) => void} showHint
 */
function controls(session, showHint) {
  const first = session.view;
  const hint = button(words.hint, async () => {
    const best = await session.hint();
    if (best) showHint(best);
  });
  const giveUp = button(words.giveUp, async () => (await isSure()) && session.giveUp());
  const fresh = button(words.newGame, () => startGame(sameAgain(first)));
  const replayPath = `/replay/${first.id}${location.hash}`;
  const replay = h("a", { class: "button", href: replayPath }, words.replay);
  return {
    element: h("div", "actions", hint, fresh, giveUp, replay),
    /** @param {View} view */
    show(view) {
      giveUp.hidden = view.seat === null || view.seats[view.seat].done;
      hint.hidden = giveUp.hidden || !isSolo(view);
      fresh.hidden = view.seat === null || !isSolo(view);
      replay.hidden = !fresh.hidden;
    },
  };
}

/** @returns {Promise<boolean>} whether the player confirms giving up */
function isSure() {
  const choices = h(
    "form",
    { method: "dialog", class: "actions" },
    h("button", { class: "button", autofocus: true }, words.keepPlaying),
    h("button", { class: "button primary", value: "yes" }, words.giveUp),
  );
  const question = h("h2", { id: "question" }, words.giveUpQuestion);
  const dialog = h("dialog", { "aria-labelledby": "question" }, question);
  dialog.append(h("p", "muted", words.giveUpWarning), choices);
  document.body.appendChild(dialog).showModal();
  return new Promise((answer) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      answer(dialog.returnValue === "yes");
    });
  });
}
