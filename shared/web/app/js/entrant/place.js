// What the home and play pages say of a contest. They load first, so this stays small.

import { isolated } from "../lib/describe.js";
import { h, verbatim } from "../lib/dom.js";
import { inLanguage } from "../lib/language.js";
import { load } from "../lib/storage.js";

const placeWords = inLanguage(
  {
    carryOnAs: (name = "") => `Carry on as ${name}`,
    units: { puzzle: "Puzzle", game: "Game", round: "Round" },
    progress: (unit = "", n = 0, of = 0) => `${unit} ${n} of ${of}`,
  },
  {
    carryOnAs: (name) => `${name}として続ける`,
    units: { puzzle: "問目", game: "局目", round: "回戦" },
    progress: (unit, n, of) => `${n}${unit}（全${of}）`,
  },
);

/** @type {(id: string, token: string) => string} */
export const lobbyPath = (id, token) => `/join/${id}#${new URLSearchParams({ token })}`;

/** @type {(progress: ContestProgress) => string} */
export const progressText = ([unit, n, of]) => placeWords.progress(placeWords.units[unit], n, of);

/** @returns {SavedContest[]} those that this browser hosts or plays in, newest first */
export const savedContests = () => load("contests", []);

/** @type {(place: SavedContest) => HTMLElement} */
export const carryOnLink = ({ id, token, title, name = "" }) =>
  h(
    "a",
    { class: "button", href: lobbyPath(id, token) },
    placeWords.carryOnAs(isolated(name)),
    h("small", "muted", verbatim(title)),
  );

/** The way back into the contest that this browser last played in, until it closes. */
export function carryOn() {
  const place = savedContests().find(({ name }) => name);
  const isOn = place && !place.isOver && place.expiresAt > Date.now();
  return isOn ? h("p", "actions", carryOnLink(place)) : null;
}

/** @param {View} view a game that the lobby led to */
export function contestBanner(view) {
  const place = savedContests().find(({ game }) => game === view.id);
  if (!place?.progress) return null;
  const progress = h("span", {}, progressText(place.progress));
  return h("p", "contest-banner muted", verbatim(place.title), progress);
}
