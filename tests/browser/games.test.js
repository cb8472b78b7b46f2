// A whole game of each kind, alone or against the CPU.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  cell,
  confirmed,
  figures,
  gameId,
  guess,
  hold,
  intoNewGame,
  openCells,
  press,
  shownBoard,
  startFromHome,
  status,
} from "./actions.js";
import { api, visit, visitGame } from "./harness.js";

const draft = (page) => page.getByLabel("Your guess").inputValue();
const marked = (page) => page.locator("[data-contradicted] .number").allTextContents();

test("Mastermind: keypad, keyboard and IME to a win, then a harder game", async (t) => {
  const page = await visitGame(t, { secret: "2639", highlow: 1 }, { hasTouch: true });
  for (const name of ["1", "3", "6", "0", "Delete a digit", "9", "Guess"]) {
    await page.getByRole("button", { name, exact: true }).tap();
  }
  await status(page, "1369: 1 hit, 2 errors, too low.");
  await guess(page, "4578");
  await status(page, "4578: 0 hits, 0 errors, too high.");

  const ime = await page.context().newCDPSession(page);
  for (const text of ["２", "２６", "２６３", "２６３９"]) {
    const end = text.length;
    await ime.send("Input.imeSetComposition", { text, selectionStart: end, selectionEnd: end });
  }
  assert.equal(await page.locator(".entry .code").textContent(), "2639");
  await ime.send("Input.insertText", { text: "２６３９" });
  assert.equal(await draft(page), "2639");
  await page.keyboard.press("Enter");
  await status(page, "Cracked in 3 guesses!");
  assert.equal(await page.locator(".secret .code").textContent(), "2639");

  await intoNewGame(page, () => press(page, "Try 5 digits"));
  await status(page, "5 digits from 0 to 9, all different.");
});

test("Mastermind: a guess being typed marks the rows that it contradicts", async (t) => {
  const page = await visitGame(t, { secret: "2639" });
  await guess(page, "1369");
  await guess(page, "4578");
  await page.keyboard.type("3");
  assert.deepEqual(await marked(page), []);
  await page.keyboard.type("4");
  assert.deepEqual(await marked(page), ["2"]);
  await page.keyboard.type("0");
  assert.deepEqual(await marked(page), ["1", "2"]);
  await page.getByText("Contradicts guess 1, 2").waitFor();
  await page.getByLabel("Your guess").fill("2-6-3-9");
  assert.deepEqual([await draft(page), await marked(page)], ["2639", []]);
});

test("Mastermind: no start of the secret is ever marked, and every wrong guess is", async (t) => {
  const [secret, tried] = ["3103", ["0011", "3330", "1303", "3102", "3113", "2222"]];
  const page = await visitGame(t, { secret, symbols: 4, repeats: 1, highlow: 1 });
  for (const code of tried) await guess(page, code);
  for (const digit of secret) {
    await page.keyboard.type(digit);
    assert.deepEqual(await marked(page), []);
  }
  for (const [index, code] of tried.entries()) {
    await page.getByLabel("Your guess").fill(code);
    assert((await marked(page)).includes(`${index + 1}`), code);
  }
});

test("Mastermind: a bad guess is explained and costs no turn; giving up asks first", async (t) => {
  const page = await visitGame(t, { secret: "2639" });
  await page.keyboard.type("11");
  await page.getByText("No digit comes twice").waitFor();
  await page.keyboard.press("Enter");
  await page.getByText("The code has 4 digits.").waitFor();
  await press(page, "Hint");
  await status(page, "5,040 codes left.");
  assert.match(await draft(page), /^\d{4}$/);

  await press(page, "Give up");
  await press(page, "Keep playing");
  const { moves, outcome } = await api("status", { id: gameId(page) });
  assert.deepEqual([moves, outcome], [0, null]);
  await press(page, "Give up");
  await page.getByRole("dialog").getByRole("button", { name: "Give up" }).click();
  await status(page, "Given up");
  assert.equal(await page.locator(".secret .code").textContent(), "2639");
});

test("Lights Out: following the hints clears the board in the shortest count", async (t) => {
  const page = await visit(t, "/");
  await startFromHome(page, "Lights Out", "Play", { Board: "3" });
  const { shortest } = await api("status", { id: gameId(page) });
  for (let presses = 0; presses < shortest; presses++) {
    assert.deepEqual(await figures(page), [`${presses}`, `${shortest}`]);
    await press(page, "Hint");
    await page.locator("[data-hint]").click();
  }
  await status(page, new RegExp(`Cleared in ${shortest} press.*Perfect`));
  assert.deepEqual(await shownBoard(page), ["000", "000", "000"]);
  await intoNewGame(page, () => press(page, "Play again"));
  await intoNewGame(page, () => press(page, "New game"));
  assert.match((await shownBoard(page)).join(), /^(?=.*1)[01]{3},[01]{3},[01]{3}$/);
});

