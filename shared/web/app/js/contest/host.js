// What only the host sees: the way in, and the links to hand out.

import { isolated } from "../lib/describe.js";
import { disclosure, h, verbatim } from "../lib/dom.js";
import { language } from "../lib/language.js";
import { copyButton, linkField, loopbackWarning, publicUrl, qrCode } from "../lib/links.js";
import { lobbyPath } from "./saved.js";
import { contestWords } from "./words.js";

/**
 * The address, the code and a QR code, to be read from the back of a room.
 * @param {Standings} contest
 */
export async function wayIn({ code, by_invitation }) {
  const warning = await loopbackWarning();
  if (by_invitation) return h("section", "way-in", h("p", {}, contestWords.byInvitation), warning);
  const address = await publicUrl("/join");
  return h(
    "section",
    "way-in",
    warning,
    h("p", "muted", contestWords.goTo),
    h("p", "address", verbatim(address.replace(/^http:\/\//, ""))),
    h("p", "muted", contestWords.andType),
    h("p", "join-code", verbatim(code)),
    qrCode(`${address}/${code}`),
  );
}

/** @type {(contest: Standings, host: SavedContest) => Promise<HTMLElement>} */
export async function handouts(contest, { token, invited = [] }) {
  const { id, code, by_invitation, deals, expires_at } = contest;
  const expiry = new Date(expires_at).toLocaleString(language, {
    dateStyle: "long",
    timeStyle: "short",
  });
  const risks = [
    contestWords.fairPlay,
    deals === "same" && !by_invitation ? contestWords.scouting : "",
  ];
  return h(
    "section",
    "handouts",
    disclosure(
      contestWords.links,
      !by_invitation && linkField(contestWords.joinLink, `/join/${code}`),
      linkField(contestWords.standingsLink, `/contest/${id}`),
    ),
    disclosure(
      contestWords.privateLinks,
      linkField(contestWords.hostLink, `/contest/${id}#token=${token}`),
      invited.length > 0 && (await allInvitations(id, invited)),
      ...invited.map(([name, own]) => linkField(isolated(name), lobbyPath(id, own))),
    ),
    h("p", "muted", [...risks, contestWords.keptUntil(expiry)].join(" ")),
  );
}

/** @type {(id: string, invited: string[][]) => Promise<HTMLElement>} */
async function allInvitations(id, invited) {
  const origin = await publicUrl("");
  // Pasted into a spreadsheet, a name that starts with a sign would be read as a formula.
  const lines = invited.map(
    ([name, token]) =>
      `${name.normalize("NFKC").match(/^[=+@-]/) ? `'${name}` : name}\t${origin}${lobbyPath(id, token)}`,
  );
  const list = h("textarea", { readonly: true, rows: 3, wrap: "off" });
  list.value = lines.join("\n");
  const label = h("label", {}, h("span", {}, contestWords.allInvitations), list);
  return h("div", "link", label, copyButton(contestWords.allInvitations, list));
}
