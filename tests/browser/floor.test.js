// The check of the oldest browsers finds each kind of thing that they lack.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { offences } from "./floor.js";

const TOO_NEW = {
  "new.css": [
    ".a { & b { color: red } }",
    ".a:has(b) { color: red }",
    ".a { color: light-dark(red, blue) }",
    ".a { --ball: min(1rem, 5cqi) }",
    ".a { height: 100svh }",
    ".a { rotate: 1turn }",
    ".a { user-select: none }",
    "@media (width > 1rem) {}",
    "@layer a;",
  ],
  "new.js": [
    "/(?<!a)b/.test('');",
    "[1].with(0, 2);",
    "new URLSearchParams().size;",
    "const { size } = new URLSearchParams();",
    "AbortSignal.timeout(1);",
    "new Intl.Segmenter();",
    "Object.hasOwn({}, 'a');",
    "structuredClone(1);",
    "document.body.ariaLabel;",
    "class A { static {} }",
  ],
};
const OLD_ENOUGH = {
  "old.css": ["@supports (rotate: 1turn) { .a { rotate: 1turn } }", ".a { inset: 0 }"],
  "old.js": ["new Map().size;", "({ at: 1 }).at;"],
};

test("each line that needs a newer browser is named, and no other", (t) => {
  const folder = mkdtempSync(join(tmpdir(), "floor-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const tsconfig = join(folder, "tsconfig.json");
  writeFileSync(tsconfig, JSON.stringify({ compilerOptions: { allowJs: true, target: "esnext" } }));
  for (const [name, lines] of Object.entries({ ...TOO_NEW, ...OLD_ENOUGH })) {
    writeFileSync(join(folder, name), lines.join("\n"));
  }
  const named = offences(folder, tsconfig).map((line) => /\w+\.\w+:\d+/.exec(line)[0]);
  const expected = Object.entries(TOO_NEW).flatMap(([name, lines]) =>
    lines.map((_, index) => `${name}:${index + 1}`),
  );
  assert.deepEqual(new Set(named), new Set(expected));
});
