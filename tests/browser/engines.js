// Firefox and WebKit as a system installs them, behind the few commands that their tests need.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout } from "node:timers/promises";
import playwright from "playwright-core";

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

export async function firefox() {
  assert(FIREFOX, "Firefox was not found. Install firefox-esr, or set FIREFOX to its path.");
  const options = { channel: "moz-firefox", executablePath: FIREFOX };
  const browser = await playwright.firefox.launch(options);
  const page = await browser.newPage({ viewport: { width: 500, height: 800 } });
  return {
    goto: (url) => page.goto(url),
    evaluate: (expression) => page.evaluate(expression),
    click: (selector) => page.locator(selector).first().click({ noWaitAfter: true }),
    type: (selector, text) => page.locator(selector).pressSequentially(text),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** WebKitGTK, which speaks only WebDriver, and needs a screen. */
export async function webkit() {
  assert(
    WEBKIT_DRIVER,
    "WebKitWebDriver was not found. Install webkit2gtk-driver, xvfb and xauth.",
  );
  const port = await freePort();
  const env = { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: "1", LANGUAGE: "en" };
  const args = ["--auto-servernum", WEBKIT_DRIVER, `--port=${port}`];
  const driver = spawn("xvfb-run", args, { env, stdio: "ignore", detached: true });
  process.on("exit", () => process.kill(-driver.pid));
  driver.unref();

  let base = `http://127.0.0.1:${port}`;
  async function command(path, body, method = body ? "POST" : "GET") {
    const reply = await fetch(base + path, { method, body: JSON.stringify(body) });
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
    screenshot: async () => Buffer.from(await command("/screenshot"), "base64"),
    close: () => command("", undefined, "DELETE"),
  };
}
