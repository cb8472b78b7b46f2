import { seatName } from "../lib/describe.js";
import { disclosure, h, set } from "../lib/dom.js";
import { words } from "../lib/language.js";
import { linkField, loopbackWarning } from "../lib/links.js";
import { ownName, saveOwnName } from "../lib/storage.js";
import { absentSeats } from "./status.js";

/**
 * A link for each of the other seats, if this browser set the game up, and one for watchers.
 * @type {(view: View, setup: Setup) => HTMLDetailsElement}
 */
export function invitations(view, { invites, isRematch }) {
  const panel = disclosure(invites.length ? words.inviteFriends : words.inviteWatchers);
  // The links need the server's public address, which most visitors never have to ask for.
  const addLinks = async () => {
    const warning = await loopbackWarning();
    const seats = invites.flatMap((path, seat) =>
      seat === view.seat ? [] : linkField(words.inviteFor(seatName(view, seat)), path),
    );
    const help = seats.length > 0 && h("p", "muted", words.inviteHelp);
    const watch = `/play/${view.id}`;
    panel.append(h("div", {}, warning, help, ...seats, linkField(words.watchLink, watch)));
  };
  panel.addEventListener("toggle", addLinks, { once: true });
  panel.open = invites.length > 0 && !isRematch && absentSeats(view).length > 0;
  return panel;
}

/**
 * Lets whoever takes an unnamed seat type a name in its place.
 * @param {HTMLElement} label the seat's name in the strip
 * @param {() => void} send called once it is typed
 * @returns {(view: View, pending: string[]) => void}
 */
export function nameField(label, send) {
  const field = h("input", { maxlength: 64, autocomplete: "nickname", value: ownName() });
  set(field, { placeholder: words.yourName, "aria-label": words.yourName });
  field.addEventListener("input", () => saveOwnName(field.value));
  field.addEventListener("change", send);
  label.before(field);
  return ({ seats, seat, turn, outcome }, pending) => {
    label.hidden = turn === 1 && !seats[seat ?? 0].name && !pending.length && !outcome;
    field.hidden = !label.hidden;
    label.parentElement?.classList.toggle("naming", !field.hidden);
  };
}
