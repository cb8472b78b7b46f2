// Links to pass on, which must open on other people's devices.

import { call } from "./api.js";
import { button, field, h, set } from "./dom.js";
import { words } from "./language.js";
import { ask, notify } from "./page.js";

const LOOPBACK = /^(.*\.)?localhost$|^127\.|^\[::1?\]$|^0\.0\.0\.0$/;

/** @type {Promise<{origin?: string | null}> | undefined} */
let ping;

/**
 * `path` at the address that the server gives for other devices, or else at this page's.
 * @param {string} path
 */
export async function publicUrl(path) {
  ping ??= call("ping", {}).catch(() => ({}));
  return ((await ping).origin ?? location.origin) + path;
}

/** Says what to do if no other device can open this server's links. */
export async function loopbackWarning() {
  if (!LOOPBACK.test(new URL(await publicUrl("/")).hostname)) return null;
  const command = h("code", { translate: "no" }, "gamemaster serve --host 0.0.0.0");
  return h("p", "warning", words.onlyThisComputer, " ", command);
}

/** @param {string} url */
export function qrCode(url) {
  const src = `/api/qr?${new URLSearchParams({ text: url })}`;
  return h("img", { class: "qr", src, alt: words.qrCode });
}

/**
 * An address to pass on, with buttons that copy it and show it as a QR code.
 * @type {(label: string, path: string) => HTMLElement}
 */
export function linkField(label, path) {
  const input = h("input", { readonly: true, value: location.origin + path });
  input.addEventListener("focus", () => input.select());
  publicUrl(path).then((url) => set(input, { value: url }));
  const show = button("QR", async () => {
    const close = h("button", "button", words.close);
    await ask(label, qrCode(await publicUrl(path)), await loopbackWarning(), close);
  });
  set(show, { "aria-label": `${words.qrCode}: ${label}` });
  return toCopy(label, input, show);
}

/** @param {View} view */
export const transcriptField = ({ transcript }) =>
  transcript
    ? toCopy(words.transcript, h("input", { readonly: true, value: transcript, translate: "no" }))
    : null;

/** @type {(label: string, input: HTMLInputElement | HTMLTextAreaElement, more?: Element) => HTMLElement} */
export function toCopy(label, input, more) {
  const isLink = input.value.startsWith("http");
  const copy = button(words.copy, async () => {
    input.select();
    try {
      await navigator.clipboard.writeText(input.value);
      notify(words.copied(isLink));
    } catch {
      // A host on a classroom's network has no HTTPS, and so no clipboard API.
      const isCopied = document.execCommand("copy");
      notify(isCopied ? words.copied(isLink) : words.copyByHand);
    }
  });
  set(copy, { "aria-label": `${words.copy}: ${label}` });
  return h("div", "link", field(label, input), copy, more);
}
