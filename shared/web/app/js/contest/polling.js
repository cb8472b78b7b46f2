import { pause } from "../lib/dom.js";

/**
 * Runs `step` until it says that it is finished. A hidden tab asks for nothing, so no game's clock
 * starts while its player is away.
 * @param {() => Promise<number | null>} step gives the milliseconds to wait, or null to stop
 */
export async function repeat(step) {
  for (;;) {
    if (document.hidden) {
      await new Promise((shown) =>
        document.addEventListener("visibilitychange", shown, { once: true }),
      );
    }
    const wait = await step();
    if (wait === null) return;
    // The random part keeps a whole classroom from asking in the same instant.
    await pause(wait * (0.75 + Math.random() / 2));
  }
}
