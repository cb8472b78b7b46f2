// It guesses your number: the page proposes a guess, takes its answer, and goes on.

import { rulesOf } from "../games/catalogue.js";
import { ApiError, call } from "../lib/api.js";
import { isolated } from "../lib/describe.js";
import { button, disclosure, fill, h, say, set } from "../lib/dom.js";
import { words } from "../lib/language.js";
import { confirmed, explain, main, openPage, setTitle } from "../lib/page.js";
import { pegs, symbolsOf, written } from "./alphabet.js";
import { answerForm } from "./answer.js";
import { clueRows } from "./clues.js";
import { keepInAddress, readPuzzle, underRules, writeClues } from "./puzzle.js";
import { rulesForm } from "./rules.js";
import { adviseWords } from "./words.js";

const KIND = "mastermind";

const [lead, detail] = [h("strong"), h("span")];
const rows = h("ol", "guesses");
const desk = h("div", "desk");
const board = h("div", "mastermind", rows, desk);
const why = h("p", "why muted");
const remaining = h("div", "remaining");
const settings = h("div");

/** @type {Rules} */
let game;
/** @type {Puzzle} */
let puzzle;
/** @type {Hint | unknown} what the server said of the puzzle: a hint, or why there is none */
let advice;

openPage(async () => {
  game = /** @type {Rules} */ (await rulesOf(KIND));
  puzzle = readPuzzle(game);
  const rules = disclosure(adviseWords.rules, settings);
  rules.open = matchMedia("(min-width: 50rem)").matches;
  const restart = button(adviseWords.startAgain, async () => {
    if (await mayForgetClues()) update({ clues: [] });
  });
  showRules();
  const card = h("a", { href: "/card" }, adviseWords.card);
  setTitle(adviseWords.title, KIND);
  set(main, { class: "advise" });
  fill(
    main,
    h(
      "div",
      "head",
      h("h1", {}, adviseWords.title),
      h("p", { class: "status", role: "status" }, lead, " ", detail),
    ),
    h("div", {}, board, why),
    h("div", "aside", remaining, rules, h("p", "muted", adviseWords.help, " ", card), restart),
  );
  await update({});
});

function showRules() {
  const form = rulesForm(game, puzzle, async (rules) => {
    // The fault may have been in the rules, so clues that still make sense are kept.
    const kept = underRules(puzzle, rules);
    if (kept) update(kept);
    else if (await mayForgetClues()) update({ ...rules, clues: [] });
    else showRules();
  });
  fill(settings, form);
}

const isCracked = () => puzzle.clues.some((clue) => clue.hit === puzzle.length);

async function mayForgetClues() {
  const { forgetQuestion, forgetWarning, startAgain } = adviseWords;
  if (!puzzle.clues.length || isCracked()) return true;
  return confirmed(forgetQuestion, forgetWarning, startAgain);
}

/** @param {Partial<Puzzle>} change */
async function update(change) {
  const asked = { ...puzzle, ...change };
  const { alphabet, clues, ...rules } = asked;
  const hadFocus = board.contains(document.activeElement);
  puzzle = asked;
  keepInAddress(puzzle);
  board.style.setProperty("--length", `${rules.length}`);
  set(board, { "aria-busy": true });
  say(lead, adviseWords.thinking);
  const reply = await call("hint", { ...rules, clues: writeClues(clues) }).catch((error) => error);
  if (puzzle !== asked) return;
  advice = reply;
  set(board, { "aria-busy": false });
  show();
  if (hadFocus) focusNextStep();
}

