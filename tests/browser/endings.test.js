// What the screen says of how a game ended, and what it offers next.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import {
  figures,
  gameId,
  intoNewGame,
  link,
  press,
  pressAndConfirm,
  startFromHome,
  status,
} from "./actions.js";
import { eventually } from "./engines.js";
import { api, visit } from "./harness.js";

const duel = (game, moves) => api("init", { game, moves, opponent: "human" });
const winningCells = (page) =>
  page
    .getByRole("group")
    .locator("[aria-label*='in the winning row']")
    .evaluateAll((cells) => cells.map((each) => each.dataset.cell));

test("a winning row is marked and named, and in the replay only at the end", async (t) => {
  const { invites } = await duel("connectfour", "a b a b a b a");
  const page = await visit(t, invites[1]);
  await status(page, "The winning row is a3, a4, a5, a6.");
  assert.deepEqual(await winningCells(page), ["a3", "a4", "a5", "a6"]);
  await page.getByRole("link", { name: "Replay" }).click();
  await status(page, "Move 0 of 7");
  assert.equal(await page.getByLabel("Your side").inputValue(), "Yellow");
  assert.deepEqual(await winningCells(page), []);
  await press(page, "Last");
  assert.deepEqual(await winningCells(page), ["a3", "a4", "a5", "a6"]);
});

test("a rematch is offered to the friend, who needs no new invitation", async (t) => {
  const host = await visit(t, "/");
  await startFromHome(host, "Tic-tac-toe", "With friends");
  const friend = await visit(t, await link(host, "Link for Player 2"));
  const first = gameId(host);
  await pressAndConfirm(host, "Give up");
  await intoNewGame(host, () => press(host, "Play again"));
  await status(host, "Waiting for Player 1 to come.");
  assert.equal(await host.getByRole("button", { name: /Invite|Copy/ }).count(), 0);

  await status(friend, /You win!.*A rematch is ready/);
  assert.equal(gameId(friend), first);
  await intoNewGame(friend, () => press(friend, "Join the rematch"));
  assert.equal(gameId(friend), gameId(host));
});

test("a racer who asks for the host's next secret is taken to it, however late", async (t) => {
  const { id, invites, host_token: token } = await api("init", { secret: "12", players: 2 });
  await api("end", { id, token });
  const prepare = (page) => page.clock.install();
  const page = await visit(t, invites[0], { prepare, expectFailures: true });
  await status(page, "Ended by the host");
  assert.deepEqual(await figures(page), ["stopped", "stopped"]);
  await press(page, "Play again");
  await page.getByText("This page will take you there").waitFor();

  await page.clock.fastForward("30:00");
  await api("rematch", { id, token, secret: "34" });
  await eventually("The page goes to the rematch.", async () => {
    if (gameId(page) === id) await page.clock.fastForward("00:05");
    await setTimeout(500);
    return gameId(page) !== id;
  });
});

test("a tie names and marks its winners, whose long names are told apart", async (t) => {
  const names = "Christopher Lee,Christopher Ng,Aoi,Ren";
  const { id, tokens } = await api("init", { secret: "12", players: 4, names });
  await api("move", { id, token: tokens[3], value: "21" });
  for (const token of tokens) await api("move", { id, token, value: "12" });
  const page = await visit(t, `/play/${id}`);
  await status(page, /3 players share the win .Christopher Lee., .Christopher Ng., and .Aoi/);
  assert.deepEqual(
    await page
      .locator(".seats li")
      .evaluateAll((all) => all.map((it) => it.textContent.includes("Winner"))),
    [true, true, true, false],
  );
});

test("a finished game is saved as a transcript, and Othello as PGN too", async (t) => {
  const moves = "e6f4e3f6g5d6e7f5c5";
  const page = await visit(t, (await duel("othello", moves)).invites[0]);
  await page.getByText("Save the game").click();
  for (const [label, name, text] of [
    ["Save the transcript", /\.txt$/, RegExp(moves)],
    ["Save as PGN", /\.pgn$/, /\[Result "64-0"\]/],
  ]) {
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, label)]);
    assert.match(download.suggestedFilename(), name);
    assert.match(readFileSync(await download.path(), "utf8"), text);
  }
});

test("an entrant sees their contest, and is led back when its host ends their game", async (t) => {
  const { id, code, host_token: token } = await api("contest/new", { title: "Friday", rounds: 3 });
  const page = await visit(t, `/join/${code}`);
  await page.locator("input[autocomplete=nickname]").fill("Aoi");
  await page.keyboard.press("Enter");
  await page.locator(".lobby-status").waitFor();
  await api("contest/start", { id, token });
  await page.locator(".head", { hasText: /Friday.*Puzzle 1 of 3/ }).waitFor();

  await page.goto("/");
  await intoNewGame(page, () => page.getByRole("link", { name: /Carry on as .Aoi/ }).click());
  const game = gameId(page);
  await api("contest/close", { id, token });
  await status(page, "Ended by the host");
  await page.waitForURL(/\/join\//);
  await page.locator("main:not(.failure) h1", { hasText: "Friday" }).waitFor();

  await page.goto(`/replay/${game}#contest=${id}`);
  await page.locator(".head", { hasText: /Friday.*Aoi/ }).waitFor();
});
