// The program, serving a data file of its own.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

const { GAMEMASTER_BIN } = process.env;
assert(GAMEMASTER_BIN, "Run these tests with tests/browser/run.");

export async function startServer(...flags) {
  const folder = mkdtempSync(join(tmpdir(), "gamemaster-"));
  const args = ["serve", "--port", "0", "--data", join(folder, "games.db"), ...flags];
  const child = spawn(GAMEMASTER_BIN, args, { stdio: ["ignore", "pipe", "pipe"] });
  let log = "";
  child.stderr.on("data", (text) => {
    log += text;
  });
  process.on("exit", () => child.kill());
  const closed = once(child, "close");
  const [line] = await Promise.race([once(createInterface(child.stdout), "line"), closed]);
  const origin = /http:\/\/[\w.]+:\d+/.exec(line)?.[0];
  assert(origin, `The server did not start:\n${log}`);
  return {
    origin,
    /** Calls the API as a client other than the page. */
    async api(route, query) {
      const reply = await (
        await fetch(`${origin}/api/${route}?${new URLSearchParams(query)}`)
      ).json();
      assert(reply.status, reply.error);
      return reply;
    },
    async stop() {
      child.kill();
      await closed;
      rmSync(folder, { recursive: true });
    },
  };
}
