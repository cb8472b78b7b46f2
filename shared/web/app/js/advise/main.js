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
import { isClueOf, keepInAddress, readPuzzle, writeClues } from "./puzzle.js";
import { rulesForm } from "./rules.js";
import { adviseWords } from "./words.js";

const KIND = "mastermind";

const [lead, detail] = [h("strong"), h("span")];
const rows = h("ol", "guesses");
const desk = h("div", "desk");
const board = h("div", "mastermind", rows, desk);
const remaining = h("div", "remaining");
const settings = h("div");

/** @type {Puzzle} */
let puzzle;
/** @type {Hint | unknown} what the server said of the puzzle: a hint, or why there is none */
let advice;

openPage(async () => {
  const game = /** @type {Rules} */ (await rulesOf(KIND));
  puzzle = readPuzzle(game);
  const rules = disclosure(adviseWords.rules, settings);
  rules.open = matchMedia("(width >= 50rem)").matches;
  const restart = button(adviseWords.startAgain, async () => {
    if (await mayForgetClues()) update({ clues: [] });
  });
  showRules(game);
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
    board,
    h("div", "aside", remaining, rules, h("p", "muted", adviseWords.help), restart),
  );
  await update({});
});

/** @param {Rules} game */
function showRules(game) {
  const form = rulesForm(game, puzzle, async (rules) => {
    // The fault may have been in the rules, so clues that still make sense are kept.
    if (puzzle.clues.every((clue) => isClueOf(clue, rules))) update(rules);
    else if (await mayForgetClues()) update({ ...rules, clues: [] });
    else showRules(game);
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
  board.inert = true;
  say(lead, adviseWords.thinking);
  const reply = await call("hint", { ...rules, clues: writeClues(clues) }).catch((error) => error);
  if (puzzle !== asked) return;
  advice = reply;
  board.inert = false;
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
  fill(remaining);
  fill(desk);
  if (advice instanceof Error) showTrouble(advice, suspects);
  else showHint(/** @type {Hint} */ (advice));
  if (mending !== undefined) showMending(mending);
}

/** @param {Hint} hint */
function showHint({ value, candidates = 0, estimated, remaining: codes = [] }) {
  const { clues } = puzzle;
  const code = isolated(written(value, puzzle));
  if (isCracked()) {
    const again = button(words.playAgain, () => update({ clues: [] }), "button primary");
    say(lead, adviseWords.cracked(clues.findIndex((clue) => clue.hit === puzzle.length) + 1));
    say(detail, adviseWords.itIs(code));
    return fill(desk, h("div", "actions", again));
  }
  const left = words.candidatesLeft(candidates, Boolean(estimated));
  const isProbe = codes.length > 0 && !codes.includes(value);
  const opening = adviseWords.thinkOf(puzzle.length, symbolsOf(puzzle), puzzle.repeats);
  say(lead, candidates === 1 ? adviseWords.itIs(code) : adviseWords.isIt(code));
  say(detail, [clues.length ? "" : opening, left, isProbe ? words.goodProbe : ""].join(" ").trim());
  fill(
    desk,
    answerForm(puzzle, { value }, (clue) => update({ clues: [...clues, clue] })),
  );
  if (codes.length < 2) return;
  const items = codes.map((each) => h("li", {}, pegs(each, puzzle)));
  fill(remaining, h("h2", {}, adviseWords.stillPossible), h("ul", {}, ...items));
}

/** @param {Error} error @param {number[]} suspects */
function showTrouble(error, suspects) {
  if (suspects.length || (error instanceof ApiError && error.kind === "no_secret_nearly_fits")) {
    say(lead, adviseWords.noCodeFits);
    return say(detail, adviseWords.suspects(suspects.map((index) => index + 1)));
  }
  say(lead, adviseWords.noGuess);
  say(detail, explain(error));
  const retry = button(words.tryAgain, () => update({}), "button primary");
  fill(desk, h("div", "actions", retry));
}

/** @param {number} index */
function showMending(index) {
  const { clues } = puzzle;
  const remove = button(adviseWords.remove, () => update({ clues: clues.toSpliced(index, 1) }));
  const cancel = button(words.cancel, () => {
    show();
    rows.children[index].querySelector("button")?.focus();
  });
  /** @param {Guess} clue */
  const save = (clue) => update({ clues: clues.with(index, clue) });
  say(lead, adviseWords.mending(index + 1));
  say(detail, adviseWords.howToMend);
  fill(desk, answerForm(puzzle, clues[index], save, remove, cancel));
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
