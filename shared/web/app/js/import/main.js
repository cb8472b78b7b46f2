// Games from elsewhere: one goes straight to its review, and many make a list to choose from.

import { catalogue } from "../games/catalogue.js";
import { ApiError } from "../lib/api.js";
import { fill, h, say, set, verbatim } from "../lib/dom.js";
import { words } from "../lib/language.js";
import { main, openPage, setTitle } from "../lib/page.js";
import { load, save } from "../lib/storage.js";
import { pasteBox } from "../paste/box.js";
import { pasteWords } from "../paste/words.js";
import { gameList } from "./list.js";
import { openGame } from "./open.js";
import { asOneGame, readGames } from "./read.js";
import { importWords } from "./words.js";

openPage(async () => {
  const earlier = load("pasted", /** @type {Pasted | undefined} */ (undefined), "sessionStorage");
  const isLost = new URLSearchParams(location.search).has("again");
  const news = h("p", { class: "problem", role: "alert" }, isLost && importWords.giveItAgain);
  const games = h("section", "games");
  const box = pasteBox(await catalogue(), take, earlier);
  setTitle(pasteWords.title);
  set(main, { class: "import" });
  fill(main, h("h1", {}, importWords.heading), box, news, games);

  /** @param {Pasted} pasted */
  async function take(pasted) {
    save("pasted", { ...pasted, isNew: false }, "sessionStorage");
    save("search", "", "sessionStorage");
    say(news, "");
    fill(games);
    const entries = readGames(pasted.text);
    if (!entries.length) return say(news, importWords.faults.noMoves);
    if (entries.length === 1) {
      await open(entries[0], news, pasted.file ? importWords.atLine(entries[0].line) : "");
      return;
    }
    const whole = asOneGame(entries);
    if (whole && (await open(whole, news, importWords.notOneGame))) return;
    list(entries, pasted.file);
    games.querySelector("h2")?.focus();
  }

  /** @param {Entry[]} entries @param {string} [file] */
  function list(entries, file) {
    if (entries.length < 2) return;
    const heading = h("h2", { tabindex: -1 }, file ? verbatim(file) : importWords.chooseOne);
    const choices = gameList(entries, (entry, problem) =>
      open(entry, problem, importWords.atLine(entry.line)),
    );
    fill(games, heading, ...choices);
  }

  /**
   * Opens a game and returns true, or else says in `problem`, after `place`, what is wrong with it.
   * @type {(entry: Entry, problem: HTMLElement, place: string) => Promise<boolean>}
   */
  async function open(entry, problem, place) {
    set(problem, { class: "muted" });
    say(problem, words.working);
    try {
      await openGame(entry, box.querySelector("select")?.value ?? "");
      say(problem, "");
      return true;
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      set(problem, { class: "problem" });
      say(problem, (error.code === "unreachable" ? "" : place) + error.message);
      return false;
    }
  }

  if (!earlier || isLost) return;
  if (earlier.isNew) await take(earlier);
  else list(readGames(earlier.text), earlier.file);
});
