// `/contest` makes a contest, and `/contest/{id}` shows one.

import { savedContests } from "../entrant/place.js";
import { call } from "../lib/api.js";
import { fragment, openPage } from "../lib/page.js";
import { makeContest } from "./form.js";
import { titleOf } from "./heading.js";
import { showProjector } from "./projector.js";
import { saveContest } from "./saved.js";
import { contestWords } from "./words.js";

openPage(async () => {
  const named = location.pathname.split("/")[2];
  const known = named
    ? savedContests().find(({ id, name }) => id === named && !name)
    : await makeContest();
  const id = known?.id ?? named;
  if (!named && known) keepToken(known);

  for (const token of [fragment.get("token"), known?.token]) {
    const contest = token ? await call("contest/standings", { id }, { token }) : null;
    if (!token || !contest?.code) continue;
    keepToken({ id, token, title: titleOf(contest), expiresAt: contest.expires_at });
    return showProjector(contest, token);
  }
  const warning = location.hash || known ? contestWords.notTheHost : "";
  return showProjector(await call("contest/standings", { id }), null, warning);
});

/**
 * A projector shows the address bar to the whole room, so the host's token stays there only if the
 * browser will not keep it.
 * @param {SavedContest} host
 */
function keepToken(host) {
  const carried = saveContest(host) ? "" : `#token=${host.token}`;
  history.replaceState(null, "", `/contest/${host.id}${location.search}${carried}`);
}
