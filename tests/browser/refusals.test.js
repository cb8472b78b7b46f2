// Every refusal has its words in both languages.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { origin, visit } from "./harness.js";

const { components } = await (await fetch(`${origin}/openapi.json`)).json();
const { enum: kinds, "x-sentences": originals } = components.schemas.RefusalKind;

const holes = (sentence) => [...sentence.matchAll(/\{(\w+)\}/g)].map(([, name]) => name);

for (const language of ["en", "ja"]) {
  test(`each kind of refusal is worded in ${language}, from values that it has`, () => {
    const path = `../../shared/web/app/js/words/refusals.${language}.json`;
    const sentences = JSON.parse(readFileSync(new URL(path, import.meta.url)));
    assert.deepEqual(Object.keys(sentences).sort(), [...kinds].sort());
    for (const [kind, sentence] of Object.entries(sentences)) {
      const unknown = holes(sentence).filter((name) => !holes(originals[kind]).includes(name));
      assert.deepEqual(unknown, [], kind);
      assert.equal(/[ぁ-ん]/.test(sentence), language === "ja", sentence);
    }
  });
}

test("the home page words a refused option by its field, in the player's language", async (t) => {
  for (const [locale, sentence] of [
    ["en-GB", "“Players” must be from 1 to 8."],
    ["ja-JP", "「人数」は1〜8にしてください。"],
  ]) {
    const page = await visit(t, "/", { locale, expectFailures: true });
    const card = page.locator(".card[data-game=mastermind]");
    await card.locator("summary").click();
    await card.locator("[name=friends]").fill("a,b,c,d,e,f,g,h,i");
    await card.locator(".primary").click();
    await card.getByText(sentence).waitFor();
  }
});