/** @param {number} [mending] the clue that is open for mending */
function show(mending) {
  // An answer that no guess could get is named by its `number`, and doubtful ones by `numbers`.
  const { number = "", numbers = number } = advice instanceof ApiError ? advice.values : {};
  const suspects = `${numbers}`.match(/\d+/g)?.map((each) => Number(each) - 1) ?? [];
  /** @param {number} index */
  const mend = (index) => {
    show(index);
    focusNextStep();
  };
  fill(rows, ...clueRows(puzzle, { suspects, mending }, mend));
  fill(why);
  fill(remaining);
  fill(desk);
  if (advice instanceof Error) showTrouble(advice, suspects);
  else showHint(/** @type {Hint} */ (advice));
  if (mending !== undefined) showMending(mending);
}

/** @param {Hint} hint */
function showHint({ value, candidates = 0, split, remaining: codes = [] }) {
  const { clues } = puzzle;
  if (isCracked()) {
    const again = button(words.playAgain, () => update({ clues: [] }), "button primary");
    say(lead, adviseWords.cracked(clues.findIndex((clue) => clue.hit === puzzle.length) + 1));
    say(detail, adviseWords.itIs(isolated(written(value, puzzle))));
    return fill(desk, h("div", "actions", again));
  }
  const opening = adviseWords.thinkOf(puzzle.length, symbolsOf(puzzle), puzzle.repeats);
  /** @param {string} guess */
  function reguess(guess) {
    const ask = guess === value && candidates === 1 ? adviseWords.itIs : adviseWords.isIt;
    say(lead, guess ? ask(isolated(written(guess, puzzle))) : adviseWords.whichGuess);
    say(why, guess === value && candidates > 1 ? adviseWords.why(split) : "");
  }
  /** @param {Guess} clue */
  const submit = (clue) => update({ clues: [...clues, clue] });
  reguess(value);
  say(detail, `${clues.length ? "" : opening} ${words.candidatesLeft(candidates)}`.trim());
  fill(desk, answerForm(puzzle, { value }, { submit, reguess }));
  if (codes.length < 2) return;
  const items = codes.map((each) => h("li", {}, pegs(each, puzzle)));
  fill(remaining, h("h2", {}, adviseWords.stillPossible), h("ul", {}, ...items));
}

/** @param {Error} error @param {number[]} suspects */
function showTrouble(error, suspects) {
  if (error instanceof ApiError && (suspects.length || error.kind === "no_secret_nearly_fits")) {
    const { repeating } = error.values;
    say(lead, adviseWords.noCodeFits);
    say(detail, adviseWords.suspects(suspects.map((index) => index + 1)));
    if (repeating) offerRepeats(`${repeating}`);
    return;
  }
  say(lead, adviseWords.noGuess);
  say(detail, explain(error));
  const retry = button(words.tryAgain, () => update({}), "button primary");
  fill(desk, h("div", "actions", retry));
}

/** @param {string} code one that would fit */
function offerRepeats(code) {
  const allow = button(adviseWords.allowRepeats, () => update({ repeats: true }).then(showRules));
  const offer = h("p", {}, adviseWords.repeatsFit(isolated(written(code, puzzle))));
  fill(desk, offer, h("div", "actions", allow));
}

/** @param {number} index */
function showMending(index) {
  const { clues } = puzzle;
  /** @param {Guess[]} mended */
  const replace = (...mended) =>
    update({ clues: [...clues.slice(0, index), ...mended, ...clues.slice(index + 1)] });
  const remove = button(adviseWords.remove, () => replace());
  const cancel = button(words.cancel, () => {
    show();
    rows.children[index].querySelector("button")?.focus();
  });
  say(lead, adviseWords.mending(index + 1));
  say(detail, adviseWords.howToMend);
  fill(why);
  fill(desk, answerForm(puzzle, clues[index], { submit: replace }, remove, cancel));
}

function focusNextStep() {
  const choices = [
    "[name=hit]:checked",
    "[name=hit]",
    "[data-contradicted] button",
    ".desk button",
  ];
  const target = choices.map((each) => board.querySelector(each)).find(Boolean);
  if (target instanceof HTMLElement) target.focus({ preventScroll: true });
  desk.scrollIntoView({ block: "nearest" });
}
