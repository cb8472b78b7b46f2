// A code and a name.

import { titleOf } from "../contest/heading.js";
import { saveContest } from "../contest/saved.js";
import { contestWords } from "../contest/words.js";
import { carryOnLink, lobbyPath, savedContests } from "../entrant/place.js";
import { ApiError, call } from "../lib/api.js";
import { field, fill, h, say, set, whileBusy } from "../lib/dom.js";
import { words } from "../lib/language.js";
import { explain, leave, main, setTitle } from "../lib/page.js";
import { load, ownName, save, saveOwnName } from "../lib/storage.js";

/** @type {(typed: string) => string} */
const tidy = (typed) => typed.normalize("NFKC").replace(/[\s-]/g, "").toUpperCase();

/** @param {string} known the code, if the address holds it */
export function showForm(known) {
  const code = h("input", {
    class: "join-code",
    value: known,
    required: true,
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
  });
  const name = h("input", {
    value: ownName(),
    required: true,
    maxlength: 64,
    autocomplete: "nickname",
  });
  const problem = h("p", { class: "problem", role: "alert" });
  const submit = h("button", "button primary", contestWords.join);
  const fields = [field(words.options.code, code), field(words.yourName, name)];
  const form = h("form", "panel surface", ...fields, problem, submit);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    whileBusy(submit, () =>
      join(tidy(code.value), name.value.trim()).catch((error) => {
        say(problem, explain(error));
        (error instanceof ApiError && error.code === "not_found" ? code : name).select();
      }),
    );
  });

  const places = savedContests().filter(
    (saved) => saved.name && saved.expiresAt > Date.now() && (!known || saved.code === tidy(known)),
  );
  const resume = places.map(carryOnLink);
  const earlier =
    places.length > 0 &&
    h("nav", { class: "places", "aria-label": contestWords.entered }, ...resume);
  setTitle(contestWords.joinOne);
  set(main, { class: "contest narrow" });
  fill(main, h("h1", {}, contestWords.joinOne), known && earlier, form, !known && earlier);
  (known ? (resume[0] ?? name) : code).focus();
}

/** @type {(code: string, name: string) => Promise<unknown>} */
async function join(code, name) {
  const place = savedContests().find(
    (saved) => saved.code === code && tidy(saved.name ?? "") === tidy(name),
  );
  if (place) return leave(lobbyPath(place.id, place.token));

  const joined = await call("contest/join", { code, name }, { token: tokenFor(`${code} ${name}`) });
  const { id, token, expires_at: expiresAt } = joined;
  saveContest({ id, token, code, name: joined.name, title: titleOf(joined), expiresAt });
  save("joining", []);
  saveOwnName(joined.name);
  return leave(lobbyPath(id, token));
}

/**
 * A token of our own, kept before it is sent. If the reply is lost, joining again is then harmless.
 * @param {string} attempt
 */
function tokenFor(attempt) {
  const [earlier, kept] = load("joining", ["", ""]);
  if (earlier === attempt) return kept;
  const token = crypto.getRandomValues(new BigUint64Array(2)).join("-");
  save("joining", [attempt, token]);
  return token;
}
