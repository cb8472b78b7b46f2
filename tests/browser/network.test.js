// Slow, failing and refusing servers, and reloads.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  cell,
  confirmed,
  figures,
  gameId,
  guess,
  hold,
  notice,
  shownBoard,
  status,
} from "./actions.js";
import { api, origin, startServer, visit, visitGame } from "./harness.js";

const LIGHTS = { game: "lightsout", seed: "network" };

async function pressesOnServer(page) {
  const { events } = await api("events", { id: gameId(page), after: 1 });
  return events.map(({ payload }) => `${"abcde"[payload.col]}${payload.row + 1}`);
}

/** Runs in the page: notes the board just after each click, and anything that would flicker. */
function watchBoard() {
  const cells = [...document.querySelectorAll(".stage .cell")];
  const seen = { afterClicks: [], changes: [], faults: new Set(), frames: 0 };
  const lights = () => cells.map((each) => each.dataset.symbol).join("");
  addEventListener("click", () => seen.afterClicks.push(lights()));
  new MutationObserver((records) => {
    for (const { type, attributeName } of records) {
      if (type === "childList") seen.faults.add("replaced");
      if (attributeName?.includes("disabled")) seen.faults.add("disabled");
    }
    if (records.some((record) => record.attributeName === "data-symbol")) {
      seen.changes.push(lights());
    }
  }).observe(document.querySelector(".stage"), {
    subtree: true,
    childList: true,
    attributes: true,
  });
  const everyFrame = () => {
    seen.frames++;
    for (const element of [...cells, ...document.querySelectorAll("main, .stage, .board")]) {
      const { opacity, filter } = getComputedStyle(element);
      if (opacity !== "1" || filter !== "none") seen.faults.add("dimmed");
    }
    if (!cells.every((each) => each.isConnected)) seen.faults.add("replaced");
    requestAnimationFrame(everyFrame);
  };
  everyFrame();
  return seen;
}

test("20 quick presses at 300 ms of latency land in order, with no flicker", async (t) => {
  const page = await visitGame(t, LIGHTS, { reducedMotion: "no-preference" });
  const presses = "a1 e5 c3 c3 b2 d4 a5 e1 c1 c5 a3 e3 b4 d2 a1 b1 b1 d5 c2 e4".split(" ");
  const boxes = [];
  for (const name of presses) boxes.push(await cell(page, name).boundingBox());
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: 300,
    downloadThroughput: -1,
    uploadThroughput: -1,
  });
  const watch = await page.evaluateHandle(watchBoard);

  for (const { x, y } of boxes) await page.mouse.click(x + 20, y + 20);
  assert(Number(await page.locator("main").getAttribute("data-pending")) > 1, "presses queue up");
  assert.equal((await figures(page))[0], "20");
  await confirmed(page);

  assert.deepEqual(await pressesOnServer(page), presses);
  const { boards } = await api("events", { id: gameId(page), after: 1, boards: 1 });
  const truth = boards.map((board) => board.replaceAll(",", ""));
  const seen = await watch.evaluate((each) => ({ ...each, faults: [...each.faults] }));
  assert.deepEqual(seen.afterClicks, truth, "each press flips at once");
  assert.deepEqual(seen.changes, truth, "no reply changes the board again");
  assert.deepEqual(seen.faults, []);
  assert(seen.frames > 20, "the board was watched throughout");
});

test("a lost reply and a gateway's errors are shown and retried, and press once", async (t) => {
  const page = await visitGame(t, LIGHTS, { expectFailures: true });
  const failures = [
    (route) => route.fetch().then(() => route.abort()),
    (route) => route.fulfill({ status: 429, json: { message: "Too Many Requests" } }),
    (route) => route.fulfill({ status: 500, json: { message: "Internal Server Error" } }),
    (route) => notice(page, "Trying again").then(() => route.fulfill({ status: 502, body: "<p>" })),
  ];
  await page.route("**/api/move?*", (route) => failures.shift()?.(route) ?? route.continue());
  await cell(page, "c3").click();
  await cell(page, "a1").click();
  await confirmed(page);
  assert.deepEqual([failures, await pressesOnServer(page)], [[], ["c3", "a1"]]);
  assert.deepEqual(await shownBoard(page), (await api("status", { id: gameId(page) })).board);
  assert.equal(await page.locator(".notice").textContent(), "");
});

