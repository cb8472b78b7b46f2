// Games from elsewhere: one goes straight to its review, and many make a list to choose from.

import { catalogue } from "../games/catalogue.js";
import { ApiError, call } from "../lib/api.js";
import { fill, h, say, set, verbatim } from "../lib/dom.js";
import { words } from "../lib/language.js";
import { main, openPage, setTitle } from "../lib/page.js";
import { load, save } from "../lib/storage.js";
import { pasteBox } from "../paste/box.js";
import { pasteWords } from "../paste/words.js";
import { gameList } from "./list.js";
import { openGame } from "./open.js";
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
    fill(games);
    const found = await read(pasted);
    if (found?.length === 0) say(news, importWords.noMoves);
    if (found?.length === 1) await open(found[0], news, Boolean(pasted.file));
    games.querySelector("h2")?.focus();
  }

  /**
   * Has the server find the games, and lists them if there are several.
   * @param {Pasted} pasted
   */
  async function read({ kind, text, base64, file }) {
    const reading = call("read", { game: kind, text, base64 }, { post: true });
    const found = (await telling(news, "", reading))?.games;
    if (found && found.length > 1) {
      const heading = h("h2", { tabindex: -1 }, file ? verbatim(file) : importWords.chooseOne);
      fill(games, heading, ...gameList(found, (game, problem) => open(game, problem, true)));
    }
    return found;
  }

  /** @type {(game: FileGame, problem: HTMLElement, isInFile: boolean) => Promise<unknown>} */
  function open(game, problem, isInFile) {
    const opening = openGame(game, box.querySelector("select")?.value ?? "");
    return telling(problem, isInFile ? importWords.atLine(game.line) : "", opening);
  }

  if (earlier && !isLost) await (earlier.isNew ? take : read)(earlier);
});

/**
 * Awaits `work`, and says in `problem` that it is under way, or after `place` why it failed.
 * @type {<T>(problem: HTMLElement, place: string, work: Promise<T>) => Promise<T | undefined>}
 */
async function telling(problem, place, work) {
  set(problem, { class: "muted" });
  say(problem, words.working);
  let complaint = "";
  try {
    return await work;
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    complaint = (error.code === "unreachable" ? "" : place) + error.message;
  } finally {
    set(problem, { class: "problem" });
    say(problem, complaint);
  }
}
