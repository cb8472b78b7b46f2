import assert from "node:assert/strict";
import { test } from "node:test";
import { press, status } from "./actions.js";
import { api, visit } from "./harness.js";
import { assertOnScreen, assertTidy, SMALL_PHONE } from "./screens.js";

const proposal = (page) => page.locator(".proposal > div > .code").textContent();
const ready = (page) => page.locator(".mastermind:not([inert])").waitFor();
const suspects = (page) => page.locator("[data-contradicted] .number").allTextContents();

async function answer(page, { hit, error, highlow }, button = "Answer") {
  for (const [name, value] of Object.entries({ hit, error, highlow })) {
    if (value !== undefined && value !== "equal") {
      await page.locator(`[name=${name}][value="${value}"]`).check();
    }
  }
  await press(page, button);
  await ready(page);
}

/** Answers each guess as a game with that secret does, and returns the last guess. */
async function playOut(page, options, inDigits = (code) => code) {
  const { id } = await api("init", options);
  for (;;) {
    await ready(page);
    const guess = await proposal(page);
    const { histories, outcome } = await api("move", { id, value: inDigits(guess) });
    await answer(page, histories.at(-1));
    if (outcome) return guess;
  }
}

test("it guesses a number, with high and low, and stores nothing", async (t) => {
  const page = await visit(t, "/advise", { viewport: SMALL_PHONE });
  await status(page, "5,040 codes left");
  await assertOnScreen(page, ".status", ".desk");
  await page.getByText("Rules and colours").click();
  await page.getByLabel("Tell high or low").check();
  assert.equal(await playOut(page, { secret: "2639", highlow: 1 }), "2639");
  await status(page, /Cracked in \d guesses/);
  await assertTidy(page);
  assert.deepEqual(await page.evaluate(() => Object.keys(localStorage)), []);
});

test("it plays a boxed game in its colours, in Japanese too", async (t) => {
  const page = await visit(t, "/advise");
  await page.getByText("Rules and colours").click();
  await page.getByLabel("Digits or colours").selectOption("RGBYOP");
  await status(page, "1,296 codes left");
  const inDigits = (code) => code.replace(/./g, (colour) => "RGBYOP".indexOf(colour));
  assert.equal(await playOut(page, { secret: "5502", symbols: 6, repeats: 1 }, inDigits), "PPRB");
  await press(page, "日本語");
  await status(page, /回で正解.*PPRB/);
});

test("it takes a guess of the player's own, and lists the last few codes", async (t) => {
  const page = await visit(t, "/advise?alphabet=123456&length=3");
  await press(page, "Change the guess");
  await page.getByLabel("The guess that you played").fill("107");
  await answer(page, { hit: 1, error: 2 });
  await page.getByText("Use only 1 2 3 4 5 6.").waitFor();
  await page.getByLabel("The guess that you played").fill("１ ２ ３");
  await answer(page, { hit: 1, error: 2 });
  await status(page, "3 codes left");
  const codes = await page.locator(".remaining .code").allTextContents();
  assert.deepEqual(codes.sort(), ["132", "213", "321"]);
  await assertTidy(page);
});

test("when no code fits, the answers in doubt are marked, and an early one is mended", async (t) => {
  // The secret is 2639, so the first answer should have been 1 and 1.
  const page = await visit(t, "/advise?clues=1234:3:0,5678:1:0", { expectFailures: true });
  await press(page, "Change the guess");
  await page.getByLabel("The guess that you played").fill("2630");
  await page.locator("[name=hit]").first().focus();
  await page.keyboard.type("30\n");
  await status(page, /No code fits.*Answer 1 or 3 may be mistyped/);
  assert.deepEqual(await suspects(page), ["1", "3"]);
  await assertTidy(page);

  await page.reload();
  await page.getByRole("button", { name: "Mend answer 1" }).click();
  await answer(page, { hit: 1, error: 1 }, "Save");
  await status(page, "2 codes left");
  assert.deepEqual((await page.locator(".remaining .code").allTextContents()).sort(), [
    "2639",
    "4630",
  ]);
  assert.deepEqual(await suspects(page), []);

  await answer(page, { hit: 3, error: 1 });
  await status(page, "Answer 4 may be mistyped");
  await page.getByRole("button", { name: "Mend answer 4" }).click();
  await press(page, "Remove");
  await status(page, "2 codes left");
});
