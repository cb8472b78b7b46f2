// Moves on their way: they are shown as such, made once, and outlive their page.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  cell,
  confirmed,
  gameId,
  hold,
  intoNewGame,
  notice,
  press,
  pressAndConfirm,
  status,
} from "./actions.js";
import { api, visit, visitGame } from "./harness.js";

const TWO_PRESSES = { game: "lightsout", board: "111,100,010" };

async function solution(page) {
  return (await api("hint", { id: gameId(page) })).solution;
}

/** Plays `cells` with the network cut, closes the tab, and opens the home page in another. */
async function playOfflineAndReturn(page, cells, meanwhile) {
  const context = page.context();
  await context.setOffline(true);
  for (const name of cells) await cell(page, name).click();
  await page.locator(".sending", { hasText: `Sending ${cells.length} moves` }).waitFor();
  await meanwhile();
  await page.close();
  await context.setOffline(false);
  const next = await context.newPage();
  await next.goto("/");
  return next;
}

test("a board cleared with the network cut is won once any page opens again", async (t) => {
  const page = await visitGame(t, TWO_PRESSES, { expectFailures: true });
  const [id, cells] = [gameId(page), await solution(page)];
  const next = await playOfflineAndReturn(page, cells, () => status(page, "Sending your win…"));
  await next.locator(".recent li", { hasText: "Won" }).waitFor();
  const { moves, outcome } = await api("status", { id });
  assert.deepEqual([moves, outcome.winners], [cells.length, [0]]);
});

test("kept moves that no longer fit are told of, and not played", async (t) => {
  const page = await visitGame(t, { game: "lightsout" }, { expectFailures: true });
  const id = gameId(page);
  const next = await playOfflineAndReturn(page, ["a1", "b2"], () =>
    api("move", { id, value: "e5" }),
  );
  await notice(next, "2 unsent moves in Lights Out could not be played. The game has moved on");
  assert.equal((await api("status", { id })).moves, 1);
});

test("presses still land after New game", async (t) => {
  const page = await visitGame(t, { game: "lightsout", seed: "unsent" });
  const id = gameId(page);
  const release = await hold(page, "move");
  for (const name of ["a1", "b2", "c3"]) await cell(page, name).click();
  await intoNewGame(page, () => press(page, "New game"));
  const last = page.waitForResponse(/turn=3/);
  release();
  await last;
  assert.equal((await api("status", { id })).moves, 3);
});

test("a guess on its way is shown, and typing it again costs nothing", async (t) => {
  const page = await visitGame(t, { secret: "2639" });
  const release = await hold(page, "move");
  await page.keyboard.type("1369\n");
  await status(page, "Sending the guess…");
  await page.keyboard.type("1369\n\n");
  assert.deepEqual(await page.locator(".sent .code").allTextContents(), ["1369"]);
  release();
  await confirmed(page);
  assert.equal((await api("status", { id: gameId(page) })).moves, 1);
});

test("a hung server does not pass for the CPU thinking", async (t) => {
  const page = await visitGame(t, { game: "othello" });
  const release = await hold(page, "move");
  await cell(page, "d3").click();
  await status(page, "Sending the move…");
  await notice(page, "The server is not answering");
  release();
  await status(page, /^Your move White played/);
  assert.equal(await page.locator(".notice").textContent(), "");
});

test("a give-up whose replies are lost is shown, and sent until it is answered", async (t) => {
  const page = await visitGame(t, { game: "othello" }, { expectFailures: true });
  await page.route("**/api/giveup?*", (route) => route.fetch().then(() => route.abort()));
  await pressAndConfirm(page, "Give up");
  await notice(page, "Trying again");
  await status(page, "Giving up…");
  await page.unrouteAll({ behavior: "wait" });
  await status(page, "Black gave up.");
});

test("a double tap on Play starts one game", async (t) => {
  const page = await visit(t, "/");
  let starts = 0;
  await page.route("**/api/init?*", (route) => ++starts && route.continue());
  // No content: the browser stays on this page, as it does until a slow next page comes.
  await page.route("**/play/*", (route) => route.fulfill({ status: 204 }));
  const leaving = page.waitForRequest("**/play/*");
  await page.locator("#play-mastermind").click({ noWaitAfter: true });
  await leaving;
  await page.evaluate(() => {
    for (const each of document.querySelectorAll(".card .actions button")) each.click();
    return fetch("/api/ping");
  });
  assert.equal(starts, 1);
});

test("the second half of a double tap on the winning move lands on nothing", async (t) => {
  const prepare = (page) => page.clock.install();
  const page = await visitGame(t, { secret: "2639" }, { prepare });
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await page.keyboard.type("2639");
  const box = await page.getByRole("button", { name: "Guess", exact: true }).boundingBox();
  const point = [box.x + 20, box.y + 20];
  await page.mouse.click(...point);
  // Wherever the layout has put it, it now lies under the finger.
  const again = page.getByRole("button", { name: "Play again" });
  await again.evaluate((each) =>
    Object.assign(each.style, { position: "fixed", inset: 0, zIndex: 9 }),
  );
  await page.mouse.click(...point);
  assert.equal(await again.getAttribute("aria-busy"), null);

  await page.clock.runFor(1_000);
  await intoNewGame(page, () => page.mouse.click(...point));
});
