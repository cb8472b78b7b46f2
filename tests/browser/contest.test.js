// A whole contest, with a browser for the host and one for each entrant.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import axe from "axe-core";
import { cell, confirmed, gameId, guess, openCells, press } from "./actions.js";
import { api, DESKTOP, visit } from "./harness.js";
import { SMALL_PHONE } from "./screens.js";

const MARKUP = "=<b>Bo</b>";

const shows = (page, text) => page.getByText(text).first().waitFor();

const inGame = (page) => page.waitForURL(/\/play\//).then(() => page.locator(".stage").waitFor());

const rows = (page) =>
  page
    .locator("tbody tr")
    .evaluateAll((all) =>
      all.map((row) =>
        [...row.cells].map((each) => each.textContent).filter((text) => text !== "×"),
      ),
    );

async function agree(page, label) {
  await page.getByRole("dialog").getByRole("button", { name: label }).click();
}

async function host(t, fields, options) {
  const page = await visit(t, "/contest", { viewport: DESKTOP, ...options });
  for (const [name, value] of Object.entries(fields)) {
    const field = page.locator(`[name=${name}]`);
    if (name === "names") await page.locator("summary").click();
    if (await field.evaluate((each) => each.matches("select"))) await field.selectOption(value);
    else await field.fill(value);
  }
  await page.locator("form .primary").click();
  await page.locator(".room").waitFor();
  return page;
}

async function enter(t, code, name, options) {
  const page = await visit(t, "/join", options);
  await page.getByLabel("Code").fill(code.toLowerCase());
  await page.getByLabel("Your name").fill(name);
  await press(page, "Join");
  return page;
}

async function onward(page) {
  const before = gameId(page);
  await page.getByRole("button", { name: "Next game" }).click();
  await page.waitForURL((url) => !url.pathname.includes(before));
}

/** Solves a code of two digits from 0 and 1. */
async function solve(page) {
  await inGame(page);
  await guess(page, "01");
  if (!(await page.locator(".guesses .spoken", { hasText: "2 hits" }).count()))
    await guess(page, "10");
  await onward(page);
}

async function assertAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ preload: false }));
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    [],
    page.url(),
  );
  assert(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), page.url());
}

