// The address holds the reader's place, so that Back, a reload and a copied link all return to it.

const RESTING_MS = 300;

const url = new URL(location.href);
let timer = 0;

/** @param {string} name */
export const isAsked = (name) => url.searchParams.has(name);

/** @type {(name: string) => number | undefined} */
export function askedNumber(name) {
  const number = Number.parseInt(url.searchParams.get(name) ?? "", 10);
  return number >= 0 ? number : undefined;
}

/** @type {(name: string) => string} this address with one more switch, and from its own start */
export function addressWith(name) {
  const other = new URL(url);
  other.searchParams.delete("move");
  other.searchParams.set(name, "");
  return other.href;
}

/**
 * Waits for the slider to rest, since browsers limit how often an address may change.
 * @type {(name: string, value: number) => void}
 */
export function keepInAddress(name, value) {
  url.searchParams.set(name, `${value}`);
  clearTimeout(timer);
  timer = setTimeout(write, RESTING_MS);
}

function write() {
  clearTimeout(timer);
  if (timer) history.replaceState(null, "", url);
  timer = 0;
}

// A click may leave the page before the wait is over.
addEventListener("click", write, true);
