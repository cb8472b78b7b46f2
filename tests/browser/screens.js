// What every screen of the replay, the review, the import and the adviser must meet.

import assert from "node:assert/strict";
import axe from "axe-core";

export const SMALL_PHONE = { width: 320, height: 568 };

/** Asserts that each element lies wholly on the screen, as the page stands. */
export async function assertOnScreen(page, ...selectors) {
  for (const selector of selectors) {
    const overhang = await page.locator(selector).evaluate((element) => {
      const { top, right, bottom, left } = element.getBoundingClientRect();
      return Math.max(-top, -left, right - innerWidth, bottom - innerHeight);
    });
    assert(overhang < 1, `${selector} is ${overhang} px off the screen`);
  }
}

/** Asserts that axe finds nothing, and that neither the page nor a list in it scrolls sideways. */
export async function assertTidy(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ preload: false }));
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    [],
  );
  const tooWide = await page
    .locator("html, .review, .guesses li")
    .evaluateAll((all) =>
      all
        .filter((each) => each.scrollWidth > each.clientWidth)
        .map((each) => each.outerHTML.slice(0, 80)),
    );
  assert.deepEqual(tooWide, []);
}
