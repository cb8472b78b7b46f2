import { button, h, set } from "./dom.js";
import { words } from "./language.js";
import { notify } from "./page.js";

/**
 * An address to pass on, with a button that copies it.
 * @type {(label: string, path: string) => HTMLElement}
 */
export function linkField(label, path) {
  const field = h("input", { readonly: true, value: location.origin + path });
  field.addEventListener("focus", () => field.select());
  const copy = button(words.copy, async () => {
    field.select();
    try {
      await navigator.clipboard.writeText(field.value);
      notify(words.copied);
    } catch {
      // A host on a classroom's network has no HTTPS, and so no clipboard API.
      notify(document.execCommand("copy") ? words.copied : words.copyByHand);
    }
  });
  set(copy, { "aria-label": `${words.copy}: ${label}` });
  return h("div", "link", h("label", {}, h("span", {}, label), field), copy);
}
