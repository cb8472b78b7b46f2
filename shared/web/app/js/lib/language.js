import { words as english } from "../words/en.js";
import { words as japanese } from "../words/ja.js";
import { load, save } from "./storage.js";

const wishes = [
  new URLSearchParams(location.search).get("lang") ?? "",
  load("language", ""),
  ...navigator.languages,
];

export const language =
  wishes.map((tag) => tag.split("-")[0]).find((tag) => tag === "en" || tag === "ja") ?? "en";

/**
 * One of two sets of words. The type checker holds the Japanese to the shape of the English.
 * @type {<Words>(en: Words, ja: NoInfer<Words>) => Words}
 */
export const inLanguage = (en, ja) => (language === "ja" ? ja : en);

/** The words that several pages use. A page keeps its own in its `words.js`. */
export const words = inLanguage(english, japanese);

export function switchLanguage() {
  const other = language === "ja" ? "en" : "ja";
  const url = new URL(location.href);
  if (save("language", other)) url.searchParams.delete("lang");
  else url.searchParams.set("lang", other);
  history.replaceState(null, "", url);
  location.reload();
}
