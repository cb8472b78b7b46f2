// A refusal in the player's language, from its kind and values. Most visits meet none, so the
// sentences are fetched only when one comes.

import { isolated } from "./describe.js";
import { abortAfter } from "./dom.js";
import { language, parameterLabel, words } from "./language.js";

const TIMEOUT_MS = 5_000;

/** A value beyond a sentence's own says where the fault lies, and calls for a sentence before it. */
const PLACES = [
  ["value", "in_transcript"],
  ["clue", "in_clue"],
  ["parameter", "in_secret"],
];

/** @type {(refusal: Refusal) => Promise<string>} */
export async function wordRefusal({ kind, values = {}, error }) {
  const all = await sentences();
  const sentence = all[kind];
  if (!sentence) return language === "en" ? error : words.refused;
  /** @param {string} name */
  const isExtra = (name) => name in values && !sentence.includes(`{${name}}`);
  const place = all[PLACES.find(([name]) => isExtra(name))?.[1] ?? ""];
  return (place ? `${place} ${sentence}` : sentence).replace(/\{(\w+)\}/g, (_, name) => {
    const value = `${values[name]}`;
    if (name === "parameter") return parameterLabel(value);
    return name === "name" || name === "given" ? isolated(value) : value;
  });
}

/** @returns {Promise<Record<string, string | undefined>>} */
function sentences() {
  const url = `/static/VERSION/js/words/refusals.${language}.json`;
  const reply = fetch(url, { signal: abortAfter(TIMEOUT_MS).signal });
  return reply.then((response) => response.json()).catch(() => ({}));
}
