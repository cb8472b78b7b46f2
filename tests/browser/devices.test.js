// Small screens, forced colours, other keyboards and page translation.

import assert from "node:assert/strict";
import { test } from "node:test";
import { cell, confirmed, figures, guess, notice, pressAndConfirm, status } from "./actions.js";
import { api, visit, visitGame } from "./harness.js";
import { assertOnScreen } from "./screens.js";

/** The brightness, from 0 to 255, that the middle of an element really has on the screen. */
async function brightness(locator) {
  const png = (await locator.screenshot()).toString("base64");
  return locator.evaluate(async (_, png) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
    await image.decode();
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    return canvas.getImageData(image.width / 2, image.height / 2, 1, 1).data[1];
  }, png);
}

for (const viewport of [
  { width: 320, height: 568 },
  { width: 390, height: 664 },
]) {
  test(`at ${viewport.width} px, a race's keypad and then its result are in view`, async (t) => {
    const names = Array(8).fill("W".repeat(64)).join();
    const race = await api("init", { secret: "2639", highlow: 1, players: 8, names });
    for (const token of race.tokens.slice(0, -1)) await api("giveup", { id: race.id, token });
    const page = await visit(t, race.invites[7], { viewport });
    for (const code of ["1369", "4578", "0123"]) await guess(page, code);
    await assertOnScreen(page, ".status", "[data-own]", ".guesses li:last-child", ".keypad");
    await guess(page, "2639");
    await status(page, "You win!");
    await assertOnScreen(page, ".status", ".secret", ".ending .primary");
    const lines = await page.getByText("equal").evaluate((each) => {
      const range = new Range();
      range.selectNodeContents(each);
      return range.getClientRects().length;
    });
    assert.equal(lines, 1);

    await page.goto(`/play/${(await api("init", { game: "othello" })).id}`);
    await assertOnScreen(page, ".status", ".board", ".side .actions");
  });
}

test("every digit's ball keeps its colour under a browser's forced dark mode", async (t) => {
  const page = await visitGame(t, { secret: "98765" });
  for (const code of ["01234", "56789"]) await guess(page, code);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setAutoDarkModeOverride", { enabled: true });
  for (const digit of "0123456789") {
    const ball = page.locator(`.guesses [data-digit="${digit}"]`);
    await ball.evaluate((each) => each.replaceChildren());
    assert((await brightness(ball)) > 45, `${digit} is nearly black`);
  }
});

test("Othello's sides differ under a browser's forced dark mode", async (t) => {
  const page = await visitGame(t, { game: "othello" });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setAutoDarkModeOverride", { enabled: true });
  assert((await brightness(page.locator(".masthead"))) < 60, "the page is darkened");
  const pieces = [
    cell(page, "e4"),
    cell(page, "d4"),
    ...(await page.locator(".seats .cell").all()),
  ];
  for (const [index, piece] of pieces.entries()) {
    const level = await brightness(piece);
    assert(index % 2 ? level > 200 : level < 60, `piece ${index} has a brightness of ${level}`);
  }
});

test("in forced colours, the seat to move is marked by more than colour", async (t) => {
  const page = await visitGame(t, { game: "othello" }, { forcedColors: "active" });
  const borders = await page
    .locator(".seats li")
    .evaluateAll((seats) => seats.map((each) => getComputedStyle(each).borderStyle));
  assert.deepEqual(borders, ["double", "solid"]);
});

test("the digit row of an AZERTY keyboard types digits without Shift", async (t) => {
  const page = await visitGame(t, { secret: "2689" });
  const devtools = await page.context().newCDPSession(page);
  await page.getByLabel("Your guess").blur();
  for (const [index, key] of [..."é-_ç"].entries()) {
    const event = { key, text: key, code: `Digit${"2689"[index]}` };
    await devtools.send("Input.dispatchKeyEvent", { type: "keyDown", ...event });
  }
  await page.keyboard.press("Enter");
  await status(page, "Cracked in 1 guess!");
});

test("names and codes are marked as not to be translated", async (t) => {
  const race = await api("init", { secret: "2639", players: 2, names: "Rose,Hunter" });
  const page = await visit(t, race.invites[0]);
  const translatable = () =>
    page.locator("main").evaluate((main) => {
      const texts = [...main.querySelectorAll("*")].flatMap((each) => [...each.childNodes]);
      const open = texts.filter((node) => node instanceof Text && node.parentElement.translate);
      return open.map((node) => node.data).join(" ");
    });
  await guess(page, "1369");
  await status(page, "1369: 1 hit");
  assert.match(await translatable(), /1 hit/);
  assert.doesNotMatch(await translatable(), /Rose|Hunter|1 ?3 ?6 ?9/);
  await api("move", { id: race.id, token: race.tokens[1], value: "2639" });
  await guess(page, "2639");
  await status(page, /Hunter. wins/);
  assert.doesNotMatch(await translatable(), /Rose|Hunter|2 ?6 ?3 ?9/);
});

test("two thumbs that overlap press a light each, and a held Enter presses once", async (t) => {
  const page = await visitGame(t, { game: "lightsout", seed: "thumbs" }, { hasTouch: true });
  const devtools = await page.context().newCDPSession(page);
  const thumbs = [];
  for (const [id, name] of ["a5", "e5"].entries()) {
    const { x, y } = await cell(page, name).boundingBox();
    thumbs.push({ id, x: x + 20, y: y + 20 });
  }
  for (const [type, touchPoints] of [
    ["touchStart", [thumbs[0]]],
    ["touchStart", thumbs],
    ["touchEnd", [thumbs[0]]],
    ["touchEnd", []],
  ]) {
    await devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
  await page.locator(".seats b", { hasText: /^2$/ }).first().waitFor();

  await cell(page, "c3").focus();
  for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down("Enter");
  await confirmed(page);
  assert.equal((await figures(page))[0], "3");
});

test("on a phone, nine digits can be read, and an outage hides no control", async (t) => {
  const page = await visitGame(t, { secret: "123456789", highlow: 1 }, { expectFailures: true });
  await guess(page, "987654321");
  const size = (each) => Number.parseFloat(getComputedStyle(each).fontSize);
  assert((await page.locator(".guesses .code b").first().evaluate(size)) >= 13);
  await page.context().setOffline(true);
  await page.keyboard.type("012345678\n");
  await notice(page, "Trying again");
  const [over, under] = [".notice", ".head"].map((each) => page.locator(each).boundingBox());
  assert((await over).y + (await over).height <= (await under).y);
});

test("a browser below the floor is told so, and the oldest above it has its dialogs", async (t) => {
  const safari = (version) =>
    `Mozilla/5.0 (iPad) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/${version} Safari/604.1`;
  const old = await visit(t, "/", { userAgent: safari("14.1") });
  await old.getByText(/too old.*古すぎます/).waitFor();

  const prepare = (page) =>
    page.addInitScript(
      "delete HTMLDialogElement.prototype.showModal; delete HTMLDialogElement.prototype.close",
    );
  const page = await visitGame(t, { game: "othello" }, { userAgent: safari("15.0"), prepare });
  assert(await page.getByText("too old").isHidden());
  await pressAndConfirm(page, "Give up");
  await status(page, "Black gave up.");
});
