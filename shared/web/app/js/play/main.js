import { contestBanner } from "../entrant/place.js";
import { lookOf } from "../games/looks.js";
import { Seats } from "../games/seats.js";
import { stageFor } from "../games/stage.js";
import { isDuel, isSolo } from "../lib/describe.js";
import { disclosure, fill, h, say, set } from "../lib/dom.js";
import { gameWords, words } from "../lib/language.js";
import { dismiss, fragment, leave, main, openPage, setTitle } from "../lib/page.js";
import { recentGame, recentGames, resultOf } from "../lib/recent.js";
import { clock } from "./clock.js";
import { controls } from "./controls.js";
import { contestPath, ending } from "./ending.js";
import { invitations, nameField } from "./invitations.js";
import { Session, token } from "./session.js";
import { headline, hintText, news, waiting } from "./status.js";

/** How long an entrant sees a game's result before being led on. */
const RESULT_MS = 4_000;

openPage(async () => {
  const session = await Session.open();
  const first = session.view;
  const setup = setupOf(session);
  const { title, rules: howToPlay } = gameWords(first.kind);

  const look = lookOf(first.kind);
  const stage = look.createStage(first, (value) => session.play(value), look);
  const seats = new Seats(first);
  const isAmongPeople = Boolean(token) && first.seat !== null;
  const askName =
    isAmongPeople && nameField(seats.names[first.seat ?? 0], () => session.introduce());
  // A host who tries a friend's link is not that friend.
  const isGuest =
    isAmongPeople && !recentGames().some((game) => game.id === first.id && game.invites);
  if (isGuest && !first.outcome && !first.seats[first.seat ?? 0].name) session.introduce();
  const [lead, detail] = [h("strong"), h("span")];
  const links = !first.contest && (token || !isSolo(first)) ? invitations(first, setup) : null;
  let hinted = { turn: -1, text: "" };
  const actions = controls(session, {
    host: setup.host,
    async askForHint() {
      const showHint = stage.expectHint();
      const hint = await session.hint();
      if (!hint) return;
      showHint(hint);
      hinted = { turn: session.turn, text: hintText(hint) };
      show();
    },
    showInvitations: links && setup.invites.length && !setup.isRematch ? () => reveal(links) : null,
  });
  const running = h("div", {}, actions.element, links);
  const daily = setup.daily && h("span", "tag", words.dailyOf(setup.daily));
  const sending = h("span", "sending");
  const status = h("p", { class: "status", role: "status" }, lead, " ", detail);
  const help = disclosure(words.howToPlay, h("p", "muted", howToPlay));
  help.open = isSolo(first) && !first.outcome && matchMedia("(min-width: 50rem)").matches;

  setTitle(title, first.kind);
  set(main, { class: "game" });
  const top = h("div", "top", h("h1", {}, title, daily), sending, clock(session, seats));
  fill(
    main,
    h("div", "head", contestBanner(first), top, status, seats.element),
    stageFor(stage.element),
    h("div", "side", stage.beside, running, help),
  );

  let [shown, before] = [first, first];
  /** @type {ReturnType<typeof ending> | undefined} */
  let end;
  function show() {
    const { view, pending, isGivingUp } = session;
    if (view.sequence !== shown.sequence) before = shown;
    shown = view;
    stage.show(isGivingUp ? { ...view, legal: [], to_move: [] } : view, pending);
    seats.show(view, pending.length);
    actions.show(view);
    if (askName) askName(view, pending);
    const isHinted = hinted.turn === session.turn && !view.outcome;
    const facts = isHinted
      ? hinted.text
      : `${news(view, before)} ${waiting(view, session.isTimed)}`;
    say(lead, isGivingUp && !view.outcome ? words.givingUp : headline(view, pending));
    say(detail, pending.length && isDuel(view) ? "" : facts.trim().replace(/ +/g, " "));
    say(sending, pending.length || isGivingUp ? words.sending(pending.length) : "");
    set(main, { "data-result": resultOf(view), "data-pending": session.backlog });
    set(main, { "data-to-move": `${view.to_move.some((seat) => seat === view.seat)}` });
    if (view.outcome && !end) {
      end = ending(session, setup);
      running.replaceWith(end.element);
      if (!first.outcome) announceEnd(view, end.element);
    }
    end?.show(view);
  }
  session.start(show);
  stage.element.querySelector("input")?.focus({ preventScroll: true });
});

/** @type {(session: Session) => Setup} */
function setupOf({ path, view }) {
  const saved = recentGame(path);
  return {
    invites: saved?.invites ?? fragment.getAll("invite").filter((link) => link[0] === "/"),
    host: (view.host ? token : (saved?.host ?? fragment.get("host"))) ?? undefined,
    isRematch: saved?.isRematch,
    daily: saved?.daily ?? view.daily,
  };
}

/** @param {HTMLDetailsElement} panel */
function reveal(panel) {
  panel.open = true;
  panel.scrollIntoView({ block: "start" });
  panel.querySelector("summary")?.focus({ preventScroll: true });
}

/** @type {(view: View, panel: HTMLElement) => void} */
function announceEnd(view, panel) {
  dismiss();
  scrollTo(0, 0);
  panel.focus({ preventScroll: true });
  // A rival may be waiting. In a puzzle nobody is, and going on would start the next one's clock.
  const own = view.seats[view.seat ?? -1];
  const isAwaited = own && (own.stopped || (isDuel(view) && !own.timed_out));
  if (view.contest && isAwaited) setTimeout(() => leave(contestPath(view)), RESULT_MS);
}
