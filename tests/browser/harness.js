// A server and a browser for each test file, and pages that fail their test on a console error.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { after } from "node:test";
import { chromium } from "playwright-core";
import { serveFromDisk } from "./disk.js";

const { CHROMIUM, GAMEMASTER_BIN, FROM_DISK } = process.env;
assert(CHROMIUM && GAMEMASTER_BIN, "Run these tests with tests/browser/run.");

const FAILED_REQUEST = /^Failed to (load resource|fetch dynamically imported module)/;

export const PHONE = { width: 360, height: 740 };
export const DESKTOP = { width: 1200, height: 800 };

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

/** Each profile would load the address bar's pop-ups, at twice a page's cost. The rest call out. */
const UNUSED_FEATURES = [
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  "AimEnabled",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PreconnectToSearch",
];

const browser = await chromium.launch({
  executablePath: CHROMIUM,
  args: [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    `--disable-features=${UNUSED_FEATURES}`,
  ],
});
const server = await startServer();
after(() => Promise.all([browser.close(), server.stop()]));

export const { origin, api } = server;

/** A test clicks faster than a person, so two clicks at one spot would pass for a double tap. */
const uncountClicks = () => Object.defineProperty(UIEvent.prototype, "detail", { value: 0 });

/**
 * Opens `path` in a browser profile of its own. `expectFailures` lets requests fail, which
 * Chromium logs by itself; `doubleTaps` lets quick clicks count as such; `prepare` runs before the
 * first load; the rest is Playwright's.
 */
export async function visit(t, path, { expectFailures, doubleTaps, prepare, ...options } = {}) {
  const context = await browser.newContext({
    baseURL: origin,
    viewport: PHONE,
    locale: "en-GB",
    reducedMotion: "reduce",
    ...options,
  });
  if (!doubleTaps) await context.addInitScript(uncountClicks);
  if (FROM_DISK) await serveFromDisk(context);
  const page = await context.newPage();
  const errors = [];
  const note = (text) => (expectFailures && FAILED_REQUEST.test(text)) || errors.push(text);
  page.on("pageerror", (error) => note(error.message));
  page.on("console", (message) => message.type() === "error" && note(message.text()));
  t.after(async () => {
    await context.close();
    assert.deepEqual(errors, [], "the console holds errors");
  });
  await prepare?.(page);
  await page.goto(path);
  await page.locator("main h1").waitFor();
  return page;
}

/** Starts a game through the API and opens it. */
export async function visitGame(t, query, options) {
  const { id } = await api("init", query);
  return visit(t, `/play/${id}`, options);
}
