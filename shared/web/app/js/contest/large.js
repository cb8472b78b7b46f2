// One duel made large, where the host can also set its result.

import { Board } from "../games/board.js";
import { call } from "../lib/api.js";
import { isolated } from "../lib/describe.js";
import { button, field, h, say } from "../lib/dom.js";
import { gameWords, words } from "../lib/language.js";
import { ask, explain } from "../lib/page.js";
import { repeat } from "./polling.js";
import { contestWords } from "./words.js";

const POLL_MS = 1_000;

/** @type {(contest: ContestFacts, id: string, names: string[], host: Host | null) => Promise<void>} */
export async function showLarge(contest, id, names, host) {
  let view = await call("status", { id });
  const [board, score] = [new Board(view), h("p", "muted")];
  const close = h("button", { class: "button", autofocus: true }, words.close);
  const ruling = host && rulingFields(host, id, names, Boolean(view.score), () => close.click());
  const { sides } = gameWords(contest.game);
  const title = names.map((name, seat) => `${isolated(name)} (${sides[seat]})`).join(" – ");
  const aside = h("div", "aside", score, ruling, close);
  let isOpen = true;
  const closed = ask(title, h("div", "large", board.element, aside));
  close.closest("dialog")?.classList.add("large-game");
  repeat(async () => {
    board.show(view.board, { last: view.last_move?.value });
    say(score, view.score?.join(" – ") ?? "");
    if (!isOpen || view.outcome) return null;
    view = await call("status", { id }, { attempts: Infinity });
    board.show(view.board, { last: view.last_move?.value });
    return POLL_MS;
  });
  await closed;
  isOpen = false;
}

/** @type {(host: Host, game: string, names: string[], hasScore: boolean, done: () => void) => HTMLElement} */
function rulingFields(host, game, names, hasScore, done) {
  const score = h("input", { placeholder: "33-31", autocomplete: "off" });
  const problem = h("p", { class: "problem", role: "alert" });
  /** @param {string} result */
  const rule = (result) =>
    host
      .command("result", { game, result, score: score.value })
      .then(done, (error) => say(problem, explain(error)));
  score.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    const [first, second] = score.value.normalize("NFKC").match(/\d+/g)?.map(Number) ?? [];
    if (score.value.trim()) rule(first === second ? "draw" : first > second ? "first" : "second");
  });
  const labels = {
    first: contestWords.wins(isolated(names[0])),
    second: contestWords.wins(isolated(names[1])),
    draw: contestWords.draw,
    void: contestWords.void,
  };
  return h(
    "fieldset",
    "ruling",
    h("legend", {}, contestWords.setResult),
    hasScore && field(contestWords.discs, score),
    ...Object.entries(labels).map(([result, label]) => button(label, () => rule(result))),
    problem,
  );
}
