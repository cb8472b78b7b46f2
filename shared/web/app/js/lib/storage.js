// What the browser keeps. If it refuses, a page remembers things only for itself, and still plays.

/** @typedef {"localStorage" | "sessionStorage"} Area */

const PREFIX = "gamemaster.";

/** @type {Map<string, string>} */
const refused = new Map();

/** @type {<T>(key: string, fallback: T, area?: Area) => T} */
export function load(key, fallback, area = "localStorage") {
  try {
    return JSON.parse(refused.get(key) ?? window[area].getItem(PREFIX + key) ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

/** @type {(key: string, value: unknown, area?: Area) => boolean} `undefined` removes the key */
export function save(key, value, area = "localStorage") {
  const text = JSON.stringify(value);
  refused.delete(key);
  try {
    if (text) window[area].setItem(PREFIX + key, text);
    else window[area].removeItem(PREFIX + key);
    return true;
  } catch {
    if (text) refused.set(key, text);
    return false;
  }
}

/**
 * Everything whose key begins with `start`. Whatever several tabs write has a key for each item,
 * since a tab that saved a whole list could undo another's change to it.
 * @type {(start: string) => any[]}
 */
export function loadAll(start) {
  const keys = new Set(refused.keys());
  try {
    for (const key of Object.keys(localStorage)) keys.add(key.slice(PREFIX.length));
  } catch {}
  return [...keys].flatMap((key) => (key.startsWith(start) ? load(key, []) : []));
}

/** Tells this page's own listeners of a change. */
export const announce = () => dispatchEvent(new Event("storage"));

/** @param {() => void} listener called when this page is looked at again, or Back brings it back */
export function onWake(listener) {
  document.addEventListener("visibilitychange", () => document.hidden || listener());
  addEventListener("pageshow", (event) => event.persisted && listener());
}

/** @param {() => void} listener called whenever what is kept may have changed */
export function onChange(listener) {
  addEventListener("storage", listener);
  onWake(listener);
}

/** The name that this browser's owner plays under, or none. */
export const ownName = () => load("name", "");

/** @param {string} name */
export const saveOwnName = (name) => save("name", name.replace(/\p{Cc}/gu, " ").trim());
