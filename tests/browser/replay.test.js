import assert from "node:assert/strict";
import { test } from "node:test";
import { BEFORE_A_PASS, figures, press, shownBoard, status } from "./actions.js";
import { api, visit } from "./harness.js";
import { assertOnScreen, SMALL_PHONE } from "./screens.js";

test("every control of a replay shows the right board, and none makes a request", async (t) => {
  const { id, tokens, board } = await api("init", { game: "othello", opponent: "human" });
  const boards = [board];
  for (const [index, value] of BEFORE_A_PASS.entries()) {
    boards.push((await api("move", { id, value, token: tokens[index % 2] })).board);
  }
  const page = await visit(t, `/replay/${id}`, { prepare: (each) => each.clock.install() });
  await page.clock.pauseAt(Date.now() + 3_600_000);
  const requests = [];
  page.on("request", (request) => request.url().includes("/api/") && requests.push(request.url()));
  const isAt = async (move) => {
    await status(page, `Move ${move} of 8`);
    assert.deepEqual(await shownBoard(page), boards[move]);
  };

  await isAt(0);
  for (const [name, move] of Object.entries({ Next: 1, Last: 8, Back: 7, First: 0 })) {
    await press(page, name);
    await isAt(move);
  }
  await page.keyboard.press("ArrowRight");
  await isAt(1);
  assert.deepEqual(await figures(page), ["4", "1"]);
  await page.getByRole("slider").fill("3");
  await isAt(3);

  await press(page, "Autoplay");
  await page.clock.runFor(1_000);
  await press(page, "Pause");
  await page.clock.runFor(5_000);
  await isAt(5);
  assert(page.url().endsWith("?move=5"), "the address holds the move");
  await press(page, "Autoplay");
  await page.clock.runFor(5_000);
  await isAt(8);
  await page.getByRole("button", { name: "Autoplay" }).waitFor();
  assert.deepEqual(requests, []);
});

test("a replay of Mastermind shows the secret only at the end of a finished game", async (t) => {
  const { id } = await api("init", { secret: "2639" });
  await api("guess", { id, value: "1369" });
  const page = await visit(t, `/replay/${id}?move=1`);
  const codes = () => page.locator(".stage .code").allTextContents();
  await status(page, /Move 1 of 1.*The game goes on/);
  assert.deepEqual(await codes(), ["1369", "????"]);

  await api("guess", { id, value: "2639" });
  await page.reload();
  await status(page, "Move 1 of 2");
  assert.deepEqual(await codes(), ["1369", "????"]);
  await press(page, "Next");
  await status(page, "Cracked in 2 guesses!");
  assert.deepEqual(await codes(), ["1369", "2639", "2639"]);
  await press(page, "First");
  assert.deepEqual(await codes(), ["????"]);
});

test("every game with a board replays, from before its first move", async (t) => {
  const page = await visit(t, "/");
  const { games } = await api("rules", {});
  for (const { name } of games.filter(({ table }) => table !== "race")) {
    const start = await api("init", { game: name });
    await page.goto(`/replay/${start.id}`);
    await status(page, "Move 0 of 0");
    const end = await api("move", { id: start.id, value: start.legal[1] });
    await page.reload();
    await status(page, `Move 0 of ${end.moves}`);
    assert.deepEqual(await shownBoard(page), start.board);
    await press(page, "Last");
    assert.deepEqual(await shownBoard(page), end.board);
    assert.equal(await page.locator(".stage [data-last]").count(), 1);
  }
});

test("each frame of a race shows who had solved it or given up by then", async (t) => {
  const { id, tokens } = await api("init", { secret: "2639", players: 4 });
  const guess = (seat, value) => api("guess", { id, value, token: tokens[seat] });
  const giveUp = (seat) => api("giveup", { id, token: tokens[seat] });
  await guess(0, "1234");
  await guess(1, "2639");
  await giveUp(2);
  await guess(3, "5678");
  await guess(3, "2639");
  await giveUp(0);

  const page = await visit(t, `/replay/${id}`);
  for (const [move, seats] of [
    ["0", "0", "0", "0"],
    ["1", "0", "0", "0"],
    ["1", "✓ 1", "gave up", "0"],
    ["1", "✓ 1", "gave up", "1"],
    ["gave up", "✓ 1", "gave up", "✓ 2"],
  ].entries()) {
    await status(page, `Move ${move} of 4`);
    assert.deepEqual(await figures(page), seats);
    await page.keyboard.press("ArrowRight");
  }
});

test("a duel's frames show whose turn it was, and its controls fit a phone", async (t) => {
  const names = `${"W".repeat(64)},${"葵".repeat(64)}`;
  const moves = BEFORE_A_PASS.join("");
  const { id } = await api("init", { game: "othello", opponent: "human", names, moves });
  const page = await visit(t, `/replay/${id}?lang=ja`, { viewport: SMALL_PHONE });
  const movers = [];
  for (let move = 0; move <= BEFORE_A_PASS.length; move++) {
    movers.push(await page.locator(".seats [aria-current] .cell").getAttribute("data-symbol"));
    await page.keyboard.press("ArrowRight");
  }
  assert.equal(movers.join(""), "XOXOXOXOO");
  await assertOnScreen(page, ".status", ".stage", ".transport", ".step.last");
});
