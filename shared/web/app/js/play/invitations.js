import { seatName } from "../lib/describe.js";
import { disclosure, h } from "../lib/dom.js";
import { words } from "../lib/language.js";
import { linkField } from "../lib/links.js";

/**
 * A link for each of the other seats, if this browser set the game up, and one for watchers.
 * @type {(view: View, invites: string[]) => HTMLElement}
 */
export function invitations(view, invites) {
  const seats = invites.flatMap((path, seat) =>
    seat === view.seat ? [] : linkField(words.inviteFor(seatName(view, seat)), path),
  );
  const watch = `/play/${view.id}${view.seats.length === 1 ? "#watch" : ""}`;
  const panel = disclosure(
    seats.length ? words.invite : words.inviteWatchers,
    seats.length > 0 && h("p", "muted", words.inviteHelp),
    ...seats,
    linkField(words.watchLink, watch),
  );
  panel.open = invites.some((_, seat) => seat !== view.seat && !view.seats[seat].moves);
  return panel;
}
