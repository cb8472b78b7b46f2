// The main paths in Firefox and WebKit.

import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { eventually, firefox, webkit } from "./engines.js";
import { PAUSE_MS } from "./pace.js";
import { startServer } from "./server.js";

const { origin, api, stop } = await startServer();
after(stop);

for (const launch of [firefox, webkit]) {
  describe(launch.name, () => {
    let browser;
    before(async () => {
      browser = await launch();
    });
    after(() => browser?.close());

    const read = (selector, look) =>
      browser.evaluate(`[...document.querySelectorAll(${JSON.stringify(selector)})].map(${look})`);
    const sees = (selector, text = "") =>
      eventually(`${selector} says "${text}".`, async () =>
        (await read(selector, (each) => each.textContent)).some((each) => each.includes(text)),
      );
    const open = (path) => browser.goto(`${origin}${path}`);
    const gameId = async () => (await browser.evaluate("location.pathname")).split("/")[2];
    async function tap(selector) {
      await sees(selector);
      await setTimeout(PAUSE_MS);
      await browser.click(selector);
    }
    /** A script's error would be in the notice. */
    async function assertSound() {
      assert.deepEqual(await read(".notice", (each) => each.textContent), [""]);
      assert.deepEqual(await read("#too-old", (each) => each.hidden), [true]);
      assert(await browser.evaluate("document.documentElement.scrollWidth <= innerWidth"));
    }

    test("Lights Out is cleared from the home page, and listed there", async () => {
      await open("/?lang=en");
      await tap("#play-lightsout");
      await sees(".status", "Turn off every light");
      const { solution } = await api("hint", { id: await gameId() });
      for (const cell of solution) await browser.click(`[data-cell="${cell}"]`);
      await sees(".status", "Perfect");
      await assertSound();
      await tap(".brand");
      await sees(".recent li", "Won");
      await assertSound();
    });

    test("a code is typed and tapped in, and giving up asks first", async () => {
      await open(`/play/${(await api("init", { secret: "2639" })).id}`);
      await sees(".entry");
      await browser.type(".entry input", "136");
      await tap('.key[data-digit="9"]');
      await tap(".keypad .primary");
      await sees(".status", "1369: 1 hit, 2 errors");
      await assertSound();
      await tap(".side .actions button:nth-of-type(4)");
      await tap("dialog .primary");
      await sees(".secret", "2639");
    });

    test("a friend's moves arrive, on a board with square cells that is no text", async () => {
      const options = {
        game: "connectfour",
        opponent: "human",
        names: "Aoi,Ren",
        game_time: "10m",
      };
      const { id, tokens, invites } = await api("init", options);
      await open(invites[0]);
      for (let move = 0; move < 4; move++) {
        await sees(".status", "Your move");
        await browser.click('[data-cell="d3"]');
        await eventually(
          "The move is stored.",
          async () => (await api("status", { id })).moves > 2 * move,
        );
        if (move < 3) await api("move", { id, token: tokens[1], value: "e" });
      }
      await sees(".status", "The winning row is");
      const cells = await read(".stage [data-line]", (each) => {
        const style = getComputedStyle(each.parentElement);
        const isSquare =
          each.offsetWidth > 40 && Math.abs(each.offsetWidth - each.offsetHeight) < 4;
        const fill = getComputedStyle(each.firstChild).backgroundColor;
        return [isSquare, style.webkitUserSelect, fill];
      });
      assert.deepEqual(cells, Array(4).fill([true, "none", "rgb(255, 122, 107)"]));
      await assertSound();
    });

    test("a review has round dots, and buttons that show and step", async () => {
      const options = { game: "tictactoe", opponent: "human", moves: "b2 b1 a1 c3 a3 a2 c1" };
      await open(`/replay/${(await api("init", options)).id}?review`);
      await sees(".verdict", "The game turned at move 2");
      const dots = await read(".plot circle", (each) => {
        const { width, height } = each.getBoundingClientRect();
        return [width, height].map(Math.round);
      });
      assert.deepEqual(dots, [[10, 10]]);
      const icons = await read(
        ".step",
        (each) => getComputedStyle(each, "::before").backgroundColor,
      );
      assert.deepEqual(icons, Array(4).fill("rgb(29, 27, 42)"));
      await tap(".step.next");
      await sees(".status", "Before move 3");
      await assertSound();
    });

    test("every page that the home page leads to opens", async () => {
      await open("/");
      await sees(".more a");
      for (const path of await read(".more a", (each) => each.pathname)) {
        await open(path);
        await sees("main:not(.failure) h1");
        await assertSound();
      }
    });

    test("a pupil joins a contest, and is dealt its puzzle", async () => {
      const { id, code, host_token: token } = await api("contest/new", { title: "Friday" });
      await open(`/join/${code}`);
      await sees("main form");
      await browser.type("main input[autocomplete=nickname]", "Aoi");
      await tap("main form .primary");
      await sees(".lobby-status");
      await api("contest/start", { id, token });
      await sees(".status", "Guess 1");
      await assertSound();
    });
  });
}
