// Making a contest.

import { catalogue } from "../games/catalogue.js";
import { clockField, field, ruleFields } from "../games/fields.js";
import { call } from "../lib/api.js";
import { disclosure, fill, h, say, set, verbatim, whileBusy } from "../lib/dom.js";
import { gameWords, words } from "../lib/language.js";
import { explain, main, setTitle } from "../lib/page.js";
import { titleOf } from "./heading.js";
import { savedContests } from "./saved.js";
import { contestWords } from "./words.js";

/** @type {(name: string, choices: string[][]) => HTMLSelectElement} */
const select = (name, choices) =>
  h("select", { name }, ...choices.map(([value, label]) => h("option", { value }, label)));

/**
 * Shows the form until it has made a contest.
 * @returns {Promise<SavedContest>}
 */
export async function makeContest() {
  const games = await catalogue();
  const titles = games.map(({ name }) => [name, gameWords(name).title]);
  const game = select("game", titles);
  const [terms, scoring] = [h("div", "fields"), h("p", "muted")];
  const showTerms = () => {
    const chosen = games[game.selectedIndex];
    const isDuel = chosen.table === "duel";
    const [value, max] = isDuel ? [1, 10] : [10, 100];
    const rounds = h("input", { name: "rounds", type: "number", min: 1, max, value });
    const deals = select("deals", Object.entries(contestWords.dealNames));
    fill(
      terms,
      ...ruleFields(chosen),
      !isDuel && field(contestWords.deals, deals),
      field(contestWords.rounds, rounds),
    );
    say(scoring, isDuel ? contestWords.duelRounds : contestWords.puzzleRounds);
    setTitle(contestWords.hostOne, chosen.name);
  };
  game.addEventListener("change", showTerms);
  showTerms();

  const title = h("input", { name: "title", maxlength: 100, placeholder: words.optional });
  const names = field(contestWords.names, h("textarea", { name: "names", rows: 6 }));
  const problem = h("p", { class: "problem", role: "alert" });
  const create = h("button", "button primary", contestWords.create);
  const form = h(
    "form",
    "panel",
    h(
      "div",
      "fields",
      field(contestWords.title, title),
      field(contestWords.game, game),
      clockField(120),
    ),
    terms,
    scoring,
    disclosure(contestWords.onlyListed, names, h("p", "muted", contestWords.namesHelp)),
    problem,
    create,
  );
  set(main, { class: "contest narrow" });
  fill(
    main,
    h("div", {}, h("h1", {}, contestWords.hostOne), h("p", "muted", contestWords.pitch)),
    form,
    hosted(),
  );

  return new Promise((made) => {
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      whileBusy(create, () => submit(form).then(made, (error) => say(problem, explain(error))));
    });
  });
}

/** @type {(form: HTMLFormElement) => Promise<SavedContest>} */
async function submit(form) {
  const query = Object.fromEntries(
    [...new FormData(form)].map(([key, value]) => [key, `${value}`]),
  );
  const made = await call("contests", query, { post: true });
  const invited = made.names?.map((name, index) => [name, made.tokens?.[index] ?? ""]);
  return {
    id: made.id,
    token: made.host_token,
    title: titleOf(made),
    expiresAt: made.expires_at,
    invited,
  };
}

function hosted() {
  const links = savedContests()
    .filter(({ name }) => !name)
    .map(({ id, title }) =>
      h("li", {}, h("a", { class: "button", href: `/contest/${id}` }, verbatim(title))),
    );
  return (
    links.length > 0 &&
    h("section", {}, h("h2", {}, contestWords.hosted), h("ul", "actions", ...links))
  );
}
