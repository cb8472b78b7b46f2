// A whole contest, with a browser for the host and one for each entrant.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import axe from "axe-core";
import {
  cell,
  confirmed,
  gameId,
  guess,
  link,
  openCells,
  press,
  pressAndConfirm,
} from "./actions.js";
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
  await page.locator(".ending .primary").click();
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
  const fields = { title: "<i>Friday</i>", length: "2", symbols: "2", rounds: "2", deals: "same" };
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
  await cy.close();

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
  await shows(projector, "This cuts short 1 puzzle");
  await agree(projector, "Close the contest");
  await shows(projector, "Replays");
  assert.match(await projector.locator(".podium").textContent(), /^Winner.Ann.$/);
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
  await ann
    .getByRole("link", { name: /^Puzzle/ })
    .last()
    .click();
  await ann.locator(".transport").waitFor();
  assert.equal(gameId(ann), second);

  await projector.locator("summary", { hasText: "Puzzle 1" }).click();
  assert.match(
    await projector.locator(".comparison tr").first().textContent(),
    /Ann.(101|201 10)$/,
  );
  await press(projector, "Delete");
  await agree(projector, "Delete");
  await projector.waitForURL("/contest");
  await projector.locator("form").waitFor();
  assert.equal(await projector.getByText("Contests that you host").count(), 0);
});