test("a class plays a puzzle contest from the code to the replays", async (t) => {
  const fields = { title: "<i>Friday</i>", length: "2", symbols: "2", rounds: "2" };
  const projector = await host(t, fields);
  const code = await projector.locator(".join-code").textContent();
  assert.equal(await projector.locator("h1").textContent(), fields.title);
  assert(!projector.url().includes("token"), "the room can read the address bar");
  await projector.locator(".qr").evaluate((image) => image.decode());

  const [ann, bo] = [await enter(t, code, "Ann"), await enter(t, code, MARKUP)];
  await shows(ann, "Waiting for the host");
  const cy = await enter(t, code, "ann", { expectFailures: true });
  await cy.locator(".problem", { hasText: "ann" }).waitFor();
  await cy.getByLabel("Your name").fill("Cy");
  await press(cy, "Join");
  await shows(projector, "3 joined");
  for (const page of [projector, ann]) await assertAccessible(page);
  await projector.getByRole("button", { name: /Remove.*Cy/ }).click();
  await agree(projector, "Remove");
  await shows(cy, "removed");

  await projector.reload();
  await press(projector, "Start");
  await solve(ann);
  await inGame(ann);
  const second = gameId(ann);
  await ann.goto(`/join/${code}`);
  await ann.getByRole("link", { name: /Carry on as.*Ann/ }).click();
  await inGame(ann);
  assert.equal(gameId(ann), second);
  await solve(ann);
  await shows(ann, "You have played all your games");

  await inGame(bo);
  assert.equal(await bo.getByRole("button", { name: "Hint" }).count(), 0);
  await press(projector, "Close the contest");
  await agree(projector, "Close the contest");
  await shows(projector, "Replays");
  const final = [
    ["1", "Ann", "2", "2", (await rows(projector))[0][4]],
    ["2", MARKUP, "1", "0", "0"],
  ];
  assert.deepEqual(await rows(projector), final);
  await shows(ann, "Replays");
  assert.deepEqual(await rows(ann), final);
  for (const page of [projector, ann]) await assertAccessible(page);

  await projector.setViewportSize(SMALL_PHONE);
  const { width } = await projector.locator("thead .name").boundingBox();
  assert(width > 100, `names have ${width} px on a small phone`);

  const download = projector.waitForEvent("download");
  await projector.getByRole("link", { name: "Download the spreadsheet" }).click();
  assert.match(readFileSync(await (await download).path(), "utf8"), /\n2,'=<b>Bo<\/b>,1,0,0/);
  await ann.getByRole("link", { name: "Puzzle 2" }).click();
  await ann.locator(".transport").waitFor();
  assert.equal(gameId(ann), second);
});

test("two people on a list play a duel from both sides, by their own links", async (t) => {
  const projector = await host(t, { game: "tictactoe", names: "Lee, Ann\nBo" });
  await projector.getByText("Private links").click();
  const links = (await projector.locator("textarea").inputValue()).split("\n");
  const players = [];
  for (const line of links) players.push(await visit(t, line.split("\t")[1]));
  await press(projector, "Start");

  const play = async (page) => {
    for (const _ of [1, 2]) {
      await inGame(page);
      const next = page.getByRole("button", { name: "Next game" });
      for (;;) {
        await next.or(page.locator(".stage .cell:not([aria-disabled])")).first().waitFor();
        if (await next.count()) break;
        await cell(page, (await openCells(page))[0]).click();
        await confirmed(page);
      }
      await onward(page);
    }
    await shows(page, "You have played all your games");
  };
  await Promise.all(players.map(play));
  await projector.locator("td.played", { hasText: "2" }).nth(1).waitFor();
  const table = await rows(projector);
  assert.deepEqual(table.map((row) => row[1]).sort(), ["Bo", "Lee, Ann"]);
  assert.equal(Number(table[0][6]) + Number(table[1][6]), 2);
});

test("a puzzle that runs out of time is lost, and the next waits to be asked for", async (t) => {
  const { id, code, host_token: token } = await api("contest/new", { move_time: 1, rounds: 1 });
  await api("contest/start", { id, token });
  const page = await enter(t, code, "Ann");
  await inGame(page);
  await onward(page);
  await page.locator("tbody").waitFor();
  assert.deepEqual(await rows(page), [["1", "Ann", "1", "0", "0"]]);
});

test("a join whose reply is lost, or that the gateway throttles, takes one place", async (t) => {
  const { id, code } = await api("contest/new", {});
  let attempts = 0;
  const prepare = (page) =>
    page.route("**/api/contest/join?*", async (route) => {
      if (++attempts === 1) return route.fetch().then(() => route.abort());
      if (attempts === 2) return route.fulfill({ status: 429, json: { message: "Too Many" } });
      return route.continue();
    });
  await shows(await enter(t, code, "Ann", { prepare, expectFailures: true }), "You are in");
  assert.deepEqual([attempts, (await api("contest/standings", { id })).standings.length], [3, 1]);
});

test("a lobby and a projector ask no faster than the benchmark supposes", async (t) => {
  const projector = await host(t, {});
  const lobby = await enter(t, await projector.locator(".join-code").textContent(), "Ann");
  const quickest = async (page, route) => {
    const times = [];
    while (times.length < 4) {
      const request = await page.waitForEvent("requestfinished", (each) =>
        each.url().includes(route),
      );
      times.push(request.timing().startTime);
    }
    return (times[3] - times[1]) / 2;
  };
  const gaps = await Promise.all([quickest(lobby, "/next"), quickest(projector, "/standings")]);
  assert(gaps[0] >= 1500 * 0.75 && gaps[1] >= 2000 * 0.75, `${gaps}`);
});

test("the pages fit a narrow, dark screen in Japanese, and a watcher gets no controls", async (t) => {
  const options = { viewport: { width: 320, height: 640 }, locale: "ja-JP", colorScheme: "dark" };
  const names = `${"W".repeat(64)},葵`;
  const { id, host_token: token } = await api("contest/new", { game: "othello", names });
  await api("contest/start", { id, token });
  const page = await visit(t, `/contest/${id}`, options);
  assert.equal(await page.locator("main button:visible").count(), 0);
  await assertAccessible(page);
  for (const path of ["/join", `/contest/${id}#token=${token}`, "/contest"]) {
    await page.goto(path);
    await page.locator("main h1").waitFor();
    await assertAccessible(page);
  }
});
