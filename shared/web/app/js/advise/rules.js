import { ruleFields } from "../games/fields.js";
import { field, h, say } from "../lib/dom.js";
import { isAlphabet, plain } from "./alphabet.js";
import { adviseWords } from "./words.js";

const OTHER = "other";

/**
 * The fields that say which game is being played.
 * @param {Rules} game
 * @param {Puzzle} puzzle
 * @param {(rules: Omit<Puzzle, "clues">) => void} change
 */
export function rulesForm(game, { clues, ...puzzle }, change) {
  const presets = [...adviseWords.alphabets, [OTHER, adviseWords.otherSymbols]];
  const options = presets.map(([value, label]) => h("option", { value }, label));
  const preset = h("select", {}, ...options);
  const own = h("input", { value: puzzle.alphabet, autocomplete: "off", placeholder: "RGBYOP" });
  const ownField = field(adviseWords.ownSymbols, own);
  const problem = h("p", { class: "problem", role: "alert" });
  const fields = [field(adviseWords.writtenIn, preset), ownField, ...ruleFields(game, puzzle)];
  const form = h("form", "fields", ...fields, problem);
  /** @param {string} name */
  const control = (name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));
  // The game's own label speaks of digits, and these may be colours.
  control("repeats").previousElementSibling?.replaceChildren(adviseWords.mayRepeat);

  function arrange() {
    ownField.hidden = preset.value !== OTHER;
    control("symbols").closest("label")?.toggleAttribute("hidden", Boolean(preset.value));
  }

  function read() {
    const alphabet = preset.value === OTHER ? plain(own.value) : preset.value;
    const symbols = [...alphabet].length || Number(control("symbols").value);
    const length = Number(control("length").value);
    const [repeats, highlow] = [control("repeats").checked, control("highlow").checked];
    let fault = length > symbols && !repeats ? adviseWords.tooFewSymbols : "";
    if (preset.value && !isAlphabet(alphabet)) fault = adviseWords.badAlphabet;
    say(problem, fault);
    if (!fault) change({ alphabet, length, symbols, repeats, highlow });
  }

  preset.value = presets.some(([value]) => value === puzzle.alphabet) ? puzzle.alphabet : OTHER;
  let wasDigits = !preset.value;
  form.addEventListener("change", ({ target }) => {
    // A boxed game lets colours repeat, unless its players say otherwise.
    if (wasDigits && preset.value) control("repeats").checked = true;
    wasDigits = !preset.value;
    arrange();
    if (target === preset && preset.value === OTHER && !own.value) own.focus();
    else read();
  });
  form.addEventListener("submit", (event) => event.preventDefault());
  arrange();
  return form;
}
