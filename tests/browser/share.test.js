// The share page, and the way to it and on from it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { link } from "./actions.js";
import { api, origin, visit } from "./harness.js";

test("a name stays text in the game, the replay and the share page", async (t) => {
  const name = '葵 <img src=x onerror="a()"> &amp;';
  const { id } = await api("init", { game: "tictactoe", name });
  await api("giveup", { id });
  const page = await visit(t, `/replay/${id}`);
  await page.getByText(name).waitFor();
  await page.goto(`/play/${id}`);
  await page.getByText("Share the result").click();
  await page.getByText(name).waitFor();
  await page.getByRole("link", { name: "The share page" }).click();
  await page.locator(".standings").getByText(name).waitFor();
  const size = await page.locator("img").evaluate(async (each) => {
    await each.decode();
    return [each.naturalWidth, each.naturalHeight];
  });
  assert.deepEqual(size, [1200, 630]);
});

test("the sharer's language carries through the link, its preview and the replay", async (t) => {
  const { id } = await api("init", { game: "tictactoe" });
  await api("giveup", { id });
  const sharer = await visit(t, `/play/${id}`, { locale: "ja-JP" });
  await sharer.getByText("結果をシェア").click();
  const reader = await visit(t, await link(sharer, "シェア用リンク"), { locale: "en-GB" });
  await reader.getByRole("heading", { name: "三目並べ · Oの勝ち" }).waitFor();
  const image = await reader.locator('[property="og:image"]').getAttribute("content");
  assert.equal(image, `${origin}/api/image?id=${id}&lang=ja`);
  const [japanese, english] = await Promise.all(
    [image, image.replace("=ja", "=en")].map(async (url) => (await fetch(url)).arrayBuffer()),
  );
  assert.notDeepEqual(japanese, english);

  await reader.getByRole("link", { name: "リプレイを見る" }).click();
  await reader.locator("html[lang=ja] .stage").waitFor();
  await reader.getByRole("link", { name: "gamemaster" }).click();
  await reader.locator("html[lang=ja] .cards").waitFor();
});

test("a share link with no game is a page for a browser, and JSON for a program", async (t) => {
  const gone = "?id=00000000-0000-4000-8000-000000000000";
  const page = await visit(t, "/", { expectFailures: true });
  for (const query of [gone, gone.slice(0, 20), "?id=", ""]) {
    const response = await page.goto(`/api/share${query}`);
    await page.getByRole("heading", { name: "This game has expired" }).waitFor();
    const forProgram = await fetch(`${origin}/api/share${query}`);
    assert.equal(response.status(), forProgram.status);
    assert.equal((await forProgram.json()).status, false);
  }
  await page.getByRole("link", { name: "Choose a game" }).click();
  await page.locator(".cards").waitFor();

  await page.goto(`/api/share?id=${(await api("init", {})).id}&lang=ja`);
  await page.getByRole("heading", { name: "まだ終わっていません" }).waitFor();
});
