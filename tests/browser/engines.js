// Firefox and WebKit as a system installs them, behind the few commands that their tests need.
// Playwright drives only its own builds of them, so these speak WebDriver.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";

const { FIREFOX, WEBKIT_DRIVER } = process.env;
const PATIENCE_MS = 60_000;

/** Tries until `attempt` gives something, and gives that. */
export async function eventually(what, attempt) {
  let failure = "";
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await setTimeout(50)) {
    try {
      const found = await attempt();
      if (found) return found;
    } catch (error) {
      failure = error.message;
    }
  }
  assert.fail(`This never came about: ${what} ${failure}`);
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Runs a program, and returns the way to end it with all that it started. */
function start(program, args, env) {
  const options = {
    env: { ...process.env, LANGUAGE: "en", ...env },
    stdio: "ignore",
    detached: true,
  };
  const child = spawn(program, args, options);
  const exited = once(child, "exit");
  const kill = () => child.exitCode === null && !child.signalCode && process.kill(-child.pid);
  process.on("exit", kill);
  return () => kill() && exited;
}

/** Firefox's own transport for WebDriver: each message is its length, a colon and JSON. */
async function marionette(port) {
  const socket = connect(port, "127.0.0.1");
  const chunks = socket.setTimeout(PATIENCE_MS, () => socket.destroy())[Symbol.asyncIterator]();
  let unread = Buffer.alloc(0);
  async function receive() {
    for (;;) {
      const from = unread.indexOf(":") + 1;
      const to = from + Number.parseInt(unread.subarray(0, from), 10);
      if (unread.length >= to) {
        const message = JSON.parse(unread.subarray(from, to));
        unread = unread.subarray(to);
        return message;
      }
      const { value } = await chunks.next();
      assert(value, "Firefox stopped answering.");
      unread = Buffer.concat([unread, value]);
    }
  }
  await receive();
  return async (name, parameters = {}) => {
    const message = JSON.stringify([0, 1, `WebDriver:${name}`, parameters]);
    socket.write(`${Buffer.byteLength(message)}:${message}`);
    const [, , error, result] = await receive();
    assert(!error, `${name}: ${error?.message}`);
    return result?.value;
  };
}

export async function firefox() {
  assert(FIREFOX, "Firefox was not found. Install firefox-esr, or set FIREFOX to its path.");
  const [port, profile] = [await freePort(), mkdtempSync(join(tmpdir(), "firefox-"))];
  writeFileSync(join(profile, "user.js"), `user_pref("marionette.port", ${port});`);
  const stop = start(FIREFOX, ["--headless", "--marionette", "--no-remote", "--profile", profile]);
  const command = await eventually("Firefox starts.", () => marionette(port));
  const find = async (value) =>
    Object.values(await command("FindElement", { using: "css selector", value }))[0];

  await command("NewSession");
  await command("SetWindowRect", { width: 500, height: 880 });
  return {
    goto: (url) => command("Navigate", { url }),
    evaluate: (expression) =>
      command("ExecuteScript", { script: `return ${expression}`, args: [] }),
    click: async (selector) => command("ElementClick", { id: await find(selector) }),
    type: async (selector, text) => command("ElementSendKeys", { id: await find(selector), text }),
    async close() {
      await stop();
      rmSync(profile, { recursive: true, maxRetries: 10 });
    },
  };
}

/** WebKitGTK, which needs a screen. */
export async function webkit() {
  assert(
    WEBKIT_DRIVER,
    "WebKitWebDriver was not found. Install webkit2gtk-driver, xvfb and xauth.",
  );
  const port = await freePort();
  const args = ["--auto-servernum", WEBKIT_DRIVER, `--port=${port}`];
  const stop = start("xvfb-run", args, { WEBKIT_DISABLE_COMPOSITING_MODE: "1" });

  let base = `http://127.0.0.1:${port}`;
  async function command(path, body, method = body ? "POST" : "GET") {
    const reply = await fetch(base + path, {
      method,
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    const { value } = await reply.json();
    assert(reply.ok, `${path}: ${value?.error} ${value?.message}`);
    return value;
  }
  const find = async (value) =>
    `/element/${Object.values(await command("/element", { using: "css selector", value }))}`;

  await eventually("WebKit's driver starts.", () => command("/status"));
  base += `/session/${(await command("/session", { capabilities: {} })).sessionId}`;
  await command("/window/rect", { width: 500, height: 880 });
  return {
    goto: (url) => command("/url", { url }),
    evaluate: (expression) =>
      command("/execute/sync", { script: `return ${expression}`, args: [] }),
    click: async (selector) => command(`${await find(selector)}/click`, {}),
    type: async (selector, text) => command(`${await find(selector)}/value`, { text }),
    close: () => command("", undefined, "DELETE").finally(stop),
  };
}
