import { carryOn } from "../entrant/place.js";
import { catalogue } from "../games/catalogue.js";
import { fill, h, set } from "../lib/dom.js";
import { words } from "../lib/language.js";
import { main, openPage } from "../lib/page.js";
import { onChange, ownName, saveOwnName } from "../lib/storage.js";
import { pasteBox } from "../paste/box.js";
import { card } from "./card.js";
import { dailyPuzzles } from "./daily.js";
import { recentList } from "./recent.js";
import { homeWords } from "./words.js";

openPage(async () => {
  const games = await catalogue();
  const name = h("input", { maxlength: 64, autocomplete: "nickname", value: ownName() });
  name.placeholder = words.optional;
  name.addEventListener("input", () => saveOwnName(name.value));
  const daily = dailyPuzzles(games);
  const contest = h("div");
  const refresh = () => {
    daily.refresh();
    const link = carryOn();
    contest.hidden = !link;
    if (contest.innerHTML !== link?.outerHTML) fill(contest, link);
  };
  refresh();
  onChange(refresh);

  set(main, { class: "home" });
  fill(
    main,
    h("div", "hero", h("h1", {}, homeWords.welcome), h("p", "muted", homeWords.tagline)),
    contest,
    recentList(),
    h("div", "cards", ...games.map(card)),
    daily.element,
    h("label", "player", words.yourName, name),
    h("nav", { class: "more", "aria-label": homeWords.more }, ...homeWords.pages.map(pageLink)),
    pasteBox(games),
    h("p", "muted", h("a", { href: "/doc" }, homeWords.forProgrammers)),
  );
  // A share page links here with the game that it showed, or the daily puzzle.
  const query = new URLSearchParams(location.search);
  const wanted = `${query.has("daily") ? "daily" : "play"}-${query.get("game")}`;
  document.getElementById(wanted)?.focus();
});

/** @param {string[]} page */
const pageLink = ([href, title, pitch]) =>
  h("a", { class: "surface", href }, h("b", {}, title), h("span", "muted", pitch));
