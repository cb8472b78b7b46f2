import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, origin, visit } from "./harness.js";

test("the API page explains errors, and a whole game is played from it", async (t) => {
  const elsewhere = [];
  const prepare = (page) =>
    page.on("request", (request) => {
      if (!request.url().includes(origin)) elsewhere.push(request.url());
    });
  const page = await visit(t, "/doc", { viewport: DESKTOP, prepare });
  await page.getByRole("cell", { name: "wrong_turn" }).waitFor();
  const { paths } = await (await fetch(`${origin}/openapi.json`)).json();
  assert.equal(await page.locator(".opblock").count(), Object.keys(paths).length);

  const open = async (path) => {
    const panel = page.locator(".opblock", { has: page.locator(`[data-path="${path}"]`) });
    await panel.locator(".opblock-summary-control").click();
    return panel;
  };
  const execute = async (panel, fields, shown) => {
    for (const [name, value] of Object.entries(fields)) {
      await panel.locator(`[data-param-name="${name}"] input`).fill(value);
    }
    // The viewer takes in what was typed after a pause.
    await page.waitForTimeout(600);
    await panel.getByRole("button", { name: "Execute" }).click();
    const reply = panel.locator(".live-responses-table .highlight-code pre", { hasText: shown });
    return JSON.parse(await reply.textContent());
  };

  const init = await open("/api/init");
  await init.getByText("From 2 to 9. The default is 4.").waitFor();
  await init.locator('[data-param-name="game"] select').selectOption("mastermind");
  const { id } = await execute(init, { secret: "2639" }, "histories");
  const move = await open("/api/move");
  await execute(move, { id, value: "1369" }, '"error": 2');
  const won = await execute(move, { value: "2639" }, "GameWon");
  assert.deepEqual(won.outcome.winners, [0]);

  const create = await open("/api/games");
  assert.equal((await execute(create, {}, "gameId")).board.length, 3);
  assert.deepEqual(elsewhere, []);
});
