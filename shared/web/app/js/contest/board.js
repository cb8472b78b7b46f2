// The page for a projector. Anyone with its address sees the standings; the host also runs it.

import { call } from "../lib/api.js";
import { isolated } from "../lib/describe.js";
import { button, fill, h, say, set } from "../lib/dom.js";
import { confirmed, main } from "../lib/page.js";
import { heading } from "./heading.js";
import { handouts, wayIn } from "./host.js";
import { repeat } from "./polling.js";
import { replays } from "./replays.js";
import { createStandings } from "./table.js";
import { contestWords } from "./words.js";

const HOST_POLL_MS = 2_000;
const WATCHER_POLL_MS = 5_000;

/** @type {ContestState[]} */
const STATES = ["open", "running", "closing", "closed"];

/** @type {(first: Standings, host?: SavedContest) => Promise<void>} */
export async function showBoard(first, host) {
  const { id } = first;
  const token = host?.token;
  let { state } = first;

  /** @type {(route: "start" | "close" | "remove", query?: Query) => Promise<void>} */
  async function command(route, query) {
    await call(`contest/${route}`, { id, ...query }, { token });
    show(await call("contest/standings", { id }));
  }
  /** @param {string} name */
  async function remove(name) {
    const { askRemove, removeWarning, remove: yes } = contestWords;
    if (await confirmed(askRemove(isolated(name)), removeWarning, yes))
      await command("remove", { name });
  }
  const start = button(contestWords.start, () => command("start"), "button primary");
  const close = button(contestWords.close, async () => {
    const { askClose, closeWarning, close: yes } = contestWords;
    if (state === "closing" || (await confirmed(askClose, closeWarning, yes)))
      await command("close");
  });
  const href = `/api/contest/standings?id=${id}&format=csv`;
  const spreadsheet = h("a", { class: "button", href }, contestWords.spreadsheet);

  const progress = h("p", { class: "state", role: "status" });
  const standings = createStandings({ remove: host && remove });
  const entrance = host && (await wayIn(first));

  /** @param {Standings} contest */
  function show(contest) {
    // A slow poll may arrive after the reply to a later command.
    if (STATES.indexOf(contest.state) < STATES.indexOf(state)) return;
    ({ state } = contest);
    set(main, { "data-state": state });
    say(progress, contestWords.states[state]);
    say(close, state === "closing" ? contestWords.finishClosing : contestWords.close);
    start.hidden = !host || state !== "open";
    close.hidden = !host || state === "closed";
    spreadsheet.hidden = state === "open";
    if (state === "closing" || state === "closed") entrance?.remove();
    standings.show(contest);
  }

  const links = host && (await handouts(first, host));
  set(main, { class: "contest projector" });
  fill(
    main,
    h("header", {}, heading(first), h("div", "actions", progress, start, close, spreadsheet)),
    h("div", "room", entrance, standings.element),
    links,
  );
  show(first);
  await repeat(async () => {
    if (state !== "closed") show(await call("contest/standings", { id }, { attempts: Infinity }));
    if (state === "closed") return null;
    return host ? HOST_POLL_MS : WATCHER_POLL_MS;
  });
  main.insertBefore((await replays(id)) || new Text(), links ?? null);
}
