// The home page, and what holds for every page.

import assert from "node:assert/strict";
import { once } from "node:events";
import { get } from "node:http";
import { buffer } from "node:stream/consumers";
import { test } from "node:test";
import { intoNewGame, notice, press, startFromHome, status } from "./actions.js";
import { api, origin, visit } from "./harness.js";

/** The size of a reply's body as it is sent to a browser. */
async function sizeOnTheWire(url) {
  const [reply] = await once(get(url, { headers: { "Accept-Encoding": "gzip" } }), "response");
  return (await buffer(reply)).length;
}

test("a first board takes 8 requests and 50 KB at most, and the next no file", async (t) => {
  for (const { name } of (await api("rules")).games) {
    const requests = [];
    const prepare = (page) => page.on("request", (request) => requests.push(request));
    const page = await visit(t, `/?game=${name}`, { prepare, locale: "ja-JP" });
    await intoNewGame(page, () => page.keyboard.press("Enter"));

    const urls = [...new Set(requests.map((request) => request.url()))];
    let bytes = 0;
    for (const url of urls) {
      assert(url.startsWith(`${origin}/`), url);
      bytes += await sizeOnTheWire(url);
    }
    t.diagnostic(`${name}: ${bytes} bytes in ${urls.length} requests`);
    assert(urls.length <= 8 && bytes <= 50_000, `${name} takes ${bytes} bytes: ${urls}`);

    await page.goto("/");
    await page.locator(".card").first().waitFor();
    const fetched = await page.evaluate(() =>
      performance.getEntriesByType("resource").flatMap((e) => (e.transferSize ? e.name : [])),
    );
    assert.deepEqual(
      fetched.filter((url) => !url.includes("/api/")),
      [],
    );
  }
});

test("every link of the home page opens a page", async (t) => {
  const page = await visit(t, "/");
  const links = await page.locator("main a").evaluateAll((all) => all.map((each) => each.href));
  assert(links.length >= 4);
  for (const url of links) assert.equal((await fetch(url)).status, 200, url);
});

test("options that make no game are explained in the form, and only those that do are kept", async (t) => {
  const page = await visit(t, "/", { expectFailures: true });
  const card = page.getByRole("form", { name: "Mastermind" });
  await card.getByText("Options and rules").click();
  await card.locator("[name=symbols]").selectOption("3");
  await card.getByRole("button", { name: "Play" }).click();
  await card.getByText("Too few digits").waitFor();
  await page.reload();
  await card.getByText("Options and rules").click();
  assert.equal(await card.locator("[name=symbols]").inputValue(), "10");

  await card.locator("[name=symbols]").selectOption("3");
  await card.getByLabel("Digits may repeat").check();
  await startFromHome(page, "Mastermind", "Play");
  await page.goto("/");
  await startFromHome(page, "Mastermind", "Play");
  await status(page, "4 digits from 0 to 2, repeats allowed.");
});

test("the language follows the browser until it is switched", async (t) => {
  const page = await visit(t, "/", { locale: "ja-JP" });
  await page.locator("html[lang=ja] h2", { hasText: "オセロ" }).waitFor();
  await press(page, "English");
  await page.locator("html[lang=en] h2", { hasText: "Othello" }).waitFor();
  await startFromHome(page, "Othello", "Play");
  await press(page, "日本語");
  await status(page, "あなたの番です");
});

test("a page's name may be typed in capitals", async () => {
  const { headers } = await fetch(`${origin}/JOIN/AbC?lang=ja`, { redirect: "manual" });
  assert.equal(headers.get("location"), "/join/AbC?lang=ja");
});

test("a script's error is not blamed on the server", async (t) => {
  const page = await visit(t, "/");
  await page.evaluate("dispatchEvent(new ErrorEvent('error', { error: new TypeError() }))");
  await notice(page, "Something went wrong in this page");
});