test("a page loads although a busy host turns some of its files away once", async (t) => {
  const refused = new Set([".css", ".js"]);
  const prepare = (page) =>
    page.route("**/static/**", (route) => {
      const name = [...refused].find((ending) => route.request().url().endsWith(ending));
      return refused.delete(name) ? route.fulfill({ status: 429 }) : route.fallback();
    });
  const page = await visitGame(t, LIGHTS, { prepare, expectFailures: true });
  await cell(page, "a1").click();
  await confirmed(page);
  assert.deepEqual([refused.size, await pressesOnServer(page)], [0, ["a1"]]);
});

test("a refused press is rolled back with a message, as are those behind it", async (t) => {
  const page = await visitGame(t, LIGHTS, { expectFailures: true });
  const release = await hold(page, "move");
  await cell(page, "a1").click();
  await cell(page, "b2").click();
  const elsewhere = await api("move", { id: gameId(page), value: "e5" });
  release();
  await notice(page, "Your last 2 moves were taken back. The game has moved on");
  await page.locator(".seats b").first().filter({ hasText: "1" }).waitFor();
  assert.deepEqual(await shownBoard(page), elsewhere.board);
  assert.deepEqual(await pressesOnServer(page), ["e5"]);
});

test("a reload keeps presses that the server had not confirmed", async (t) => {
  const page = await visitGame(t, LIGHTS);
  await cell(page, "c3").click();
  await confirmed(page);
  const release = await hold(page, "move");
  for (const name of ["a1", "b2", "a1"]) await cell(page, name).click();
  const before = await shownBoard(page);
  await page.reload();
  await page.locator('main[data-pending="3"]').waitFor();
  release();
  await confirmed(page);
  assert.deepEqual(await pressesOnServer(page), ["c3", "a1", "b2", "a1"]);
  assert.deepEqual(await shownBoard(page), before);
});

test("a reload, the back button and the recent list all return to a game", async (t) => {
  const page = await visitGame(t, { secret: "2639" });
  await guess(page, "1369");
  await page.keyboard.type("26");
  const goHome = () => page.getByRole("link", { name: "gamemaster" }).click();
  const resume = page.getByRole("link", { name: "Resume: Mastermind, In play · 1 move" });
  for (const leaveAndReturn of [
    () => page.reload(),
    () => goHome().then(() => resume.waitFor().then(() => page.goBack())),
    () => goHome().then(() => resume.click()),
  ]) {
    await leaveAndReturn();
    await status(page, /Guess 2.*1369: 1 hit, 2 errors/);
    assert.equal(await page.getByLabel("Your guess").inputValue(), "26");
  }
});

test("a game that expires in mid-play says so, as do its link and its replay", async (t) => {
  const server = await startServer("--ttl", "1s");
  t.after(server.stop);
  const view = await server.api("init", LIGHTS);
  const address = `${server.origin}/api/status?id=${view.id}`;
  // The first load is answered here, so that a slow machine cannot miss the game's one second.
  const prepare = (page) =>
    page.route(address, (route) => route.fulfill({ json: view }), { times: 1 });
  const options = { prepare, expectFailures: true };
  const page = await visit(t, `${server.origin}/play/${view.id}`, options);
  while ((await fetch(address)).ok) await page.evaluate(() => new Promise(requestAnimationFrame));

  const expired = page.getByRole("heading", { name: "This game has expired" });
  await cell(page, "a1").click();
  await expired.waitFor();
  for (const kind of ["play", "replay"]) {
    await page.goto(`${server.origin}/${kind}/${view.id}`);
    await expired.waitFor();
  }
});

test("a link with a wrong token says so, and offers to watch", async (t) => {
  const { id } = await api("init", { game: "tictactoe", opponent: "human" });
  const page = await visit(t, `${origin}/play/${id}#token=切れた`, { expectFailures: true });
  await page.getByText("This link holds no seat").waitFor();
  await page.getByRole("link", { name: "Watch" }).click();
  await status(page, "Player 1 to move");
});
