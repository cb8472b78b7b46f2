// The next game between the same people. The server makes it once, whoever asks.

import { readCode } from "../games/code.js";
import { ApiError, call } from "../lib/api.js";
import { isDuel } from "../lib/describe.js";
import { field, h } from "../lib/dom.js";
import { takeDigitRow } from "../lib/keys.js";
import { words } from "../lib/language.js";
import { ask, leave, notify } from "../lib/page.js";
import { enter } from "../lib/start.js";
import { token } from "./session.js";

/** Whether this player has asked for a rematch that only the host can make. */
let isAwaitingHost = false;

/** @type {(view: View, setup: Setup) => void} takes such a player to it, and nobody else */
export function followHost(view, setup) {
  if (!isAwaitingHost || !view.rematch) return;
  isAwaitingHost = false;
  rematch(view, setup);
}

/**
 * Goes to the rematch, and asks for one first if there is none.
 * @type {(view: View, setup: Setup) => Promise<unknown>}
 */
export async function rematch(view, { invites, host }) {
  if (!token) return leave(`/play/${view.rematch}`);
  const next = await (view.rematch
    ? call("status", { id: view.rematch }, { token })
    : request(view));
  if (!next) return;
  // Everyone keeps their token, and in a duel they change seats.
  const links = invites.map((link) => link.replace(view.id, next.id));
  const setup = { invites: isDuel(view) ? links.reverse() : links, host, isRematch: true };
  return enter(`/play/${next.id}#token=${token}`, next, setup);
}

/** @type {(view: View, secret?: string) => Promise<View | null>} */
async function request(view, secret) {
  try {
    return await call("rematch", { id: view.id, secret }, { token });
  } catch (error) {
    const kind = error instanceof ApiError && error.kind;
    if (kind === "host_needed") {
      isAwaitingHost = true;
      notify(words.hostStartsNext);
      return null;
    }
    if (kind !== "new_secret_needed") throw error;
    const chosen = await askForSecret(view);
    return chosen ? request(view, chosen) : null;
  }
}

/** @param {View} view */
async function askForSecret(view) {
  const input = takeDigitRow(h("input", { inputmode: "numeric", autocomplete: "off" }));
  const check = () => {
    const { code, problem } = readCode(input.value, view);
    input.setCustomValidity(problem || (code.length < view.length ? words.codeRules(view) : ""));
    return code;
  };
  input.addEventListener("input", check);
  check();
  const choices = h(
    "div",
    "actions",
    h("button", { class: "button primary", value: "yes" }, words.playAgain),
    h("button", { class: "button", formnovalidate: true }, words.cancel),
  );
  const fields = h("div", "fields", field(words.theCode, input));
  const answer = await ask(
    words.nextSecret,
    h("p", "muted", words.codeRules(view)),
    fields,
    choices,
  );
  return answer === "yes" ? check() : "";
}