test("two people on a list play a duel from both sides, by their own links", async (t) => {
  const projector = await host(t, { game: "tictactoe", pairing: "all", names: "Lee, Ann\nBo" });
  await shows(projector, "0 of 2 here");
  await projector.getByText("Private links").click();
  const links = (await projector.locator("textarea").inputValue()).split("\n");
  const players = [];
  for (const line of links) players.push(await visit(t, line.split("\t")[1]));
  await shows(projector, "2 joined");
  await press(projector, "Start");

  const play = async (page) => {
    for (const _ of [1, 2]) {
      await inGame(page);
      const next = page.locator(".ending .primary");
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
  await shows(projector, "done 2");
  const table = await rows(projector);
  assert.deepEqual(table.map((row) => row[1]).sort(), ["Bo", "Lee, Ann"]);
  assert.equal(Number(table[0][5]) + Number(table[1][5]), 2);
});

test("a Swiss evening has a bye, a latecomer, a ruling and a removal that is undone", async (t) => {
  const projector = await host(t, { game: "othello", rounds: "2" }, { expectFailures: true });
  const code = await projector.locator(".join-code").textContent();
  const pages = {};
  for (const name of ["Ann", "Bo", "Cy"])
    pages[name] = await enter(t, code, name, { expectFailures: true });
  await shows(projector, "3 joined");
  await press(projector, "Start");
  await shows(projector, "has a bye");
  const [black, white, resting] = await projector.locator(".pairing .seat bdi").allTextContents();
  await pages[resting]
    .locator(".lobby-status", { hasText: new RegExp(`${black}.*${white}`) })
    .waitFor();
  await shows(pages[resting], "You have a bye");

  await inGame(pages[black]);
  await cell(pages[black], "f5").click();
  await projector.locator('.pairing [data-cell="f5"][data-symbol="X"]').waitFor();
  pages.Dee = await enter(t, code, "Dee");
  await inGame(pages[white]);
  await pressAndConfirm(pages[white], "Give up");
  await projector.getByRole("button", { name: "Pair round 2" }).waitFor();

  // That was a slip of the thumb, and the game was won on a real board.
  await projector.locator("button.pairing").click();
  await assertAccessible(projector);
  await projector.getByLabel("Discs").fill("40-24");
  await agree(projector, new RegExp(`${white}.* wins`));
  await shows(projector, "does not fit");
  await projector.getByLabel("Discs").fill("24-40");
  await projector.keyboard.press("Enter");
  await shows(projector, "set by the host");

  await projector.getByRole("button", { name: new RegExp(`Remove.*${resting}`) }).click();
  await agree(projector, "Remove");
  await shows(pages[resting], "removed");
  await projector.getByText("Entrants:").click();
  await projector.getByRole("button", { name: /Bring back/ }).click();
  await shows(pages[resting], "You have a bye");

  await press(projector, "Pair round 2");
  await shows(projector, "Round 2 of 2");
  const seated = await projector.locator(".pairing .seat bdi").allTextContents();
  assert.deepEqual(seated, [white, resting, "Dee", black]);
  await Promise.all([resting, "Dee"].map((name) => inGame(pages[name])));
  await assertAccessible(projector);
  await projector.locator("button.pairing").first().click();
  await agree(projector, new RegExp(`${resting}.* wins`));
  await press(projector, "Close the contest");
  await shows(projector, "This cuts short 1 game");
  await agree(projector, "Close the contest");
  await shows(projector, "Games as PGN");
  assert.deepEqual(await rows(projector), [
    ["1", resting, "1", "0", "0", "2", `${32 + 33 + 6 * (2 + 1)}`],
    ["2", white, "1", "0", "1", "1", `${40 + 31 + 6 * (0 + 2)}`],
    ["3", black, "0", "0", "1", "0", `${24 + 6 * 1}`],
    ["4", "Dee", "0", "0", "0", "0", "0"],
  ]);
  assert.equal(await projector.locator(".remove").count(), 0);
});

test("thirty full names fit a small projector, as games and as standings", async (t) => {
  const given = ["Alexandra", "Christopher", "Maximilian", "Oluwaseun", "Guadalupe"];
  const family = ["Featherstonehaugh", "Papadopoulos", "Nakamura", "van der Berg", "Okonkwo", "Li"];
  const names = given.flatMap((first) => family.map((last) => `${first} ${last}`));
  const made = await api("contest/new", { game: "othello", pairing: "swiss" });
  for (const name of names) await api("contest/join", { code: made.code, name });
  const page = await visit(t, made.links.host, { viewport: { width: 1280, height: 720 } });
  async function assertAllFit(selector) {
    await page.locator(selector).nth(29).waitFor();
    const misfits = await page.locator(selector).evaluateAll((all) =>
      all.flatMap((name) => {
        const fits = (word) => {
          const range = document.createRange();
          range.setStart(name.firstChild, word.index);
          range.setEnd(name.firstChild, word.index + word[0].length);
          const lines = range.getClientRects();
          return lines.length === 1 && lines[0].bottom <= innerHeight;
        };
        return [...name.textContent.matchAll(/\S+/g)].every(fits) ? [] : [name.textContent];
      }),
    );
    assert.deepEqual(misfits, [], selector);
  }
  await assertAllFit(".names bdi");
  await press(page, "Start");
  await page.locator(".pairing .board").nth(14).waitFor();
  await assertAllFit(".pairing .seat bdi");
  await press(page, "Show the standings");
  await assertAllFit("tbody .name bdi");
  const { pairings } = await api("contest/standings", { id: made.id });
  await api("contest/result", {
    id: made.id,
    token: made.host_token,
    game: pairings[0].game,
    result: "first",
  });
  await api("contest/close", { id: made.id, token: made.host_token });
  await page.locator(".podium").waitFor();
  await assertAllFit("tbody .name bdi");
});

test("the form keeps what was typed, and a host's link says when it is cut short", async (t) => {
  const page = await visit(t, "/contest");
  await page.locator("[name=rounds]").fill("4");
  await page.locator("summary").click();
  await page.locator("[name=names]").fill("Ann\nBo");
  await page.locator("[name=game]").selectOption("othello");
  await press(page, "日本語");
  await page.getByRole("button", { name: "大会を作る" }).click();
  await shows(page, /オセロ · スイス式 · 4ラウンド/);
  await shows(page, "2人中0人");
  assert((await page.locator(".remove").first().boundingBox()).width >= 44);
  await page.goto("/contest");
  await shows(page, /\d:\d\d · 開始前 · 2人/);

  const { links, tokens } = await api("contest/new", { names: "Ann,Bo" });
  await shows(await visit(t, links.host.slice(0, -3)), "cut short");
  const other = await visit(t, links.host);
  await other.getByText("Private links").click();
  assert((await link(other, /^.Bo.$/)).endsWith(tokens[1]));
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
