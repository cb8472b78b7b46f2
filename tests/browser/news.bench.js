// How long a move takes to reach the rival's screen, on a host that allows `wait` and on one that
// does not. Run it with `tests/browser/run tests/browser/news.bench.js`.

import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { startServer, visit } from "./harness.js";

const MOVES = 24;

/** Runs in the page: notes when the status line changes. */
function watchStatus() {
  const status = document.querySelector(".status");
  const note = () => window.shown(Date.now(), status.textContent);
  new MutationObserver(note).observe(status, { subtree: true, childList: true });
}

for (const wait of ["20", "0"]) {
  test(`--max-wait ${wait}`, async (t) => {
    const { origin, api, stop } = await startServer("--max-wait", wait);
    const options = { game: "othello", opponent: "human", move_time: "1h" };
    let { id, tokens, to_move: toMove } = await api("init", options);
    const page = await visit(t, `${origin}/play/${id}`);
    let [awaited, arrived] = ["", () => {}];
    await page.exposeFunction("shown", (at, text) => text.includes(awaited) && arrived(at));
    await page.evaluate(watchStatus);
    const delays = [];
    for (let move = 0; move < MOVES; move++) {
      const token = tokens[toMove[0]];
      const [value] = (await api("status", { id, token })).legal;
      // Spread over the second between polls.
      await setTimeout(300 + ((move * 417) % 1000));
      awaited = `played ${value}`;
      const shownAt = new Promise((resolve) => {
        arrived = resolve;
      });
      const sentAt = Date.now();
      toMove = (await api("move", { id, token, value })).to_move;
      delays.push((await shownAt) - sentAt);
    }
    delays.sort((one, other) => one - other);
    t.diagnostic(`${MOVES} moves: median ${delays[MOVES / 2]} ms, slowest ${delays.at(-1)} ms`);
    await page.close();
    await stop();
  });
}
