import { isolated } from "../lib/describe.js";
import { button, fill, h, say, whileBusy } from "../lib/dom.js";
import { load, save } from "../lib/storage.js";
import { importWords } from "./words.js";

const PAGE = 50;

/** @param {string} text in the form that a search compares, without case, width or accents */
const folded = (text) =>
  text
    .normalize("NFKD")
    .replace(/\p{Diacritic}/gu, "")
    .toLowerCase();

/**
 * A choice among many games, with a search.
 * @param {FileGame[]} games
 * @param {(game: FileGame, problem: HTMLElement) => Promise<unknown>} choose
 */
export function gameList(games, choose) {
  const texts = games.map(({ names, notes }) => folded([...names, ...notes].join(" ")));
  const search = h("input", { type: "search", value: load("search", "", "sessionStorage") });
  const tally = h("p", { class: "muted", role: "status" });
  const list = h("ol");
  const more = button(importWords.showMore, () => {
    const shown = list.childElementCount;
    showPage();
    list.children[shown].querySelector("button")?.focus();
  });
  /** @type {number[]} */
  let found = [];

  function find() {
    const wanted = folded(search.value).split(/\s+/);
    /** @type {(index: number) => boolean} */
    const fits = (index) =>
      wanted.every((word) => texts[index].includes(word) || word === `${index + 1}`);
    found = [...games.keys()].filter(fits);
    save("search", search.value, "sessionStorage");
    say(tally, importWords.found(found.length, games.length));
    fill(list);
    showPage();
  }

  function showPage() {
    const shown = list.childElementCount;
    list.append(...found.slice(shown, shown + PAGE).map(item));
    more.hidden = list.childElementCount === found.length;
  }

  /** @param {number} index */
  function item(index) {
    const { names, notes, moves } = games[index];
    const players = names.some(Boolean) && names.map((name) => isolated(name || "?")).join(" – ");
    const title = h("b", { translate: "no" }, players || moves.slice(0, 80));
    const detail = h("small", "muted", notes.map(isolated).join(" · "));
    const opener = h("button", {}, h("span", "muted", `${index + 1}`), title, detail);
    const problem = h("p", { class: "problem", role: "alert" });
    opener.addEventListener("click", () => whileBusy(opener, () => choose(games[index], problem)));
    return h("li", {}, opener, problem);
  }

  search.addEventListener("input", find);
  find();
  return [h("label", {}, importWords.search, search), tally, list, more];
}
