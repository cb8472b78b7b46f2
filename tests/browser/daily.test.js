// The daily puzzle, and the list of this browser's games.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  gameId,
  guess,
  intoNewGame,
  link,
  press,
  pressAndConfirm,
  shownBoard,
  status,
} from "./actions.js";
import { api, origin, visit } from "./harness.js";
import { assertOnScreen } from "./screens.js";

const dailyState = (page, game, text) =>
  page.locator(`.daily [data-game=${game}] small`, { hasText: text }).first().waitFor();

/** Runs in the page: adds `count` copies of a game, each with this result. */
function playMore([id, count, result]) {
  const key = Object.keys(localStorage).find((each) => each.includes(`game.${id}`));
  const game = { ...JSON.parse(localStorage[key]), daily: undefined, result };
  for (let n = 0; n < count; n++) {
    localStorage[`gamemaster.game.copy${n}.`] = JSON.stringify({
      ...game,
      id: `copy${n}`,
      path: `/play/copy${n}`,
    });
  }
}

test("the daily puzzle follows the player's calendar date, and is resumed", async (t) => {
  const dailyIn = async (timezoneId) => {
    const prepare = (page) => page.clock.setSystemTime("2026-03-09T16:00:00Z");
    const page = await visit(t, "/", { timezoneId, prepare });
    await intoNewGame(page, () => press(page, "Lights Out"));
    return page;
  };
  const dealt = async (date) =>
    (await api("init", { game: "lightsout", seed: `daily-${date}` })).board;
  const [london, tokyo] = [await dailyIn("Europe/London"), await dailyIn("Asia/Tokyo")];
  assert.deepEqual(await shownBoard(london), await dealt("2026-03-09"));
  assert.deepEqual(await shownBoard(tokyo), await dealt("2026-03-10"));

  const id = gameId(tokyo);
  await tokyo.goto("/");
  await intoNewGame(tokyo, () => press(tokyo, "Lights Out"));
  assert.equal(gameId(tokyo), id);
});

test("an open home page follows other tabs and the date, and outlasts 40 other games", async (t) => {
  const prepare = (page) => page.clock.install({ time: "2026-03-09T12:00:00Z" });
  const home = await visit(t, "/", { timezoneId: "UTC", prepare });
  await dailyState(home, "mastermind", "New");
  const tab = await home.context().newPage();
  await tab.goto("/");
  await intoNewGame(tab, () => press(tab, "Mastermind"));
  await dailyState(home, "mastermind", "Begun");
  await pressAndConfirm(tab, "Give up");
  await dailyState(home, "mastermind", "Given up");

  const id = gameId(tab);
  await tab.evaluate(playMore, [id, 40, "won"]);
  await intoNewGame(tab, () => press(tab, "Play again"));
  await tab.goto("/");
  await intoNewGame(tab, () => press(tab, "Mastermind"));
  assert.equal(gameId(tab), id);

  await home.clock.fastForward("13:00:00");
  await home.getByText("March 10, 2026").waitFor();
  await dailyState(home, "mastermind", "New");
});

test("a shared daily shows its shape and no answer, and offers that day's puzzle", async (t) => {
  const seed = "daily-2026-03-09";
  const { value: secret } = await api("giveup", { id: (await api("init", { seed })).id });
  const { id } = await api("init", { seed });
  await api("move", { id, value: [...secret].reverse().join("") });
  await api("move", { id, value: secret });
  const sharer = await visit(t, `/play/${id}`);
  await sharer.getByText("Share the result").click();
  assert.deepEqual((await link(sharer, "Text for a chat")).split("\n"), [
    "Daily Mastermind 2026-03-09 · Cracked in 2 guesses",
    "🟨🟨🟨🟨",
    "🟩🟩🟩🟩",
    `${origin}/?game=mastermind&daily=2026-03-09&lang=en`,
  ]);

  const reader = await visit(t, await link(sharer, "Link to share"));
  assert(!(await reader.locator("main").innerText()).includes(secret));
  await reader.getByRole("link", { name: "Play this puzzle" }).click();
  await reader.locator(".daily .button:focus").waitFor();
  await intoNewGame(reader, () => reader.keyboard.press("Enter"));
  await guess(reader, secret);
  await status(reader, "Cracked in 1 guess!");
});

test("a date that does not exist is not offered", async (t) => {
  const page = await visit(t, "/?game=mastermind&daily=2026-02-31");
  assert.equal(await page.locator(".daily").count(), 1);
});

test("every unfinished game is listed, and one that is not found keeps its links", async (t) => {
  const page = await visit(t, "/", { expectFailures: true });
  const card = page.getByRole("form", { name: "Othello" });
  await intoNewGame(page, () => card.getByRole("button", { name: "With friends" }).click());
  const [address, invitation] = [page.url(), await link(page, "Link for Player 2")];
  await page.evaluate(playMore, [gameId(page), 40, "playing"]);
  const json = { status: false, code: "not_found", error: "Not found." };
  await page.route("**/api/status?*", (route) => route.fulfill({ status: 404, json }));
  await page.goto("/");
  await page.getByText("39 more").click();
  await page.locator(".recent li", { hasText: "Expired" }).nth(7).waitFor();
  assert.equal(await page.getByRole("link", { name: "Resume" }).count(), 33);

  await page.goto(address);
  await page.getByRole("heading", { name: "This game has expired" }).waitFor();
  await page.unrouteAll();
  await press(page, "Try again");
  assert.equal(await link(page, "Link for Player 2"), invitation);
});

test("recent games come first, are only those played, keep up, and can be removed", async (t) => {
  const friends = await api("init", { secret: "12" });
  await api("move", { id: friends.id, value: "12" });
  const [own, untouched] = [await api("init", { secret: "34" }), await api("init", {})];
  const page = await visit(t, `/play/${untouched.id}`);
  for (const { id } of [friends, own]) {
    await page.goto(`/play/${id}`);
    await page.locator(".stage").waitFor();
  }
  await guess(page, "43");
  await page.goto("/");
  await page.locator(".recent li", { hasText: "In play" }).waitFor();
  await assertOnScreen(page, ".recent");

  await api("move", { id: own.id, value: "34" });
  await page.reload();
  await page.locator(".recent li", { hasText: "Won" }).waitFor();
  const states = async () =>
    (await page.locator(".recent li p").allTextContents()).map((text) => text.split(" ")[0]);
  assert.deepEqual(await states(), ["Won", "Over"]);
  await page.getByRole("button", { name: /^Remove.*Won/ }).click();
  assert.deepEqual(await states(), ["Over"]);
});

test("the games and unsent moves that the second release kept are taken over", async (t) => {
  const { id, kind, expires_at: expiresAt } = await api("init", { game: "lightsout" });
  const path = `/play/${id}`;
  const kept = {
    recent: [
      { path, id, kind, moves: 0, result: "playing", playedAt: 1, expiresAt, daily: "2026-03-09" },
    ],
    unsent: ["a1", "b2"].map((value, index) => ({
      path,
      id,
      kind,
      token: null,
      move: { turn: index + 1, value },
    })),
  };
  const page = await visit(t, "/");
  await page.evaluate((lists) => {
    for (const [key, list] of lists) localStorage[`gamemaster.${key}`] = JSON.stringify(list);
  }, Object.entries(kept));
  await page.reload();
  await page.locator(".recent li", { hasText: /2026-03-09.*In play · 2 moves/ }).waitFor();
});
