import assert from "node:assert/strict";
import { test } from "node:test";
import { gameId, intoNewGame, press, shownBoard, status } from "./actions.js";
import { api, visit } from "./harness.js";
import { assertTidy, SMALL_PHONE } from "./screens.js";

const WIPE_OUT = "e6f4e3f6g5d6e7f5c5";

const pgn = (black, white, moves) =>
  `[Event "Club"]\n[Black "${black}"]\n[White "${white}"]\n${moves}\n\n`;

const box = (page) => page.getByRole("textbox", { name: "Transcript" });
const problem = (page, text) => page.locator(".problem", { hasText: text }).waitFor();

async function paste(page, text) {
  await box(page).fill(text);
  await press(page, "Review");
}

const openFile = (page, buffer) =>
  page.getByLabel("Open a file").setInputFiles({ name: "games", mimeType: "text/plain", buffer });

async function reviewed(page) {
  await page.locator(".verdict").waitFor();
  return api("status", { id: gameId(page) });
}

test("a transcript pasted on the home page opens as a review, and is listed there", async (t) => {
  const page = await visit(t, "/");
  await paste(page, "１. Ｅ６ Ｆ４\n2. e3 f6\n3. g5 d6\n4. e7 f5\n5. c5 64-0");
  const view = await reviewed(page);
  assert.deepEqual([view.transcript, view.outcome.reason], [WIPE_OUT, "finished"]);
  await page.goto("/");
  await page.locator(".recent").getByRole("link", { name: "Open" }).click();
  assert.equal((await reviewed(page)).id, view.id);
});

test("a bad move is named, and a transcript that stops early can be played on", async (t) => {
  const page = await visit(t, "/import", { expectFailures: true });
  await paste(page, "f5 d6 a1");
  await problem(page, /Move 3, .?a1.?, cannot be played/);
  assert.equal(await box(page).inputValue(), "f5 d6 a1");
  await paste(page, "f5d6c3\nf5f6e6");
  await page.getByText("2 games").waitFor();
  await paste(page, "+f5-d\n6");
  const { board, id, outcome } = await reviewed(page);
  assert.equal(outcome, null);
  await status(page, /^Move 2 of 2 White played d6. The transcript ends here.$/);
  await intoNewGame(page, () => press(page, "Play from here"));
  await status(page, "Your move");
  assert.deepEqual(await shownBoard(page), board);

  await page.goBack();
  await page.getByRole("link", { name: "Go to the game" }).click();
  await page.getByRole("button", { name: /^c3/ }).click();
  await status(page, /Black played c3/);
  assert.equal((await api("status", { id })).transcript, "f5d6c3");
  await page.goto("/");
  await page.locator(".recent").waitFor();
  assert.equal(await page.locator(`.recent a[href*="${id}"]`).count(), 1);
});

test("what cannot be read is explained, and a resignation is kept", async (t) => {
  const page = await visit(t, "/import", { expectFailures: true });
  await openFile(page, Buffer.from(pgn("Zoé", "B", WIPE_OUT), "latin1"));
  await problem(page, "Line 2 is not UTF-8");
  await paste(page, pgn("A", "B", "1. F5 {"));
  await problem(page, "never closed");
  await page.getByRole("combobox", { name: "Game" }).selectOption("connectfour");
  await paste(page, "d1 d2 e1 e2");
  await problem(page, "Write only the columns");
  await paste(page, "(;GM[Othello]RE[+64.00:r]B[f5]W[d6];)");
  assert.deepEqual((await reviewed(page)).outcome, { winners: [0], reason: "gave_up" });
});

test("a file of many games gives a list to search, which Back returns to", async (t) => {
  const text =
    pgn("A", "B", WIPE_OUT).repeat(60) +
    pgn("Broken", "B", "1. F5 F5") +
    pgn("Zoé, <b>Z</b>", "葵".repeat(70), WIPE_OUT);
  const page = await visit(t, "/", { viewport: SMALL_PHONE, expectFailures: true });
  await openFile(page, Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le"));
  await page.getByText("62 games").waitFor();
  await press(page, "Show more");
  await page.getByRole("button", { name: "Broken" }).click();
  await problem(page, /In the game at line 301: Move 2/);

  await page.getByRole("searchbox").fill("ZOE");
  await assertTidy(page);
  await page.locator(".games li button").click();
  const names = (await reviewed(page)).seats.map(({ name }) => name);
  assert.deepEqual(names, ["Zoé <b>Z</b>", "葵".repeat(64)]);
  await page.goBack();
  await page.getByText("1 of 62 games").waitFor();
});

test("a GGF game starts from its own board, and a file past the limit is refused", async (t) => {
  const page = await visit(t, "/import");
  await openFile(page, Buffer.alloc((2 << 20) + 1));
  await problem(page, "over 2 MB");
  await openFile(page, Buffer.alloc(2 << 20, `${WIPE_OUT.padEnd(63)}\n`));
  await page.getByText("32,768 games").waitFor();

  const rows = ["O*------", ...Array(7).fill("--------")];
  const ggf = `(;GM[Othello]PB[one]PW[two]BO[8 ${rows.join(" ")} O]W[C1//0.01];)`;
  await openFile(page, Buffer.from(ggf));
  const { seats, outcome } = await reviewed(page);
  assert.deepEqual([seats[1].name, outcome.winners], ["two", [1]]);
  assert.equal((await shownBoard(page))[0], "OX......");
  assert.equal(await page.locator(".seats [aria-current] .cell").getAttribute("data-symbol"), "O");
});
