import { lookOf } from "../games/looks.js";
import { ApiError } from "../lib/api.js";
import { disclosure, h, onSubmit, say, set, whileBusy } from "../lib/dom.js";
import { gameWords } from "../lib/language.js";
import { optionFields, startFrom } from "./options.js";
import { homeWords } from "./words.js";

/**
 * The form that starts one game.
 * @param {Rules} game
 */
export function card(game) {
  const { title, pitch = game.aim, rules = game.aim } = gameWords(game.name);
  const play = h("button", { class: "button primary", id: `play-${game.name}` }, homeWords.play);
  const together = h("button", "button", homeWords.withFriends);
  const problem = h("p", { class: "problem", role: "alert" });
  const fields = h("div", "fields", ...optionFields(game));
  const more = disclosure(homeWords.optionsAndRules, fields, problem, h("p", "muted", rules));
  const picture = h("div", "picture", lookOf(game.name).picture(game));
  set(picture, { "aria-hidden": true, translate: "no" });
  const form = h(
    "form",
    { class: "card surface", "data-game": game.name, "aria-label": title },
    picture,
    h("div", {}, h("h2", {}, title), h("p", "muted", pitch)),
    h("div", "actions", play, game.table !== "solo" && together),
    more,
  );

  /** @param {boolean} isTogether */
  async function start(isTogether) {
    say(problem, "");
    try {
      await startFrom(game, form, isTogether);
    } catch (error) {
      if (!(error instanceof ApiError) || error.code !== "invalid_parameter") throw error;
      say(problem, error.message);
      more.open = true;
      problem.scrollIntoView({ block: "nearest" });
    }
  }
  onSubmit(form, (pressed) => whileBusy(pressed, () => start(pressed === together)));
  return form;
}
