// New games made from a finished one.

import { optionField } from "../games/fields.js";
import { isDuel } from "../lib/describe.js";
import { button, set } from "../lib/dom.js";
import { startGame } from "../lib/start.js";
import { replayWords } from "./words.js";

/**
 * The buttons that start a copy, and in a duel the choice of the CPU's level.
 * @param {View} view
 * @param {Rules | undefined} rules
 * @param {() => number} seat the seat that the reader takes
 */
export function copies(view, rules, seat) {
  const isRace = !isDuel(view) && view.seats.length > 1;
  const option = rules?.options.find(({ name }) => name === "opponent");
  const kept = view.options.opponent === "human" ? {} : view.options;
  const level = rules && option && optionField(rules, option, kept);
  /** @type {number | undefined} */
  let at;

  function playFromHere() {
    const opponent = level?.querySelector("select")?.value;
    const seating = isDuel(view) ? { opponent, seat: ["first", "second"][seat()] } : {};
    return at && startGame({ from: view.id, at, ...seating });
  }
  const here = button(replayWords.playFromHere, playFromHere, "button primary");
  const again = button(replayWords.tryAgain, () =>
    startGame({ from: view.id, players: isRace ? 1 : null }),
  );
  return {
    // A race's position is several people's, so there is none for one person to go on from.
    buttons: [!isDuel(view) && again, !isRace && here],
    level,
    /** @param {Frame} frame */
    show(frame) {
      at = frame.view.outcome?.reason === "finished" ? undefined : frame.sequence;
      set(here, { "aria-disabled": !at });
    },
  };
}