test("tic-tac-toe: best play by keyboard alone draws with the hard CPU", async (t) => {
  const page = await visitGame(t, { game: "tictactoe", opponent: "hard" });
  const id = gameId(page);
  while (!(await page.locator(".cell:focus").count())) await page.keyboard.press("Tab");
  for (let turn = 0; turn < 5; turn++) {
    await status(page, "Your move");
    const { value } = await api("hint", { id });
    const keys = ["Home", "ArrowUp", "ArrowUp"];
    keys.push(...Array("abc".indexOf(value[0])).fill("ArrowRight"));
    keys.push(...Array(value[1] - 1).fill("ArrowDown"));
    // The second Enter falls on a taken cell, and must do nothing.
    for (const key of [...keys, "Enter"]) await page.keyboard.press(key);
    if (turn < 4) await page.keyboard.press("Enter");
    await page.getByRole("button", { name: `${value}, X` }).waitFor();
  }
  await status(page, "A draw");
  assert.deepEqual(await shownBoard(page), (await api("status", { id })).board);
});

test("Othello: a whole game shows the legal moves, the last move and the score", async (t) => {
  const page = await visit(t, "/");
  await startFromHome(page, "Othello", "Play", { CPU: "easy", "You move": "second" });
  const id = gameId(page);
  for (;;) {
    await status(page, /Your move|win|draw/);
    await confirmed(page);
    const view = await api("status", { id });
    assert.deepEqual(await shownBoard(page), view.board);
    assert.deepEqual(await openCells(page), view.legal);
    assert.deepEqual(await figures(page), view.score.map(String));
    assert.equal(await page.locator("[data-last]").getAttribute("data-cell"), view.last_move.value);
    if (view.outcome) break;
    await cell(page, view.legal[0]).click();
  }
  await page.getByRole("button", { name: "Play again" }).waitFor();
});

test("Mastermind: a repeated guess is pointed out, and sent only if asked for twice", async (t) => {
  const page = await visitGame(t, { secret: "2639" }, { prepare: (each) => each.clock.install() });
  await guess(page, "1369");
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await page.keyboard.type("1369");
  await page.getByText("You tried this in guess 1.").waitFor();
  await page.keyboard.press("Enter");
  await page.getByText("Press again to send it.").waitFor();
  await page.keyboard.press("Enter");
  assert.equal(await page.locator(".guesses li").count(), 1, "a double tap is one asking");
  await page.clock.runFor(1_000);
  await page.keyboard.press("Enter");
  await status(page, "Guess 3");
});

test("Mastermind: a hint that cannot be the secret says why it is good", async (t) => {
  const page = await visitGame(t, { secret: "2639" });
  await guess(page, "1369");
  await page.route("**/api/hint?*", (route) =>
    route.fulfill({ json: { status: true, value: "4578" } }),
  );
  await press(page, "Hint");
  await page.getByText("Not the code, but its answer tells you the most.").waitFor();
  assert.deepEqual(await marked(page), []);
  for (const key of ["Backspace", "0"]) await page.keyboard.press(key);
  assert.deepEqual(await marked(page), ["1"]);
});

test("every duel that the server lists is played by a tap on any cell of a move", async (t) => {
  const duels = (await api("rules")).games.filter((game) => game.table === "duel");
  assert(duels.length >= 2);
  const page = await visit(t, "/");
  for (const { name, cells } of duels) {
    await page.goto(`/?game=${name}`);
    await intoNewGame(page, () => page.locator(`#play-${name}`).click());
    const id = gameId(page);
    const move = (await api("status", { id })).legal.at(-1);
    await cell(page, cells?.[move][0] ?? move).click();
    await confirmed(page);
    const { board, transcript } = await api("status", { id });
    assert(transcript.startsWith(move), `${name}: ${transcript}`);
    assert.deepEqual(await shownBoard(page), board);
    assert.equal(await page.locator('[data-last][data-symbol="O"]').count(), 1);
  }
});

test("Mastermind: a late hint spares typed digits, and Enter guesses a prompt one", async (t) => {
  const page = await visitGame(t, { secret: "2639", repeats: 1 });
  const release = await hold(page, "hint");
  await press(page, "Hint");
  await page.keyboard.type("98");
  release();
  await status(page, "codes left");
  assert.equal(await draft(page), "98");

  await press(page, "Hint");
  await page.locator(".entry [data-digit]").nth(3).waitFor();
  await page.keyboard.press("Enter");
  await status(page, "Guess 2");
  await page.locator(".legend", { hasText: "Digits may repeat" }).waitFor();
});

test("Lights Out: a hint goes as soon as a light is pressed", async (t) => {
  const page = await visitGame(t, { game: "lightsout", seed: "hint" });
  await press(page, "Hint");
  await status(page, "Try ");
  const release = await hold(page, "move");
  await page.locator("[data-hint]").click();
  assert.doesNotMatch(await page.locator(".status").textContent(), /Try/);
  assert.equal(await page.locator("[data-hint]").count(), 0);
  release();
});
