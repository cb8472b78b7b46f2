import assert from "node:assert/strict";
import { test } from "node:test";
import { readGames } from "../../shared/web/app/js/import/read.js";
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

test("the readers find each game's moves, however the text is laid out", () => {
  const moves = (text) => readGames(text).map((entry) => entry.fault ?? entry.moves);
  assert.deepEqual(moves("\ufeff# mine\r\n1. f5d6c3d3c4\r\n\r\n2. f5f6e6f4e3 33-31\r\n"), [
    "1. f5d6c3d3c4",
    "2. f5f6e6f4e3",
  ]);
  assert.deepEqual(moves("１．Ｆ５　Ｄ６\r２．Ｃ３　pass\r"), ["1.F5 D6 2.C3 pass"]);
  const annotated = "1. F5! {a (note}\nD6 $2 (1... F6 (F4)) ; c4\n2. C3 1/2-1/2";
  assert.deepEqual(moves(pgn("A", "B", annotated) + pgn("A", "B", "") + pgn("A", "B", "F5 {")), [
    "1. F5 D6 2. C3",
    "",
    "neverClosed",
  ]);
  const ggf = "1 (;GM[Othello]B[d3/0.48/1]W[PA];)\n(;TY[8a]B[d3];)\n(;GM[Othello]B[d3]";
  assert.deepEqual(moves(ggf), ["d3 PA", "playedToLose", "cutShort"]);
  assert.deepEqual(
    readGames(ggf).map(({ line }) => line),
    [1, 2, 3],
  );
});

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
  await paste(page, "f5\nd6");
  const { board } = await reviewed(page);
  await status(page, /^Move 2 of 2 White played d6. The transcript ends here.$/);
  await intoNewGame(page, () => press(page, "Play from here"));
  await status(page, "Your move");
  assert.deepEqual(await shownBoard(page), board);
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

  const rows = ["O*------", ...Array(7).fill("--------")];
  const ggf = `(;GM[Othello]PB[one]PW[two]BO[8 ${rows.join(" ")} O]W[C1//0.01];)`;
  await openFile(page, Buffer.from(ggf));
  const { seats, outcome } = await reviewed(page);
  assert.deepEqual([seats[1].name, outcome.winners], ["two", [1]]);
  assert.equal((await shownBoard(page))[0], "OX......");
  assert.equal(await page.locator(".seats [aria-current] .cell").getAttribute("data-symbol"), "O");
});
