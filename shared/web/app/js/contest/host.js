// What only the host sees: the way in, the list of entrants, and the links to hand out.

import { lobbyPath } from "../entrant/place.js";
import { call } from "../lib/api.js";
import { isolated } from "../lib/describe.js";
import { button, disclosure, field, fill, h, say, verbatim, whileBusy } from "../lib/dom.js";
import { linkField, loopbackWarning, publicUrl, qrCode, toCopy } from "../lib/links.js";
import { dateText } from "./hosted.js";
import { gamesByEntrant, onOpening } from "./replays.js";
import { contestWords } from "./words.js";

/**
 * The address, the code and a QR code, to be read from the back of a room.
 * @param {Standings} contest
 */
export async function wayIn({ code, by_invitation }) {
  const [warning, address] = [await loopbackWarning(), await publicUrl("/join")];
  const ways = [
    h("p", "muted", contestWords.goTo),
    h("p", "address", verbatim(address.replace(/^http:\/\//, ""))),
    h("p", "muted", contestWords.andType),
    h("p", "join-code", verbatim(code)),
    qrCode(`${address}/${code}`),
  ];
  const listed = [h("p", {}, contestWords.byInvitation)];
  const element = h("section", "way-in surface", warning, ...(by_invitation ? listed : ways));
  /** @param {Standings} contest */
  function show({ state, locked }) {
    element.hidden = locked || !(state === "open" || (state === "running" && !by_invitation));
  }
  return { element, show };
}

/** @type {(host: Host, first: Standings) => {element: HTMLElement, show: (contest: Standings) => void}} */
export function createHandouts(host, first) {
  const { id, code, by_invitation, deals, openings } = first;
  let contest = first;
  const roster = createRoster(host, by_invitation);
  const corrections = onOpening(contestWords.corrections, () => gamesByEntrant(contest, { host }));
  const note = h("p", "muted");
  const element = h(
    "section",
    "handouts",
    roster.element,
    openings && corrections,
    disclosure(
      contestWords.links,
      !by_invitation && linkField(contestWords.joinLink, `/join/${code}`),
      linkField(contestWords.standingsLink, `/contest/${id}`),
    ),
    onOpening(contestWords.privateLinks, () => privateLinks(host)),
    note,
  );
  /** @param {Standings} latest */
  function show(latest) {
    contest = latest;
    roster.show(contest);
    corrections.hidden = contest.state !== "running";
    const isScouted = deals === "same" && !by_invitation;
    const notes = [
      isScouted && contestWords.scouting,
      contestWords.keptUntil(dateText(contest.expires_at)),
    ];
    say(note, notes.filter(Boolean).join(" "));
  }
  return { element, show };
}

/** @type {(host: Host, isListed: boolean) => {element: HTMLElement, show: (contest: Standings) => void}} */
function createRoster(host, isListed) {
  const name = h("input", { required: true, maxlength: 64, autocomplete: "off" });
  const submit = h("button", "button", contestWords.invite);
  const form = h("form", "link", field(contestWords.inviteWhom, name), submit);
  const [link, removedList] = [h("div"), h("ul", "actions")];
  /** @param {string} whom */
  async function invite(whom) {
    const invited = await host.command("invite", { name: whom });
    fill(link, linkField(isolated(invited.name ?? whom), invited.link ?? ""));
    name.value = "";
  }
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    whileBusy(submit, () => invite(name.value));
  });
  let [isLocked, shown] = [false, ""];
  const lock = button("", () => host.command("lock", { locked: isLocked ? 0 : 1 }));
  const element = disclosure(contestWords.roster, !isListed && lock, form, link, removedList);

  /** @param {Standings} contest */
  function show({ state, locked, removed = [] }) {
    element.hidden = state === "closing" || state === "closed";
    isLocked = locked;
    say(lock, locked ? contestWords.unlock : contestWords.lock);
    if (shown === JSON.stringify(removed)) return;
    shown = JSON.stringify(removed);
    const undo = (whom = "") => button(contestWords.bringBack(isolated(whom)), () => invite(whom));
    fill(removedList, ...removed.map((whom) => h("li", {}, undo(whom))));
  }
  return { element, show };
}

/** @type {(host: Host) => Promise<HTMLElement>} */
async function privateLinks({ id, token }) {
  const { standings } = await call("contest/standings", { id, tokens: 1 }, { token });
  const links = standings.map((row) => [row.name, lobbyPath(id, row.token ?? "")]);
  links.sort(([a], [b]) => a.localeCompare(b));
  const origin = await publicUrl("");
  // A spreadsheet makes a formula, a number or a date of much that is not plain words.
  const asText = (name = "") => (/^\P{L}|\p{N}|^(true|false)$/iu.test(name) ? `'${name}` : name);
  const list = h("textarea", { readonly: true, rows: 3, wrap: "off" });
  list.value = links.map(([name, path]) => `${asText(name)}\t${origin}${path}`).join("\n");
  return h(
    "div",
    {},
    linkField(contestWords.hostLink, `/contest/${id}#token=${token}`),
    links.length > 0 && toCopy(contestWords.allInvitations, list),
    ...links.map(([name, path]) => linkField(isolated(name), path)),
  );
}
