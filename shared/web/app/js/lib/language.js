import { words as english } from "../words/en.js";
import englishGames from "../words/games.en.json" with { type: "json" };
import japaneseGames from "../words/games.ja.json" with { type: "json" };
import { words as japanese } from "../words/ja.js";
import { load, save } from "./storage.js";

const UNITS = { day: 86_400, hour: 3_600, minute: 60, second: 1 };

const asked = new URLSearchParams(location.search).get("lang");
// A link's language holds for the pages that it leads on to, in this tab.
if (asked) save("language", asked, "sessionStorage");

const wishes = [
  asked ?? load("language", "", "sessionStorage"),
  load("language", ""),
  ...navigator.languages,
];

export const language =
  wishes
    .map((tag) => tag.toLowerCase().split("-")[0])
    .find((tag) => tag === "en" || tag === "ja") ?? "en";

/**
 * One of two sets of words. The type checker holds the Japanese to the shape of the English.
 * @type {<Words>(en: Words, ja: NoInfer<Words>) => Words}
 */
export const inLanguage = (en, ja) => (language === "ja" ? ja : en);

/** The words that several pages use. A page keeps its own in its `words.js`. */
export const words = inLanguage(english, japanese);

/** @type {Record<Kind, Partial<GameWords> | undefined> & {any: Omit<GameWords, "title">}} */
const games = language === "ja" ? japaneseGames : englishGames;

/** @type {(kind: Kind) => GameWords} */
export const gameWords = (kind) => ({ title: kind, ...games.any, ...games[kind] });

/** @param {string} name a parameter, which people know by the label of its field */
export function parameterLabel(name) {
  const labels = Object.keys(games).map((kind) => gameWords(kind).options?.[name]);
  return words.options[name] ?? labels.find(Boolean) ?? name;
}

/** @param {number} seconds in the largest unit that divides them */
export function duration(seconds) {
  const [unit, size] = Object.entries(UNITS).find(([, n]) => seconds % n === 0) ?? ["second", 1];
  return (seconds / size).toLocaleString(language, { style: "unit", unit, unitDisplay: "long" });
}

export function switchLanguage() {
  const other = language === "ja" ? "en" : "ja";
  const url = new URL(location.href);
  save("language", other, "sessionStorage");
  if (save("language", other)) url.searchParams.delete("lang");
  else url.searchParams.set("lang", other);
  history.replaceState(null, "", url);
  location.reload();
}
