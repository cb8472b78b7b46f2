// Several browsers in one game.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  BEFORE_A_PASS,
  cell,
  figures,
  guess,
  link,
  openCells,
  press,
  shownBoard,
  startFromHome,
  status,
} from "./actions.js";
import { api, visit } from "./harness.js";

test("two browsers play tic-tac-toe while a third watches", async (t) => {
  const host = await visit(t, "/", { permissions: ["clipboard-read", "clipboard-write"] });
  await host.getByLabel("Your name").fill("Aoi");
  await startFromHome(host, "Tic-tac-toe", "With friends", { Friends: "蓮" });
  await host.getByRole("button", { name: /Copy: Link for .蓮/ }).click();
  await host.getByText("Link copied.").waitFor();
  const guest = await visit(t, await host.evaluate(() => navigator.clipboard.readText()));
  const watcher = await visit(t, await link(host, "Link to watch"));

  await status(guest, /Aoi. to move/);
  assert.deepEqual([await openCells(guest), await openCells(watcher)], [[], []]);
  for (const [index, name] of ["a1", "a2", "b1", "b2", "c1"].entries()) {
    const mover = index % 2 ? guest : host;
    await status(mover, "Your move");
    await cell(mover, name).click();
  }
  await status(host, "You win!");
  await status(guest, /Aoi. wins/);
  await status(watcher, /Aoi. wins/);
  assert.deepEqual(await shownBoard(watcher), ["XXX", "OO.", "..."]);
});

test("a pass is shown to both sides of Othello, and in its replay", async (t) => {
  const { id, tokens, invites } = await api("init", { game: "othello", opponent: "human" });
  for (const [index, value] of BEFORE_A_PASS.slice(0, -1).entries()) {
    await api("move", { id, value, token: tokens[index % 2] });
  }
  const [black, white] = [await visit(t, invites[0]), await visit(t, invites[1])];
  await cell(white, BEFORE_A_PASS.at(-1)).click();
  await status(white, /Your move.*Black had no move and passed/);
  await status(black, /Player 2 to move.*Black had no move and passed/);
  await black.getByRole("link", { name: "Replay" }).click();
  await press(black, "Last");
  await status(black, /Move 8 of 8.*Black had no move and passed/);
});

test("one person sets a secret, and two race for it unseen by each other", async (t) => {
  const master = await visit(t, "/");
  await startFromHome(master, "Mastermind", "With friends", { secret: "０４２" });
  const first = await visit(t, await link(master, "Link for Player 1"));
  const second = await visit(t, await link(master, "Link for Player 2"));
  const watcher = await visit(t, await link(master, "Link to watch"));

  await guess(first, "123");
  await guess(first, "042");
  await status(first, "Waiting for the others");
  await second.locator(".seats", { hasText: "✓ 2" }).waitFor();
  await watcher.locator(".unseen").nth(1).waitFor();
  await master.locator(".guesses .code", { hasText: "123" }).waitFor();
  assert.equal(await second.locator(".guesses li").count(), 0);
  assert.equal(await watcher.locator(".guesses [data-digit]").count(), 0);

  await guess(second, "042");
  await status(second, "You win!");
  await status(master, "Player 2 wins");
  assert.deepEqual(await figures(master), ["✓ 2", "✓ 1"]);
  assert.deepEqual(await master.locator(".guesses .code").allTextContents(), ["123", "042", "042"]);
});

test("whoever sets a secret for one friend watches the guesses come in", async (t) => {
  const master = await visit(t, "/");
  await startFromHome(master, "Mastermind", "With friends", { secret: "71", Friends: "Ren" });
  const friend = await visit(t, await link(master, /Link for .Ren/));
  await guess(friend, "17");
  await status(master, /You are the host.*17: 0 hits, 2 errors/);
  assert.equal(await master.getByLabel("Your guess").isVisible(), false);
});

test("polls slow down while nothing happens, and stop in a hidden tab", async (t) => {
  const { id, tokens, invites } = await api("init", { game: "tictactoe", opponent: "human" });
  const page = await visit(t, invites[1], { prepare: (each) => each.clock.install() });
  await page.clock.pauseAt(Date.now() + 3_600_000);
  // Answered inside the page, so that only the stopped clock decides when a poll is due.
  await page.evaluate(
    (view) => {
      window.polls = 0;
      window.realFetch = fetch;
      window.fetch = async () => ({ status: 200, json: async () => ++window.polls && view });
    },
    await api("status", { id, token: tokens[1] }),
  );
  const pollsInAMinute = async () => {
    const before = await page.evaluate("polls");
    await page.clock.runFor(60_000);
    return (await page.evaluate("polls")) - before;
  };
  const setHidden = (value) =>
    page.evaluate((hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);

  await setHidden(false);
  const polls = await pollsInAMinute();
  assert(polls >= 5 && polls <= 7, `${polls} polls in a minute, after an idle hour`);
  await setHidden(true);
  assert.equal(await pollsInAMinute(), 0);
  await page.evaluate("void (window.fetch = realFetch)");
  await api("move", { id, token: tokens[0], value: "b2" });
  await setHidden(false);
  await status(page, /Your move.*X played b2/);
});

test("invitations survive a browser that refuses storage", async (t) => {
  const refuse = () => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Access is denied.", "SecurityError");
        },
      });
    }
  };
  const host = await visit(t, "/", { prepare: (page) => page.addInitScript(refuse) });
  await startFromHome(host, "Othello", "With friends");
  await host.goto(await link(host, "Link for Player 2"));
  await status(host, "You play White.");
});
