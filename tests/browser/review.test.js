import assert from "node:assert/strict";
import { test } from "node:test";
import { cell, gameId, intoNewGame, press, shownBoard, status } from "./actions.js";
import { api, DESKTOP, visit } from "./harness.js";
import { assertOnScreen, assertTidy, SMALL_PHONE } from "./screens.js";

/** The shortest game of Othello: White is wiped out. */
const WIPE_OUT = "e6f4e3f6g5d6e7f5c5";

const duel = (game, moves, more) => api("init", { game, moves, opponent: "human", ...more });
const verdict = (page) => page.locator(".verdict").textContent();
const row = (page, index) => page.locator(".review tbody tr").nth(index);
const column = (page, number) => page.locator(`.review td:nth-child(${number})`).allTextContents();
const marked = (page, kind) => page.locator(`.cell:has(.mark.${kind})`).getAttribute("data-cell");

async function puzzle(options, ...moves) {
  const { id } = await api("init", options);
  for (const value of moves) await api("move", { id, value });
  return id;
}

test("a review opens where the game turned, and plays on from there", async (t) => {
  const { id } = await duel("tictactoe", "b2 b1 a1 c3 a3 a2 c1");
  const { best } = (await api("review", { id })).review[1];
  const page = await visit(t, `/replay/${id}?review&seat=1`);
  assert.equal(
    await verdict(page),
    `The game turned at move 2: O played b1 where ${best} was better, and that cost the draw.`,
  );
  assert.deepEqual(await shownBoard(page), ["...", ".X.", "..."]);
  assert.deepEqual([await marked(page, "played"), await marked(page, "better")], ["b1", best]);
  assert.deepEqual(await column(page, 5), ["Draw", ...Array(6).fill("Loss")]);

  await row(page, 3).click();
  await status(page, "Before move 4");
  await page.getByLabel("CPU").selectOption("easy");
  await intoNewGame(page, () => press(page, "Play from here"));
  assert.deepEqual(await shownBoard(page), ["XO.", ".X.", "..."]);
  const copy = await api("status", { id: gameId(page) });
  assert.deepEqual([copy.seat, copy.seats[0].name], [1, "easy"]);
  await cell(page, "c3").click();

  await page.goBack();
  await status(page, "Before move 4");
  assert.equal(await page.getByLabel("Your side").inputValue(), "O");
});

test("Othello's scores keep one side's sign, and a blunder stands out", async (t) => {
  const { id } = await duel("othello", WIPE_OUT);
  const { review, worst } = await api("review", { id });
  const page = await visit(t, `/replay/${id}`, { viewport: DESKTOP });
  assert.equal(await page.getByRole("textbox", { name: "Transcript" }).inputValue(), WIPE_OUT);
  await page.getByRole("link", { name: "Review the moves" }).click();
  await page.getByLabel("Your side").selectOption("White");
  const { value, best, loss } = review[worst[1]];
  assert.match(
    await verdict(page),
    RegExp(`${value} where ${best} was better.*about ${loss} discs`),
  );
  const scores = (await column(page, 5)).map((text) => +text.replace("≈", "").replace("−", "-"));
  assert.deepEqual(
    scores,
    review.map(({ seat, after }) => (seat ? after : 0 - after)),
  );
  assert.equal(await row(page, worst[1]).getAttribute("data-grade"), "blunder");
  assert.match(await page.locator("path.estimate").getAttribute("d"), /^M0 /);

  const plot = page.locator(".plot");
  const { width } = await plot.boundingBox();
  await plot.click({ position: { x: (width * 3) / 9, y: 20 } });
  await status(page, "Before move 4");
  assert.deepEqual(await shownBoard(page), (await duel("othello", WIPE_OUT.slice(0, 6))).board);
  await press(page, "Last");
  assert(await page.getByRole("button", { name: "Play from here" }).isDisabled());
  await assertTidy(page);
});

test("Mastermind's review tells skill from luck, and deals the puzzle again", async (t) => {
  const id = await puzzle({ secret: "2639" }, "1369", "1369", "2639");
  const { best, expected } = (await api("review", { id })).review[1];
  const page = await visit(t, `/replay/${id}?review`);
  assert.match(await verdict(page), RegExp(`Guess 2 .*1369 instead of ${best} cost 1.00`));
  await status(page, `${best} needs ${expected.toFixed(2)}.`);
  assert.deepEqual(await page.locator(".compared .code").allTextContents(), ["1369", best]);
  const summary = await page.locator(".summary").first().textContent();
  const [average, skill, luck] = summary.match(/\d\.\d\d/g).map(Number);
  assert.match(summary, /luck saved/);
  await assertOnScreen(page, ".compared.better");
  assert((await row(page, 1).boundingBox()).height < 50, "a row is a line or two high");
  assert(Math.abs(average + skill - luck - 3) < 0.02, summary);

  await intoNewGame(page, () => press(page, "Try this puzzle again"));
  const again = await api("move", { id: gameId(page), value: "2639" });
  assert.deepEqual([again.moves, again.outcome.winners], [1, [0]]);
});

