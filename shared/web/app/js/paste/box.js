// The box that takes a transcript or a file. The home page shows it too, so it only passes them
// on, and the list of games stays out of a first visit.

import { h, say, set, whileBusy } from "../lib/dom.js";
import { gameWords, words } from "../lib/language.js";
import { leave } from "../lib/page.js";
import { save } from "../lib/storage.js";
import { pasteWords } from "./words.js";

/** As much as every browser lets a tab keep between pages. */
const MOST_MEGABYTES = 2;

/** @param {Pasted} pasted */
function handOver(pasted) {
  const isKept = save("pasted", { ...pasted, isNew: true }, "sessionStorage");
  return leave(isKept ? "/import" : "/import?again");
}

/**
 * @param {Rules[]} games
 * @param {(pasted: Pasted) => unknown} take
 * @param {Pasted} [earlier] what to start with
 */
export function pasteBox(games, take = handOver, earlier) {
  const text = h("textarea", { rows: 2, placeholder: "f5d6c3d3c4…", spellcheck: "false" });
  set(text, { "aria-label": words.transcript, autocapitalize: "off", translate: "no" });
  text.value = earlier?.text ?? "";
  const duels = games.filter(({ table }) => table === "duel");
  const kinds = duels.map(({ name }) => h("option", { value: name }, gameWords(name).title));
  const kind = h("select", { "aria-label": pasteWords.game }, ...kinds);
  kind.value = earlier?.kind ?? "othello";
  const picker = h("input", { type: "file" });
  const open = h("button", "button primary", pasteWords.review);
  const problem = h("p", { class: "problem", role: "alert" });
  const form = h(
    "form",
    { class: "paste surface", "aria-label": pasteWords.title },
    h("div", {}, h("h2", {}, pasteWords.title), h("p", "muted", pasteWords.pitch)),
    text,
    h("div", "actions", kind, open, h("label", "button", pasteWords.openFile, picker)),
    problem,
  );

  /** @param {File} [file] without one, what is in the box */
  function send(file) {
    const isTooLarge = (file?.size ?? text.value.length) > MOST_MEGABYTES << 20;
    say(problem, isTooLarge ? pasteWords.tooLarge(MOST_MEGABYTES) : "");
    if (isTooLarge) return;
    whileBusy(open, async () => {
      const given = file ? { base64: await read(file), file: file.name } : { text: text.value };
      const isEmpty = !(given.base64 ?? given.text)?.trim();
      if (isEmpty) return say(problem, file ? pasteWords.emptyFile : pasteWords.empty);
      await take({ ...given, kind: kind.value });
    });
  }
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    send();
  });
  picker.addEventListener("change", () => {
    if (picker.files?.[0]) send(picker.files[0]);
    // The same file may be chosen again, once it is mended.
    picker.value = "";
  });
  form.addEventListener("dragover", (event) => event.preventDefault());
  form.addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    send(file);
  });
  return form;
}

/** @type {(file: File) => Promise<string | undefined>} its bytes, as Base64 */
function read(file) {
  const reader = new FileReader();
  reader.readAsDataURL(file);
  return new Promise((done) => {
    reader.addEventListener("loadend", () => done(reader.result?.toString().split("base64,")[1]));
  });
}
