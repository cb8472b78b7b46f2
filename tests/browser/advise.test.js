import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { cell, press, status } from "./actions.js";
import { api, visit } from "./harness.js";
import { assertOnScreen, assertTidy, SMALL_PHONE } from "./screens.js";

const proposal = (page) => page.locator(".proposal > div > .code").textContent();
const ready = (page) => page.locator(".mastermind:not([aria-busy])").waitFor();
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
  const page = await visit(t, "/advise?alphabet=123456&length=3&repeats=0");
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

test("it says why it proposes a guess, and heads the page with the guess that was played", async (t) => {
  const page = await visit(t, "/advise");
  await page.getByText("sorts the codes into 14 groups, of 1,440 at most").waitFor();
  await press(page, "Change the guess");
  await page.getByLabel("The guess that you played").fill("98");
  await status(page, "Which guess did you play?");
  await page.getByLabel("The guess that you played").fill("9876");
  await status(page, /Is it .9876.\?/);
  assert.equal(await page.locator(".why").textContent(), "");
});

test("errors that nobody chose go when a win is taken back", async (t) => {
  const page = await visit(t, "/advise");
  await page.locator('[name=hit][value="4"]').check();
  await answer(page, { hit: 1 });
  await page.getByText("Choose the hits and the errors.").waitFor();
});

test("other symbols keep each past guess as it was played, or ask to start again", async (t) => {
  const page = await visit(t, "/advise?clues=1234:1:1");
  const played = () => page.locator(".guesses .code").allTextContents();
  await page.getByText("Rules and colours").click();
  await page.getByLabel("Digits or colours").selectOption("123456");
  await status(page, "252 codes left");
  assert.deepEqual(await played(), ["1234"]);
  await page.getByLabel("Digits or colours").selectOption("RGBYOP");
  await page.getByRole("dialog").getByRole("button", { name: "Cancel" }).click();
  assert.deepEqual(await played(), ["1234"]);
});

test("an alphabet implies repeats, and repeats are offered when only they fit", async (t) => {
  const page = await visit(t, "/advise?alphabet=RGBYOP", { expectFailures: true });
  await status(page, "1,296 codes left");
  await page.goto(new URL("/advise?clues=0123:0:0,4567:0:0", page.url()).href);
  await page.getByText(/8888.? would fit/).waitFor();
  await assertTidy(page);
  await press(page, "Allow repeats");
  await status(page, "16 codes left");
});

test("the card shows the guesses of strategy card, in both languages", async (t) => {
  const page = await visit(t, "/card", { viewport: SMALL_PHONE });
  await assertTidy(page);
  await press(page, "日本語");
  await page.getByText("マスターマインド作戦カード").waitFor();
  for (const [place, highlow] of ["off", "on"].entries()) {
    const flags = `solve mastermind --strategy card --highlow ${highlow} --tree -`.split(" ");
    const tree = execFileSync(process.env.GAMEMASTER_BIN, flags, { stdio: "pipe" }).toString();
    const second = (side) => tree.match(new RegExp(`(?<=^  \\d \\d${side}: )\\d+`, "gm")) ?? [];
    const shown = page.locator("section").nth(place).locator("b, tbody td");
    const swept = [tree.slice(0, 4), ...["", " low", " high"].flatMap(second)];
    assert.deepEqual(await shown.allTextContents(), swept);
  }
  await assertTidy(page);
});

test("a Lights Out board is tapped in, mended and solved", async (t) => {
  const page = await visit(t, "/lights", { viewport: SMALL_PHONE, expectFailures: true });
  for (const name of ["a1", "b1"]) await cell(page, name).click();
  await press(page, "Solve");
  await status(page, "copied wrong");
  await cell(page, "a2").click();
  await page.reload();
  await press(page, "Solve");
  await status(page, /1 press will clear it.*a1/);
  assert.equal(await page.locator("[data-press]").getAttribute("data-cell"), "a1");
  await assertTidy(page);
});
