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
import { readGames } from "./read.js";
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
    const entries = list(pasted);
    if (entries.length > 1) games.querySelector("h2")?.focus();
    else if (entries.length) await open(entries[0], news, Boolean(pasted.file));
    else say(news, importWords.faults.noMoves);
  }

  /** @param {Pasted} pasted */
  function list({ text, file }) {
    const entries = readGames(text);
    fill(games);
    if (entries.length < 2) return entries;
    const heading = h("h2", { tabindex: -1 }, file ? verbatim(file) : importWords.chooseOne);
    fill(games, heading, ...gameList(entries, open));
    return entries;
  }

  /** @type {(entry: Entry, problem: HTMLElement, namesLine?: boolean) => Promise<void>} */
  async function open(entry, problem, namesLine = true) {
    set(problem, { class: "muted" });
    say(problem, words.working);
    try {
      await openGame(entry, box.querySelector("select")?.value ?? "");
      say(problem, "");
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      const place = namesLine && error.code !== "unreachable" ? importWords.atLine(entry.line) : "";
      set(problem, { class: "problem" });
      say(problem, place + error.message);
    }
  }

  if (earlier && !isLost) await (earlier.isNew ? take : list)(earlier);
});
