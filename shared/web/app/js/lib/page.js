// What every page shares: the language switch, notices, dialogs, and the screen for a game that is gone.

import { ApiError, connection } from "./api.js";
import { button, fill, h, onSubmit, pause, say, set } from "./dom.js";
import { gameWords, language, switchLanguage, words } from "./language.js";
import { keepSending } from "./outbox.js";
import { mindHands } from "./taps.js";

/** @import { Child } from "./dom.js" */

const NOTICE_MS = 8_000;
const SLOWEST_LOAD_MS = 15_000;

export const main = /** @type {HTMLElement} */ (document.querySelector("main"));
/** The game in the address, on the pages that have one. */
export const gameId = /^\/(?:play|replay)\/([^/]+)/.exec(location.pathname)?.[1] ?? "";
/** Tokens travel in the fragment, which no server or log ever sees. */
export const fragment = new URLSearchParams(location.hash.slice(1));

const notice = h("p", { class: "notice", role: "alert" });
let noticeTimer = 0;

/**
 * Sets the page up and runs `start`.
 * @param {() => unknown} start
 */
export async function openPage(start) {
  document.documentElement.lang = language;
  const other = button(language === "ja" ? "English" : "日本語", switchLanguage, "button quiet");
  set(other, { lang: language === "ja" ? "en" : "ja" });
  document.querySelector(".masthead")?.append(other);
  document.body.append(notice);

  connection.addEventListener("retrying", () => notify(words.retrying, true));
  connection.addEventListener("settled", () => notice.textContent === words.retrying && notify(""));
  // Another seat's link differs only in its fragment, which loads no page.
  addEventListener("hashchange", () => location.reload());
  addEventListener("unhandledrejection", (event) => {
    if (event.reason instanceof ApiError) event.preventDefault();
    report(event.reason);
  });
  addEventListener("error", ({ error }) => error && report(error));
  mindHands();
  keepSending(
    location.pathname.startsWith("/play/") ? location.pathname + location.hash : "",
    tellLost,
  );
  try {
    await start();
  } catch (error) {
    showFailure(error);
    if (!(error instanceof ApiError)) throw error;
  }
}

/** @type {(error: ApiError, lost: Unsent[], isOwn: boolean) => void} */
function tellLost(error, lost, isOwn) {
  const moves = lost.filter(({ move }) => move).length;
  if (isOwn) {
    report(error, moves ? words.takenBack(moves) : "");
    connection.dispatchEvent(new Event("refused"));
  } else if (moves) {
    notify(`${words.notPlayed(moves, gameWords(lost[0].kind).title)} ${error.message}`);
  }
}

/** @type {(title: string, kind?: Kind) => void} */
export function setTitle(title, kind) {
  document.title = `${title} · gamemaster`;
  set(document.body, { "data-game": kind });
}

/**
 * Goes to another page. It settles only if this one stays or comes back, so that a button that
 * waits for it cannot be pressed twice.
 * @param {string} url
 */
export function leave(url) {
  location.assign(url);
  const back = new Promise((done) => addEventListener("pageshow", done, { once: true }));
  return Promise.race([back, pause(SLOWEST_LOAD_MS)]);
}

/**
 * Shows a dialog until one of its buttons, or Escape, closes it.
 * @type {(title: string, ...children: Child[]) => Promise<string>} the value of that button
 */
export function ask(title, ...children) {
  const form = h("form", {}, h("h2", { id: "question" }, title), ...children);
  const dialog = document.body.appendChild(h("dialog", { "aria-labelledby": "question" }, form));
  if (dialog.showModal) dialog.showModal();
  else set(dialog, { class: "plain", role: "dialog", open: true });
  return new Promise((answer) => {
    const close = (value = "") => {
      dialog.close?.();
      dialog.remove();
      answer(value);
    };
    onSubmit(form, (pressed) => close(pressed.value));
    dialog.addEventListener("close", () => close());
  });
}

/** Closes any dialog, as Escape would. */
export const dismiss = () => document.querySelector("dialog")?.dispatchEvent(new Event("close"));

/** @type {(question: string, warning: string, yes: string, no?: string, more?: Child) => Promise<boolean>} */
export async function confirmed(question, warning, yes, no = words.cancel, more = null) {
  const choices = h(
    "div",
    "actions",
    h("button", { class: "button", autofocus: true }, no),
    h("button", { class: "button primary", value: "yes" }, yes),
  );
  return (await ask(question, h("p", "muted", warning), more, choices)) === "yes";
}

/** @param {string} text */
export function notify(text, stays = false) {
  clearTimeout(noticeTimer);
  say(notice, text);
  if (!stays) noticeTimer = setTimeout(() => say(notice, ""), NOTICE_MS);
}

/** @param {unknown} error */
export function report(error, lead = "") {
  if (gameId && codeOf(error) === "not_found") showFailure(error);
  else notify(`${lead} ${explain(error)}`.trim());
}

/** @type {(error: unknown) => string} */
const codeOf = (error) => (error instanceof ApiError ? error.code : "broken");

/** @type {(error: unknown) => string} */
export const explain = (error) => (error instanceof ApiError ? error.message : words.broken);

/** @param {unknown} error */
function showFailure(error) {
  const code = codeOf(error);
  const title = gameId && code === "not_found" ? words.gone : words.cannotOpen;
  const actions = h(
    "p",
    "actions",
    h("a", { class: "button primary", href: "/" }, words.allGames),
    gameId &&
      code === "forbidden" &&
      h("a", { class: "button", href: location.pathname }, words.watch),
    code !== "forbidden" && button(words.tryAgain, () => location.reload()),
  );
  const heading = h("h1", { tabindex: -1 }, title);
  setTitle(title);
  set(main, { class: "failure" });
  fill(main, heading, h("p", "muted", explain(error)), actions);
  heading.focus();
}
