// The host's buttons, and the questions that they ask first.

import { call } from "../lib/api.js";
import { isolated } from "../lib/describe.js";
import { button, h, say, set } from "../lib/dom.js";
import { words } from "../lib/language.js";
import { confirmed, leave } from "../lib/page.js";
import { forgetContest } from "./saved.js";
import { contestWords } from "./words.js";

/** @param {Host} host */
export function createControls(host) {
  let nextRound = 0;
  const start = button(contestWords.start, () => host.command("start"), "button primary");
  const pair = button("", () => host.command("round", { number: nextRound }), "button primary");
  const clocks = button(contestWords.startClocks, async () => {
    const { askClocks, clocksWarning, startClocks } = contestWords;
    if (await confirmed(askClocks, clocksWarning, startClocks)) await host.command("clocks");
  });
  const close = button(contestWords.close, () => closeContest(host));
  const erase = button(contestWords.delete, () => deleteContest(host));

  /** @param {Standings} contest */
  function show({ state, round, rounds, running, live = [] }) {
    const isBetweenRounds = state === "running" && round !== undefined && !running;
    nextRound = (round ?? 0) + 1;
    say(pair, contestWords.pairRound(nextRound));
    say(close, state === "closing" ? contestWords.finishClosing : contestWords.close);
    set(close, { class: isBetweenRounds && round === rounds ? "button primary" : "button" });
    start.hidden = state !== "open";
    pair.hidden = !isBetweenRounds || nextRound > rounds;
    clocks.hidden = !round || !live.some(({ waiting }) => waiting);
    close.hidden = state === "open" || state === "closed";
    erase.hidden = !close.hidden;
  }
  return { buttons: [start, pair, clocks, close, erase], show };
}

/** @type {(host: Host, contest: Standings, name: string) => Promise<void>} */
export async function remove(host, { by_invitation, locked }, name) {
  const lock = h("input", { type: "checkbox" });
  const { askRemove, removeWarning, remove: yes, lockToo } = contestWords;
  const offer = !by_invitation && !locked && h("label", "tick", lock, lockToo);
  const question = askRemove(isolated(name));
  if (!(await confirmed(question, removeWarning, yes, words.cancel, offer))) return;
  if (lock.checked) await host.command("lock", { locked: 1 });
  await host.command("remove", { name });
}

/** @param {Host} host */
async function closeContest(host) {
  const { state, running, openings } = await host.refresh();
  const { askClose, closeWarning, cutsDuels, cutsPuzzles, noneRunning, close } = contestWords;
  const cut = running ? (openings ? cutsDuels : cutsPuzzles)(running) : noneRunning;
  if (state === "closing" || (await confirmed(askClose, `${cut} ${closeWarning}`, close)))
    await host.command("close");
}

/** @param {Host} host */
async function deleteContest({ id, token }) {
  const { askDelete, deleteWarning, delete: yes } = contestWords;
  if (!(await confirmed(askDelete, deleteWarning, yes))) return;
  await call("contest/delete", { id }, { token });
  forgetContest(token);
  await leave("/contest");
}
