import { lookOf } from "../games/looks.js";
import { Seats } from "../games/seats.js";
import { isDuel, isSolo } from "../lib/describe.js";
import { disclosure, fill, h, say, set } from "../lib/dom.js";
import { gameWords, words } from "../lib/language.js";
import { dismiss, fragment, leave, main, openPage, setTitle } from "../lib/page.js";
import { recentGame, remember, resultOf } from "../lib/recent.js";
import { clock } from "./clock.js";
import { controls } from "./controls.js";
import { contestPath, ending } from "./ending.js";
import { invitations, nameField } from "./invitations.js";
import { rematch } from "./rematch.js";
import { Session, token } from "./session.js";
import { headline, hintText, news } from "./status.js";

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
  const askName = first.seat !== null && !isSolo(first) && nameField(seats.names[first.seat]);
  const [lead, detail] = [h("strong"), h("span")];
  const hasCompany = !first.contest && (!isSolo(first) || setup.invites.length > 0);
  const links = hasCompany ? invitations(first, setup.invites) : null;
  const actions = controls(session, {
    host: setup.host,
    showHint(hint) {
      stage.showHint(hint);
      say(detail, hintText(hint));
    },
    showInvitations: links && setup.invites.length ? () => reveal(links) : null,
  });
  const running = h("div", {}, actions.element, links);
  const daily = setup.daily && h("span", "tag", words.dailyOf(setup.daily));
  const sending = h("span", "sending");
  const status = h("p", { class: "status", role: "status" }, lead, " ", detail);
  const help = disclosure(words.howToPlay, h("p", "muted", howToPlay));
  help.open = isSolo(first) && !first.outcome && matchMedia("(width >= 50rem)").matches;

  setTitle(title, first.kind);
  set(main, { class: "game" });
  const top = h("div", "top", h("h1", {}, title, daily), sending, clock(session));
  fill(
    main,
    h("div", "head", top, status, seats.element),
    h("div", "stage", stage.element),
    h("div", "side", running, help),
  );

  /** @type {View | undefined} */
  let shown;
  session.start(() => {
    const { view, pending, isGivingUp } = session;
    stage.show(isGivingUp ? { ...view, legal: [], to_move: [] } : view, pending);
    seats.show(view, pending.length);
    actions.show(view);
    if (askName) askName(view, pending);
    say(lead, isGivingUp && !view.outcome ? words.givingUp : headline(view, pending));
    say(sending, pending.length || isGivingUp ? words.sending(pending.length) : "");
    set(main, { "data-result": resultOf(view), "data-pending": session.backlog });
    set(main, { "data-to-move": `${view.to_move.some((seat) => seat === view.seat)}` });
    if (pending.length && isDuel(view)) say(detail, "");
    if (view === shown) return;

    const before = shown ?? view;
    shown = view;
    say(detail, news(view, before));
    remember(session.path, view);
    if (view.outcome && running.isConnected) {
      const panel = ending(session, setup);
      running.replaceWith(panel);
      if (!before.outcome) announceEnd(view, panel);
    }
    if (view.rematch && !before.rematch) rematch(view, setup);
  });
  stage.element.querySelector("input")?.focus({ preventScroll: true });
});

/** @type {(session: Session) => Setup} */
function setupOf({ path, view }) {
  const saved = recentGame(path);
  return {
    invites: saved?.invites ?? fragment.getAll("invite").filter((link) => link[0] === "/"),
    host: (view.host ? token : (saved?.host ?? fragment.get("host"))) ?? undefined,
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
  const isAwaited = isDuel(view) && view.seat !== null && !view.seats[view.seat].timed_out;
  if (view.contest && isAwaited) setTimeout(() => leave(contestPath(view)), RESULT_MS);
}