test("every game with a board marks the move that was played", async (t) => {
  const page = await visit(t, "/");
  const { games } = await api("rules", {});
  for (const { name } of games.filter(({ table }) => table !== "race")) {
    const { id, legal, board } = await api("init", { game: name, seed: "review" });
    await api("move", { id, value: legal[1] });
    await api("giveup", { id });
    const { boards } = await api("events", { id, boards: 1 });
    await page.goto(`/replay/${id}?review&move=0`);
    const spot = await marked(page, "played, .mark.best");
    const index = (spot.slice(1) - 1) * (board[0].length + 1) + spot.charCodeAt(0) - 97;
    assert.notEqual(boards[1][index], boards[0][index], `${name}: ${spot} did not change`);
  }
});

test("on a small phone, in Japanese, long names and codes push nothing out", async (t) => {
  const names = `${"W".repeat(64)},${"葵".repeat(64)}`;
  const race = await api("init", {
    secret: "012345678",
    symbols: 9,
    highlow: 1,
    players: 2,
    names,
  });
  for (const token of race.tokens) {
    for (const value of ["876543210", "876543210", "012345678"]) {
      await api("guess", { id: race.id, value, token });
    }
  }
  const page = await visit(t, "/?lang=ja", { viewport: SMALL_PHONE });
  for (const { id } of [race, await duel("othello", WIPE_OUT, { names })]) {
    await page.goto(`/replay/${id}?review&seat=1`);
    assert.match(await verdict(page), /(回|手)目/);
    await assertOnScreen(page, ".verdict", ".stage", ".graph", ".transport");
    await assertTidy(page);
    await page.getByRole("button", { name: "新しいゲーム" }).scrollIntoViewIfNeeded();
    await row(page, 2).click();
    await assertOnScreen(page, ".status", ".stage");
  }
});

test("a review opens at the move that lost, and calls it a turn only if it lasted", async (t) => {
  const { id } = await duel("othello", WIPE_OUT);
  const real = await api("review", { id });
  const page = await visit(t, "/");
  // Black's lead before the first move, and after each. White loses.
  for (const [leads, estimated, expected] of [
    [[0, 0, -30, -30, -2, -2, 2, 2, 40, 40], false, /^The game turned at move 6: White/],
    [[0, 0, 8, -4, 6, 6, 6, 6, 6, 6], false, /^The game turned at move 4: White/],
    [[0, 0, 1, 1, 1, 1, 30, 30, 30, 30], true, /^White lost most at move 6/],
    [[0, 0, 8, 0, 0, 3, 9, 9, 9, 9], true, /^White fell behind at move 2/],
  ]) {
    const review = real.review.map((row, index) => {
      const [before, after] = leads
        .slice(index, index + 2)
        .map((lead) => (row.seat ? 0 - lead : lead));
      return { ...row, before, after, loss: Math.max(before - after, 0), estimated };
    });
    const mostLost = (seat) =>
      review.indexOf(review.filter((row) => row.seat === seat).sort((a, b) => b.loss - a.loss)[0]);
    const json = { ...real, review, worst: [0, 1].map(mostLost) };
    await page.route("**/api/review?*", (route) => route.fulfill({ json }));
    await page.goto(`/replay/${id}?review&seat=1`);
    assert.match(await verdict(page), expected);
    await status(page, `Before move ${/move (\d)/.exec(expected.source)[1]}`);
  }
});

test("a race's replay names each guesser, and its review shows only their guesses", async (t) => {
  const { id, tokens } = await api("init", { secret: "12", players: 2, names: "Aoi,Ren" });
  for (const [seat, value] of [
    [0, "34"],
    [1, "56"],
    [0, "12"],
    [1, "12"],
  ]) {
    await api("guess", { id, value, token: tokens[seat] });
  }
  const page = await visit(t, `/replay/${id}?move=2`);
  await status(page, /Ren.: 56: 0 hits/);
  await page.goto(`/replay/${id}?review&move=2`);
  await status(page, /Before guess 2 .Aoi/);
  assert.deepEqual(await page.locator(".guesses .code").allTextContents(), ["34"]);
});
