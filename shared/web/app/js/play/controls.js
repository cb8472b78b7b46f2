import { isSolo } from "../lib/describe.js";
import { button, h } from "../lib/dom.js";
import { words } from "../lib/language.js";
import { confirmed } from "../lib/page.js";
import { startGame } from "../lib/start.js";
import { absentSeats } from "./status.js";

/** @import { Session } from "./session.js" */

/**
 * The buttons of a running game.
 * @param {Session} session
 * @param {object} page
 * @param {() => Promise<void>} page.askForHint
 * @param {(() => void) | null} page.showInvitations if this browser has any to give
 * @param {string} [page.host] the host's token, if this browser has it
 */
export function controls(session, { askForHint, showInvitations, host }) {
  const first = session.view;
  const hint = button(words.hint, askForHint);
  const giveUp = button(words.giveUp, async () => {
    const { giveUpQuestion, giveUpWarning, keepPlaying } = words;
    if (await confirmed(giveUpQuestion, giveUpWarning, words.giveUp, keepPlaying)) session.giveUp();
  });
  const end = button(words.endRace, async () => {
    const isSure = await confirmed(words.endQuestion, words.endWarning, words.endRace);
    if (isSure && host) await session.end(host);
  });
  const invite = button(words.invite, () => showInvitations?.(), "button primary");
  const fresh = button(words.newGame, () => startGame(first.options));
  const replayPath = `/replay/${first.id}${location.hash}`;
  const replay = h("a", { class: "button", href: replayPath }, words.replay);
  return {
    element: h("div", "actions", invite, hint, fresh, giveUp, end, replay),
    /** @param {View} view */
    show(view) {
      invite.hidden = !showInvitations || !absentSeats(view).length;
      giveUp.hidden = view.seat === null || view.seats[view.seat].done || session.isGivingUp;
      hint.hidden = giveUp.hidden || !view.hints;
      fresh.hidden = view.seat === null || !isSolo(view) || Boolean(view.contest);
      end.hidden = !host;
      replay.hidden = !fresh.hidden || !invite.hidden || Boolean(view.contest);
    },
  };
}
