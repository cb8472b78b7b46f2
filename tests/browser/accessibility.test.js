// axe-core on every kind of screen, and what axe cannot judge.

import assert from "node:assert/strict";
import { test } from "node:test";
import { cell, press } from "./actions.js";
import { api, DESKTOP, PHONE, visit, visitGame } from "./harness.js";
import { assertTidy } from "./screens.js";

async function played(query, ...values) {
  const { id } = await api("init", query);
  for (const value of values) await api("move", { id, value });
  return id;
}

const name = "W".repeat(64);
const longCode = { secret: "123456789", highlow: 1, name };
const guessing = await played(longCode, "987654321", "012345678");
const cracked = await played(longCode, "987654321", "123456789");
const othello = await played({ game: "othello", opponent: "easy", name }, "d3");
const race = await api("init", { players: 8, names: `${name},葵` });

/** Each screen's address, and what to wait for once its panels are open. */
const SCREENS = [
  [`/play/${guessing}`, ".guesses li"],
  [`/play/${cracked}`, ".ending textarea"],
  [race.invites[1], ".link"],
  [`/play/${await played({ game: "lightsout", size: 10 })}`, ".cell"],
  [`/play/${await played({ game: "tictactoe" }, "b2")}`, ".cell"],
  [`/play/${othello}`, ".cell"],
  [`/replay/${othello}?move=2`, ".transport"],
  [`/replay/${cracked}?move=2`, ".transport"],
  [`/api/share?id=${cracked}`, ".standings"],
  ["/play/no-such-game", ".failure"],
  ["/api/share?id=no-such-game", ".failure"],
  ["/", ".recent li"],
];

for (const [title, options] of [
  ["light, English, 360 px", { colorScheme: "light", locale: "en-GB", viewport: PHONE }],
  ["dark, Japanese, desktop", { colorScheme: "dark", locale: "ja-JP", viewport: DESKTOP }],
]) {
  test(`no axe finding and no sideways scrolling: ${title}`, async (t) => {
    const page = await visit(t, "/", { ...options, expectFailures: true });
    for (const [path, ready] of SCREENS) {
      await page.goto(path);
      await page.locator("main h1").waitFor();
      await page.locator("details").evaluateAll((panels) => {
        for (const panel of panels.slice(0, 4)) panel.open = true;
      });
      await page.locator(ready).first().waitFor();
      await assertTidy(page);
    }
  });
}

test("no axe finding in the dialog, which Escape closes", async (t) => {
  const page = await visitGame(t, { game: "othello" });
  await press(page, "Give up");
  await assertTidy(page);
  await page.keyboard.press("Escape");
  await page.locator("button:focus", { hasText: "Give up" }).waitFor();
});

test("pieces move only if the player has not asked for reduced motion", async (t) => {
  for (const [reducedMotion, moves] of [
    ["no-preference", true],
    ["reduce", false],
  ]) {
    const page = await visitGame(t, { game: "othello" }, { reducedMotion });
    const started = await cell(page, "d3").evaluate((each) => {
      each.click();
      return document.getAnimations().length;
    });
    assert.equal(started > 0, moves, reducedMotion);
  }
});
