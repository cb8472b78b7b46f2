// The page for a projector. Anyone with its address sees the standings; the host also runs it.

import { progressText } from "../entrant/place.js";
import { call } from "../lib/api.js";
import { button, fill, h, say, set } from "../lib/dom.js";
import { main } from "../lib/page.js";
import { createBoards } from "./boards.js";
import { createControls, remove } from "./controls.js";
import { heading } from "./heading.js";
import { createHandouts, wayIn } from "./host.js";
import { repeat } from "./polling.js";
import { afterwards } from "./replays.js";
import { createStandings } from "./table.js";
import { contestWords } from "./words.js";

const HOST_POLL_MS = 2_000;
const WATCHER_POLL_MS = 5_000;
/** With more entrants, the games and the standings take turns on the screen. */
const MOST_SIDE_BY_SIDE = 16;

/** @type {(first: Standings, token: string | null, warning?: string) => Promise<void>} */
export async function showProjector(first, token, warning) {
  const { id } = first;
  let [contest, asked, shown] = [first, 0, 0];
  /** What was picked to be shown, until the round moves on. */
  let choice = { during: "", games: false };

  async function refresh(attempts = 4) {
    const number = ++asked;
    const latest = await call("contest/standings", { id }, { token, attempts });
    // A slow poll may arrive after the reply to a later command.
    if (number > shown) [contest, shown] = [latest, number];
    show();
    return contest;
  }
  /** @type {Host | null} */
  const host = token
    ? {
        id,
        token,
        refresh,
        command: (route, query) =>
          call(`contest/${route}`, { id, ...query }, { token }).finally(refresh),
      }
    : null;

  const phase = () => `${contest.round} ${contest.running > 0}`;
  const swap = button("", () => {
    choice = { during: phase(), games: Boolean(boards.element.hidden) };
    show();
  });
  const progress = h("p", { class: "state", role: "status" });
  const standings = createStandings({ remove: host && ((name) => remove(host, contest, name)) });
  const boards = createBoards(host);
  const controls = host && createControls(host);
  const entrance = host && (await wayIn(first));
  const handouts = host && createHandouts(host, first);

  function show() {
    const { state, round, rounds, running, entrants } = contest;
    const isInRound = state === "running" && round;
    say(progress, isInRound ? progressText(["round", round, rounds]) : contestWords.states[state]);
    const hasGames = state === "running" && Boolean(round || (host && contest.openings));
    const takeTurns = hasGames && entrants > MOST_SIDE_BY_SIDE;
    const showsGames = phase() === choice.during ? choice.games : Boolean(round && running);
    set(main, { "data-state": state, "data-split": hasGames && !takeTurns });
    swap.hidden = !takeTurns;
    say(swap, showsGames ? contestWords.showStandings : contestWords.showGames);
    boards.element.hidden = !hasGames || (takeTurns && !showsGames);
    standings.element.hidden = takeTurns && showsGames;
    for (const part of [standings, boards, controls, entrance, handouts]) part?.show(contest);
  }

  document.body.classList.add("wide");
  set(main, { class: "contest projector" });
  const actions = h("div", "actions", progress, swap, ...(controls?.buttons ?? []));
  fill(
    main,
    h("header", {}, heading(first), actions),
    warning && h("p", { class: "warning", role: "alert" }, warning),
    h("div", "room", entrance?.element, standings.element, boards.element),
    handouts?.element,
  );
  show();
  await repeat(async () => {
    if (contest.state !== "closed") await refresh(Infinity);
    if (contest.state === "closed") return null;
    return host ? HOST_POLL_MS : WATCHER_POLL_MS;
  });
  main.insertBefore(afterwards(contest), handouts?.element ?? null);
}
