// Making a contest.

import { catalogue } from "../games/catalogue.js";
import { ruleFields, select } from "../games/fields.js";
import { call } from "../lib/api.js";
import { disclosure, field, fill, h, say, set, whileBusy } from "../lib/dom.js";
import { gameWords, words } from "../lib/language.js";
import { explain, main, setTitle } from "../lib/page.js";
import { load, save } from "../lib/storage.js";
import { clockText, titleOf } from "./heading.js";
import { hosted } from "./hosted.js";
import { contestWords } from "./words.js";

/** @type {ContestClock[]} */
const CLOCKS = [
  ...[10, 30, 60, 120, 300, 3_600, 86_400].map((move_time) => ({ move_time })),
  { game_time: 180, increment: 2 },
  { game_time: 300, increment: 3 },
  { game_time: 600, increment: 5 },
  { game_time: 900, increment: 10 },
  { game_time: 1_200 },
  { game_time: 1_800 },
];

/** The usual number of rounds, and the most. */
const ROUNDS = { puzzles: [10, 100], swiss: [5, 15], all: [1, 10], cpu: [10, 100] };

/**
 * What the host has chosen so far. It outlasts a change of game or of language, and whatever is not
 * in it follows the other choices.
 * @type {Record<string, string>}
 */
const draft = load("new-contest", {}, "sessionStorage");

/** @type {(name: string, choices: Record<string, string>, usual?: string) => HTMLSelectElement} */
const oneOf = (name, choices, usual) => select(name, Object.entries(choices), draft[name] ?? usual);

/** @type {(game: Rules, mode: keyof typeof ROUNDS) => (HTMLElement | false | undefined)[]} */
function termFields(game, mode) {
  const [usual, max] = ROUNDS[mode];
  const rounds = h("input", { name: "rounds", type: "number", min: 1, max });
  rounds.value = draft.rounds || `${usual}`;
  const clocks = Object.fromEntries(CLOCKS.map((each) => [JSON.stringify(each), clockText(each)]));
  const clock = mode === "swiss" ? { game_time: 300, increment: 3 } : { move_time: 120 };
  const auto = h("input", { name: "auto", type: "checkbox", checked: Boolean(draft.auto) });
  const deals = oneOf("deals", contestWords.dealNames, draft.names?.trim() ? "same" : "own");
  const openings = oneOf(
    "openings",
    contestWords.openingNames,
    mode === "swiss" ? "none" : "random",
  );
  return [
    ...ruleFields(game, draft),
    mode === "cpu" && field(words.options.opponent, oneOf("opponent", words.levels, "normal")),
    field(words.options.rounds, rounds),
    field(contestWords.clock, oneOf("clock", clocks, JSON.stringify(clock))),
    mode === "puzzles" ? field(contestWords.deals, deals) : field(contestWords.openings, openings),
    mode === "swiss" && field(contestWords.auto, auto),
  ];
}

/**
 * Shows the form until it has made a contest.
 * @returns {Promise<SavedContest>}
 */
export async function makeContest() {
  const games = await catalogue();
  const titles = Object.fromEntries(games.map(({ name }) => [name, gameWords(name).title]));
  const [game, pairing] = [oneOf("game", titles), oneOf("pairing", contestWords.modes, "swiss")];
  const pairingField = field(contestWords.mode, pairing);
  const [terms, scoring] = [h("div", "fields"), h("p", "muted")];
  const showTerms = () => {
    const chosen = games[game.selectedIndex];
    pairing.disabled = pairingField.hidden = chosen.table !== "duel";
    const mode = /** @type {keyof typeof ROUNDS} */ (pairing.disabled ? "puzzles" : pairing.value);
    fill(terms, ...termFields(chosen, mode));
    say(scoring, contestWords.scoring[mode]);
    setTitle(contestWords.hostOne, chosen.name);
  };
  showTerms();

  const title = h("input", { name: "title", maxlength: 100, placeholder: words.optional });
  const names = h("textarea", { name: "names", rows: 6 });
  [title.value, names.value] = [draft.title ?? "", draft.names ?? ""];
  const list = disclosure(
    contestWords.onlyListed,
    field(contestWords.names, names),
    h("p", "muted", contestWords.namesHelp),
  );
  list.open = Boolean(names.value);
  const problem = h("p", { class: "problem", role: "alert" });
  const create = h("button", "button primary", contestWords.create);
  const basics = [field(contestWords.title, title), field(contestWords.game, game), pairingField];
  const form = h(
    "form",
    "panel surface",
    h("div", "fields", ...basics),
    terms,
    scoring,
    list,
    problem,
    create,
  );
  form.addEventListener("input", ({ target }) => {
    const { name, type, checked, value } = /** @type {HTMLInputElement} */ (target);
    draft[name] = type === "checkbox" && !checked ? "" : value;
    save("new-contest", draft, "sessionStorage");
    if (["game", "pairing", "names"].includes(name)) showTerms();
  });
  set(main, { class: "contest narrow" });
  const top = h("div", {}, h("h1", {}, contestWords.hostOne), h("p", "muted", contestWords.pitch));
  fill(main, top, form, hosted());

  return new Promise((made) => {
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      whileBusy(create, () => submit(form).then(made, (error) => say(problem, explain(error))));
    });
  });
}

/** @type {(form: HTMLFormElement) => Promise<SavedContest>} */
async function submit(form) {
  const { clock, ...query } = Object.fromEntries(
    [...new FormData(form)].map(([key, value]) => [key, `${value}`]),
  );
  if (query.opponent) query.pairing = "";
  const made = await call("contests", { ...query, ...JSON.parse(clock) }, { post: true });
  save("new-contest", {}, "sessionStorage");
  const { id, host_token: token, expires_at: expiresAt } = made;
  return { id, token, title: titleOf(made), expiresAt };
}
