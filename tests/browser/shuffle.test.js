// Taps, tabs, Back, reloads and network faults in a seeded order, with the back/forward cache on.
// SEEDS=4,5,6 tries others.

import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer, request as forward } from "node:http";
import { after, test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { launchChromium } from "./chromium.js";
import { serveFromDisk } from "./disk.js";
import { eventually } from "./engines.js";
import { startServer } from "./server.js";

const STEPS = 40;
const FAULTS = ["none", "slow", "cut", "reply lost", "gateway"];

const { origin, api, stop } = await startServer();
const browser = await launchChromium({ ignoreDefaultArgs: ["--disable-back-forward-cache"] });
after(() => Promise.all([browser.close(), stop()]));

/** The way to the server. Only moves fail outright, so that a page always opens. */
async function startNetwork(t) {
  const network = { fault: "none" };
  const proxy = createServer(async (request, response) => {
    const { url, method, headers } = request;
    const fault = url.startsWith("/api/move") ? network.fault : "none";
    if (fault === "cut") return response.destroy();
    if (fault === "gateway") return response.writeHead(403).end('{"message":"Forbidden"}');
    const onward = forward(origin + url, { method, headers }, async (reply) => {
      // A view that is slow to come is old by then.
      if (network.fault === "slow" && url.startsWith("/api/")) await setTimeout(300);
      if (fault === "reply lost") response.destroy();
      else response.writeHead(reply.statusCode, reply.headers);
      reply.pipe(response);
    });
    request.pipe(onward.on("error", () => response.destroy()));
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  t.after(() => proxy.close().closeAllConnections());
  return Object.assign(network, { origin: `http://127.0.0.1:${proxy.address().port}` });
}

/** Runs in a page: what it shows. */
function screen() {
  const texts = (selector) => [...document.querySelectorAll(selector)].map((it) => it.textContent);
  const lights = [...document.querySelectorAll(".stage .cell")].map((it) => it.dataset.symbol);
  return {
    isReady: Boolean(document.querySelector("main h1")) && !window.isLeaving,
    presses: Number(texts(".seats b")[0]),
    board: lights.join(""),
    says: texts(".status, .recent li").join(),
    notice: texts(".notice").join(),
    canGoBack: navigation.canGoBack,
    restores: window.restores,
  };
}

function countRestores() {
  addEventListener("pageshow", ({ persisted }) => {
    window.isLeaving = false;
    window.restores = Number(persisted);
  });
}

/** A tab, driven without Playwright's own waits, which know nothing of a restored page. */
async function openTab(context, url) {
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  const run = async (expression) =>
    (await devtools.send("Runtime.evaluate", { expression, returnByValue: true })).result.value;
  const shows = (what, holds = () => true) =>
    eventually(what, async () => {
      const shown = await run(`(${screen})()`);
      assert(shown.isReady && holds(shown), JSON.stringify(shown));
      return shown;
    });
  await page.goto(url);
  return {
    run,
    shows,
    close: () => page.close(),
    go: (how) => run(`isLeaving = true; ${how}`).then(() => shows("The next page opens.")),
  };
}

for (const seed of (process.env.SEEDS ?? "1,2").split(",").map(Number)) {
  test(`seed ${seed}: no press is lost, and the store and every screen agree`, async (t) => {
    let state = seed;
    const pick = (choices) => {
      state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
      return choices[Math.floor((state / 2 ** 32) * choices.length)];
    };
    const network = await startNetwork(t);
    const context = await browser.newContext({ locale: "en-GB", reducedMotion: "reduce" });
    t.after(() => context.close());
    await context.addInitScript(countRestores);
    if (process.env.FROM_DISK) await serveFromDisk(context);
    const { id, legal } = await api("init", { game: "lightsout", seed });
    const [home, game] = [`${network.origin}/`, `${network.origin}/play/${id}`];
    const tabs = [];
    for (const url of [game, game, home]) tabs.push(await openTab(context, url));
    const presses = [];
    let restores = 0;

    async function press(tab, cells) {
      if (!(await tab.shows("The page opens.")).board) await tab.go(`location = "${game}"`);
      await tab.shows(
        `It has all ${presses.length} presses.`,
        (it) => it.presses === presses.length,
      );
      for (const cell of cells)
        await tab.run(`document.querySelector("[data-cell=${cell}]").click()`);
      presses.push(...cells);
      await tab.shows("It has the new presses.", (it) => it.presses === presses.length);
    }
    async function back(tab) {
      if (!(await tab.shows("The page opens.")).canGoBack) return;
      restores += (await tab.go("history.back()")).restores;
    }
    const actions = [
      (tab) => press(tab, [pick(legal)]),
      (tab) => press(tab, [pick(legal), pick(legal), pick(legal)]),
      (tab) => tab.go(`location = "${pick([home, game])}"`),
      (tab) => tab.go("location.reload()"),
      back,
      async (tab) => {
        await tab.close();
        tabs[tabs.indexOf(tab)] = await openTab(context, pick([home, game]));
      },
      () => Object.assign(network, { fault: pick(FAULTS) }),
      () => Object.assign(network, { fault: pick(FAULTS) }),
    ];
    for (let step = 0; step < STEPS; step++) {
      const tab = pick(tabs);
      assert.doesNotMatch(
        (await tab.shows("The page opens.")).notice,
        /taken back|wrong|could not/,
      );
      await pick(actions)(tab);
    }

    const stored = () => api("status", { id });
    const allAreStored = () =>
      eventually("Every press is stored.", async () => (await stored()).moves === presses.length);
    network.fault = "slow";
    await allAreStored();
    await tabs[0].go(`location = "${home}"`);
    await press(tabs[0], (await api("hint", { id })).solution);
    await back(tabs[0]);
    await allAreStored();

    const { events } = await api("events", { id, after: 1 });
    const played = events
      .slice(0, -1)
      .map(({ payload }) => `${"abcde"[payload.col]}${payload.row + 1}`);
    assert.deepEqual(played, presses);
    const won = RegExp(`Won · ${presses.length} moves|Cleared in ${presses.length} presses`);
    for (const tab of tabs) {
      await tab.shows(
        "It shows the win.",
        ({ says, board }) => won.test(says) && !board.includes("1"),
      );
      await back(tab);
      await tab.shows("So does the page before.", ({ says }) => won.test(says));
    }
    assert(restores > 0, "no page came from the back/forward cache");
    t.diagnostic(`${presses.length} presses, ${restores} pages restored`);
  });
}
