import { call } from "../lib/api.js";
import { isDuel } from "../lib/describe.js";
import { button, disclosure, h } from "../lib/dom.js";
import { words } from "../lib/language.js";
import { lookOf } from "./looks.js";

/** @param {View} view a finished game, which is offered as a file in each format that fits it */
export function savePanel(view) {
  /** @param {string} format */
  async function download(format) {
    const { name, text } = await call("export", { id: view.id, format });
    h("a", { href: URL.createObjectURL(new Blob([text])), download: name }).click();
  }
  const buttons = lookOf(view.kind).formats.map((format) =>
    button(words.saveAs(format), () => download(format)),
  );
  return isDuel(view) && view.moves > 0 && disclosure(words.save, h("div", "actions", ...buttons));
}
