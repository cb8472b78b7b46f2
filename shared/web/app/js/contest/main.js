// `/contest` makes a contest, and `/contest/{id}` shows one.

import { call } from "../lib/api.js";
import { fragment, openPage } from "../lib/page.js";
import { showBoard } from "./board.js";
import { makeContest } from "./form.js";
import { titleOf } from "./heading.js";
import { saveContest, savedContests } from "./saved.js";

openPage(async () => {
  const named = location.pathname.split("/")[2];
  const known = named
    ? savedContests().find(({ id, name }) => id === named && !name)
    : await makeContest();
  const id = known?.id ?? named;
  const token = fragment.get("token") ?? known?.token;
  if (!named && known) keepToken(known);

  const contest = await call("contest/standings", { id }, { token });
  const isHost = token && contest.code;
  const host = isHost
    ? { ...known, id, token, title: titleOf(contest), expiresAt: contest.expires_at }
    : undefined;
  if (host) keepToken(host);
  await showBoard(contest, host);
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
