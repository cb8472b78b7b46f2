// The contests that this browser hosts, told apart by their date and state.

import { savedContests } from "../entrant/place.js";
import { ApiError, call } from "../lib/api.js";
import { h, say, verbatim } from "../lib/dom.js";
import { language } from "../lib/language.js";
import { forgetContest } from "./saved.js";
import { contestWords } from "./words.js";

export function hosted() {
  const contests = savedContests().filter(({ name }) => !name);
  const list = h("ul", "places");
  // One after another, since a teacher may have many.
  contests.reduce((earlier, saved) => {
    const facts = h("small", "muted");
    const link = h(
      "a",
      { class: "button", href: `/contest/${saved.id}` },
      verbatim(saved.title),
      facts,
    );
    const item = list.appendChild(h("li", {}, link));
    return earlier.then(() => describe(saved, item, facts));
  }, Promise.resolve());
  return contests.length > 0 && h("section", {}, h("h2", {}, contestWords.hosted), list);
}

/** @type {(saved: SavedContest, item: HTMLElement, facts: HTMLElement) => Promise<void>} */
async function describe({ id, token }, item, facts) {
  try {
    const { state, entrants, created_at } = await call(
      "contest/standings",
      { id },
      { attempts: 1 },
    );
    const when = created_at && dateText(created_at);
    const parts = [when, contestWords.states[state], contestWords.entrantCount(entrants)];
    say(facts, parts.filter(Boolean).join(" · "));
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    if (error.code !== "not_found") return;
    forgetContest(token);
    item.remove();
  }
}

/** @param {number} time */
export const dateText = (time) =>
  new Date(time).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });
