// A server and a browser for each test file, and pages that fail their test on a console error.

import assert from "node:assert/strict";
import { after } from "node:test";
import { launchChromium } from "./chromium.js";
import { serveFromDisk } from "./disk.js";
import { paceTaps } from "./pace.js";
import { startServer } from "./server.js";

export { startServer };

const { FROM_DISK } = process.env;

const FAILED_REQUEST = /^Failed to (load resource|fetch dynamically imported module)/;

export const PHONE = { width: 360, height: 740 };
export const DESKTOP = { width: 1200, height: 800 };

const browser = await launchChromium();
const server = await startServer();
after(() => Promise.all([browser.close(), server.stop()]));

export const { origin, api } = server;

/**
 * Opens `path` in a browser profile of its own. `expectFailures` lets requests fail, which
 * Chromium logs by itself; `prepare` runs before the first load; the rest is Playwright's.
 */
export async function visit(t, path, { expectFailures, prepare, ...options } = {}) {
  const context = await browser.newContext({
    baseURL: origin,
    viewport: PHONE,
    locale: "en-GB",
    reducedMotion: "reduce",
    ...options,
  });
  if (FROM_DISK) await serveFromDisk(context);
  const page = await context.newPage();
  paceTaps(page);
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
