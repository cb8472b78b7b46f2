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

const dailyState = (page, game, text) =>
  page.locator(`.daily [data-game=${game}] small`, { hasText: text }).first().waitFor();

/** Runs in the page: adds `count` copies of the latest game, each with this result. */
function playMore([count, result]) {
  const games = JSON.parse(localStorage["gamemaster.recent"]);
  const copy = (_, n) => ({ ...games[0], path: `/play/${result}${n}`, daily: undefined, result });
  localStorage["gamemaster.recent"] = JSON.stringify([
    ...Array.from({ length: count }, copy),
    ...games,
  ]);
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
  await tab.evaluate(playMore, [40, "won"]);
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

test("every unfinished game is listed, and neither a look nor a not_found changes one", async (t) => {
  const page = await visit(t, "/", { expectFailures: true });
  const card = page.getByRole("form", { name: "Othello" });
  await intoNewGame(page, () => card.getByRole("button", { name: "With friends" }).click());
  const [address, invitation] = [page.url(), await link(page, "Link for Player 2")];
  await page.evaluate(playMore, [40, "playing"]);
  await page.goto("/");
  await page.locator(".recent li").first().waitFor();
  assert.equal(await page.getByRole("link", { name: "Resume" }).count(), 41);
  const listed = await page.locator(".recent").innerText();

  await page.clock.setFixedTime(Date.now() + 3_600_000);
  const json = { status: false, code: "not_found", error: "Not found." };
  await page.route("**/api/status?*", (route) => route.fulfill({ status: 404, json }), {
    times: 1,
  });
  await page.goto(address);
  await press(page, "Try again");
  assert.equal(await link(page, "Link for Player 2"), invitation);
  await page.goto("/");
  assert.equal(await page.locator(".recent").innerText(), listed);
});
