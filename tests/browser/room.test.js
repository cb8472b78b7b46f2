// A gathering: clocks, rematches, a race's host, and links for other devices.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  cell,
  confirmed,
  figures,
  gameId,
  guess,
  intoNewGame,
  link,
  press,
  pressAndConfirm,
  startFromHome,
  status,
} from "./actions.js";
import { api, startServer, visit } from "./harness.js";

test("a clock chosen on the home page shows the server's time, whatever the device's", async (t) => {
  const prepare = (page) => page.clock.install({ time: Date.now() + 86_400_000 });
  const page = await visit(t, "/", { prepare });
  await startFromHome(page, "Tic-tac-toe", "With friends", { "Time for a move": "3600" });
  await page.getByRole("timer").getByText("1:00:00").waitFor();
  await visit(t, await link(page, "Link for Player 2"));
  await cell(page, "a1").click();
  await page.getByRole("timer").getByText(/^59:/).waitFor();
});

test("a seat that runs out of time loses, with nobody touching a page", async (t) => {
  const options = { game: "tictactoe", opponent: "human", move_time: 1 };
  const { id, tokens, invites } = await api("init", options);
  await api("status", { id, token: tokens[1] });
  const page = await visit(t, invites[0]);
  await cell(page, "a1").click();
  await status(page, /You win!.*O ran out of time/);
});

test("Play again leads both friends and a watcher to one game, under their own names", async (t) => {
  const { id, invites } = await api("init", { game: "tictactoe", opponent: "human" });
  const pages = [];
  for (const path of [...invites, `/play/${id}`]) pages.push(await visit(t, path));
  const [first, second, watcher] = pages;
  await first.getByLabel("Your name").fill("葵");
  await cell(first, "a1").click();
  await second.locator(".seats", { hasText: "葵" }).waitFor();
  await pressAndConfirm(second, "Give up");
  await status(first, "You win!");

  await press(second, "Play again");
  await status(second, /Your move.*You play X/);
  await press(first, "Join the rematch");
  await press(watcher, "Next game");
  await status(first, "You play O.");
  await status(watcher, "Player 1 to move");
  await watcher.locator(".seats li:last-child", { hasText: "葵" }).waitFor();
  const { rematch } = await api("status", { id });
  assert.deepEqual(pages.map(gameId), [rematch, rematch, rematch]);

  await first.goto(invites[0]);
  await intoNewGame(first, () => press(first, "Join the rematch"));
  assert.equal(gameId(first), rematch);
});

test("a host sees how far each racer is, ends the race, and sets the next secret", async (t) => {
  // The page learns from a refusal that the rematch needs a secret.
  const host = await visit(t, "/", { expectFailures: true });
  await startFromHome(host, "Mastermind", "With friends", { secret: "042", Friends: "Aoi, Ren" });
  const racer = await visit(t, await link(host, /Link for .Aoi/));
  await guess(racer, "042");
  await host.locator(".seats", { hasText: "✓ 1" }).waitFor();
  await pressAndConfirm(host, "End the race");
  await status(racer, "You win!");
  assert.deepEqual(await figures(host), ["✓ 1", "stopped"]);

  await press(host, "Play again");
  await host.getByRole("dialog").getByLabel("The code").fill("713");
  await intoNewGame(host, () => host.keyboard.press("Enter"));
  await status(host, "You are the host");
  await host.locator(".seats", { hasText: /Aoi.*Ren/ }).waitFor();
  await press(racer, "Join the rematch");
  await status(racer, "Guess 1");
  await guess(racer, "713");
  await status(racer, "Waiting for the others");
});

test("a racer who started the race can end it too", async (t) => {
  const page = await visit(t, "/");
  await startFromHome(page, "Mastermind", "With friends");
  await confirmed(page);
  await pressAndConfirm(page, "End the race");
  await status(page, "Ended by the host");
});

test("invitations carry the server's public address, or say that it has none", async (t) => {
  const warning = "These links open only on this computer";
  const page = await visit(t, "/");
  await startFromHome(page, "Othello", "With friends");
  await page.getByText(warning).waitFor();

  // Only named in links, and never asked for.
  const server = await startServer("--public-url", "https://games.example");
  t.after(server.stop);
  await page.goto(server.origin);
  await startFromHome(page, "Othello", "With friends");
  const invitation = await link(page, "Link for Player 2");
  assert.match(invitation, /^https:\/\/games\.example\/play\/.*#token=/);
  assert.equal(await page.getByText(warning).count(), 0);

  await press(page, "QR code: Link for Player 2");
  const shown = await page.getByRole("img", { name: "QR code" }).evaluate(async (image) => {
    await image.decode();
    return new URL(image.src).searchParams.get("text");
  });
  assert.equal(shown, invitation);
});
