// Who has come, whose time runs, and how soon a page hears of it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { cell, confirmed, gameId, link, startFromHome, status } from "./actions.js";
import { api, startServer, visit, visitGame } from "./harness.js";

const seat = (page, index, text) =>
  page.locator(".seats li").nth(index).filter({ hasText: text }).waitFor();

test("the clock waits for a friend, whom the host sees come, by name", async (t) => {
  const host = await visit(t, "/");
  const options = { "Time for all": "600", "Added after": "30" };
  await startFromHome(host, "Tic-tac-toe", "With friends", options);
  await status(host, "The clock waits for Player 2 to come.");
  await seat(host, 1, "not here yet");
  await cell(host, "b2").click();
  await status(host, "X played b2. The clock waits for Player 2");
  assert.equal(await host.getByRole("timer").textContent(), "10:00");

  const friend = await visit(t, await link(host, "Link for Player 2"));
  await friend.getByLabel("Your name").fill("Ren");
  await friend.keyboard.press("Enter");
  await seat(host, 1, /Ren.*9:5\d/);
  await cell(friend, "a1").click();
  await seat(host, 1, /10:[0-2]\d/);
  await friend.locator(".clock[data-state=other]").waitFor();

  const { id, invites } = await api("init", { players: 2 });
  const prepare = (page) => page.addInitScript(`localStorage["gamemaster.name"] = '"Mei"'`);
  await seat(await visit(t, invites[1], { prepare }), 1, "Mei");
  assert.equal((await api("status", { id })).seats[1].name, "Mei");
});

test("a clock for one says why it stands still, and then runs out", async (t) => {
  const page = await visitGame(t, { game: "lightsout", move_time: 1 });
  await status(page, "The clock starts with your first move.");
  await cell(page, "a1").click();
  await status(page, "Time is up");
});

test("whoever chooses to move second does so against a friend", async (t) => {
  const page = await visit(t, "/");
  await page.getByLabel("Your name").fill("Aoi");
  await startFromHome(page, "Othello", "With friends", { "You move": "second", Friends: "Ren" });
  await status(page, /Ren. to move You play White/);
  const { seats } = await api("status", { id: gameId(page) });
  assert.deepEqual(
    seats.map(({ name, present }) => [name, present]),
    [
      ["Ren", false],
      ["Aoi", true],
    ],
  );
});

test("where the host allows it, one waiting request brings a rival's move", async (t) => {
  const { id, tokens, invites } = await api("init", { game: "tictactoe", opponent: "human" });
  await api("status", { id, token: tokens[0] });
  let waiting;
  const prepare = (page) => {
    waiting = page.waitForRequest(/wait=/);
  };
  const page = await visit(t, invites[1], { prepare });
  const request = await waiting;
  await api("move", { id, token: tokens[0], value: "b2" });
  assert.equal((await (await request.response()).json()).moves, 1);
  await status(page, "Your move");
});

test("elsewhere a game with a clock is read every second, however long it is quiet", async (t) => {
  const server = await startServer("--max-wait", "0");
  t.after(server.stop);
  const options = { game: "tictactoe", opponent: "human", move_time: 10 };
  const { id, tokens, invites } = await server.api("init", options);
  const page = await visit(t, invites[1].replace(/^\//, `${server.origin}/`), {
    prepare: (each) => each.clock.install(),
  });
  await page.waitForResponse(/wait=/);
  await page.evaluate(
    (view) => {
      window.polls = 0;
      window.fetch = async () => ({ status: 200, json: async () => ++window.polls && view });
    },
    await server.api("status", { id, token: tokens[1] }),
  );
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await page.evaluate("document.dispatchEvent(new Event('visibilitychange')); polls = 0");
  await page.clock.runFor(30_000);
  const polls = await page.evaluate("polls");
  assert(polls >= 29 && polls <= 32, `${polls} polls in 30 s`);
  await page.close();
});

test("a gateway's refusal loses no move, and does not stop the looking", async (t) => {
  const { id, tokens, invites } = await api("init", { game: "tictactoe", opponent: "human" });
  const page = await visit(t, invites[0], { expectFailures: true });
  for (const route of ["move", "status"]) {
    const refuse = (each) => each.fulfill({ status: 403, json: { message: "Forbidden" } });
    await page.route(`**/api/${route}?*`, refuse, { times: 1 });
  }
  await cell(page, "b2").click();
  await confirmed(page);
  await api("move", { id, token: tokens[1], value: "a1" });
  await status(page, "Your move O played a1");
});
