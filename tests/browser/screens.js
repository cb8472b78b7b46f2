// What every screen must meet.

import assert from "node:assert/strict";
import axe from "axe-core";

export const SMALL_PHONE = { width: 320, height: 568 };

/** Asserts that each element lies wholly on the screen, as the page stands. */
export async function assertOnScreen(page, ...selectors) {
  for (const selector of selectors) {
    const overhang = await page
      .locator(selector)
      .first()
      .evaluate((element) => {
        const { top, right, bottom, left } = element.getBoundingClientRect();
        return Math.max(-top, -left, right - innerWidth, bottom - innerHeight);
      });
    assert(overhang < 1, `${selector} is ${overhang} px off the screen`);
  }
}

/** Asserts that axe finds nothing, that nothing scrolls sideways, and that iOS zooms on no field. */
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
  const tooSmall = await page
    .locator("input:not([type]), select, textarea")
    .evaluateAll((fields) =>
      fields
        .filter((each) => Number.parseFloat(getComputedStyle(each).fontSize) < 16)
        .map((each) => each.outerHTML),
    );
  assert.deepEqual(tooSmall, []);
}
