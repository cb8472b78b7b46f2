// A browser may refuse storage. The app then remembers nothing, and still plays.

/** @typedef {"localStorage" | "sessionStorage"} Area */

/** @type {<T>(key: string, fallback: T, area?: Area) => T} */
export function load(key, fallback, area = "localStorage") {
  try {
    return JSON.parse(window[area].getItem(`gamemaster.${key}`) ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

/** @type {(key: string, value: unknown, area?: Area) => boolean} */
export function save(key, value, area = "localStorage") {
  try {
    window[area].setItem(`gamemaster.${key}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/**
 * Calls `listener` when another tab changes what is kept, or the back button brings this page back.
 * @param {() => void} listener
 */
export function onChangeElsewhere(listener) {
  addEventListener("storage", listener);
  addEventListener("pageshow", (event) => event.persisted && listener());
}

/** The name that this browser's owner plays under, or none. */
export const ownName = () => load("name", "");

/** @param {string} name */
export const saveOwnName = (name) => save("name", name.replace(/\p{Cc}/gu, " ").trim());
