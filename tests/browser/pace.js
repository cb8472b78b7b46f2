// The app drops a tap that follows another at the same spot, if a new control has come under it.
// A test is quicker than any person, so a locator's taps wait as long as a person's would.
// `page.mouse` and `page.touchscreen` never wait, and can make a double tap.

import { setTimeout } from "node:timers/promises";

const NEAR_PX = 36;
export const PAUSE_MS = 550;

const lastTaps = new WeakMap();
let isPaced = false;

const paced = (tap) =>
  async function (options) {
    await this.scrollIntoViewIfNeeded();
    const { x, y, width, height } = (await this.boundingBox()) ?? {};
    const spot = { x: x + width / 2, y: y + height / 2 };
    const last = lastTaps.get(this.page());
    if (last && Math.hypot(spot.x - last.x, spot.y - last.y) < NEAR_PX) {
      await setTimeout(Math.max(last.at + PAUSE_MS - Date.now(), 0));
    }
    await tap.call(this, options);
    lastTaps.set(this.page(), { ...spot, at: Date.now() });
  };

/** Paces every locator, of this page and of all others. */
export function paceTaps(page) {
  if (isPaced) return;
  isPaced = true;
  const locators = Object.getPrototypeOf(page.locator("main"));
  for (const name of ["click", "tap"]) locators[name] = paced(locators[name]);
}
