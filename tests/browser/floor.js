// Holds the app's sources to the oldest browsers that it serves, by MDN's compatibility tables.

import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import * as css from "css-tree";
import { SyntaxKind } from "typescript/ast";
import { API } from "typescript/sync";

const tables = createRequire(import.meta.url)("@mdn/browser-compat-data");

const FLOOR = { safari: 15, safari_ios: 15, chrome: 100, chrome_android: 100, firefox: 115 };

/** A browser that lacks one of these loses only polish, or has a fallback in the app. */
const DISPENSABLE = new Set([
  "accent-color",
  "color-scheme: only",
  "cursor",
  "forced-color-adjust",
  "forced-colors",
  "overflow-wrap: anywhere",
  "font-family: ui-monospace",
  "outline",
  "resize",
  "user-select: all",
  "scrollbar-width",
  "word-break: auto-phrase",
  "-webkit-tap-highlight-color",
  "KeyboardEvent.code",
  "KeyboardEvent.isComposing",
  "KeyboardEvent.repeat",
  // Alone in its rule, it gives way to the browser's own ring.
  ":focus-visible",
  // `ask` does without them.
  "::backdrop",
  "HTMLDialogElement.close",
  "HTMLDialogElement.showModal",
]);

/** Only a desktop lacks these, where no finger sets them off. */
const TOUCH = /^Touch/;

/** The browsers of the floor that lack a feature, given the prefixes that stand in for it. */
function lacking(feature, prefixes = []) {
  const support = feature?.__compat?.support;
  const has = (browser) => (each) =>
    Number.parseFloat(`${each.version_added}`.replace("≤", "")) <= FLOOR[browser] &&
    !(Number.parseFloat(each.version_removed) <= FLOOR[browser]) &&
    !(
      each.flags ||
      each.partial_implementation ||
      each.alternative_name ||
      (each.prefix && !prefixes.includes(each.prefix))
    );
  return Object.keys(FLOOR).filter((name) => support && ![support[name]].flat().some(has(name)));
}

const flatten = (group) =>
  Object.entries(group).flatMap((entry) =>
    entry[0] === "__compat" ? [] : [entry, ...flatten(entry[1])],
  );

const { properties, selectors, types, "at-rules": atRules } = tables.css;
const functions = Object.fromEntries(flatten(types).reverse());

/** Each feature of a style sheet: its line, its name, its entry in the tables, and any prefixes. */
function styleFeatures(text) {
  const found = [];
  css.walk(css.parse(text, { positions: true, parseCustomProperty: true }), function (node) {
    const note = (...feature) => found.push([node.loc.start.line, ...feature]);
    const { type, name, property, unit } = node;
    if (type === "Atrule" && name === "supports") return this.skip;
    if (type === "Atrule") note(`@${name}`, atRules[name]);
    const isNested = this.rule && ["Rule", "Atrule"].includes(type);
    if (isNested || (type === "Raw" && node.value.includes("{")))
      note("nesting", selectors.nesting);
    if (type === "Feature") note(name, atRules.media[name]);
    if (type === "FeatureRange") note("a media range", atRules.media.range_syntax);
    if (type === "PseudoClassSelector") note(`:${name}`, selectors[name]);
    if (type === "PseudoElementSelector") note(`::${name}`, selectors[name]);
    if (type === "Function") note(`${name}()`, functions[name]);
    if (type === "Dimension") note(unit, unitEntry(unit));
    if (type === "Declaration") {
      const isPrefixedToo = this.block?.children.some(
        (it) => it.property === `-webkit-${property}`,
      );
      note(property, properties[property], isPrefixedToo ? ["-webkit-"] : []);
    }
    if (type === "Identifier" && this.declaration && !DISPENSABLE.has(this.declaration.property)) {
      // Only a flex box lacks these, and there they are merely ignored.
      if (name === "start" || name === "end") return;
      const { property } = this.declaration;
      const values = properties[property];
      note(`${property}: ${name}`, values?.[name] ?? values?.[`${name}_dark`], ["-webkit-"]);
    }
  });
  return found;
}

function unitEntry(unit) {
  if (unit.startsWith("cq")) return types.length.container_query_length_units;
  const size = { s: "small", l: "large", d: "dynamic" }[/^([sld])v/.exec(unit)?.[1]];
  return types.length[size ? `viewport_percentage_units_${size}` : unit];
}

const { builtins, classes, regular_expressions: patterns, statements } = tables.javascript;
/** The type checker's names for what the tables list under another. */
const OWNERS = {
  ARIAMixin: ["Element"],
  ParentNode: ["Element"],
  ChildNode: ["Element"],
  HTMLOrSVGElement: ["HTMLElement"],
  GlobalEventHandlers: ["HTMLElement"],
  Body: ["Response"],
};
const ENTRIES = { ...tables.api, ...builtins.Intl, ...builtins };

/** The entry for something that the type checker found in its own library. */
function libraryEntry(name, declaration) {
  let holder = declaration.parent;
  while (holder && !holder.name?.text) holder = holder.parent;
  const owner = holder?.name.text.replace(/^Readonly|Constructor$|Object$(?<!^Object)/, "");
  if (!owner) return [name, ENTRIES[name] ?? tables.api.Window[name]];
  const members = ENTRIES[OWNERS[owner] ?? owner.replace(/^Navigator.+/, "Navigator")];
  return [`${owner}.${name}`, members?.[name] ?? members?.[`${name}_static`]];
}

/** The same for a script. The type checker knows whose member each name is. */
function scriptFeatures(file, { checker }) {
  const found = [];
  const names = [];
  const lineOf = (node) => file.text.slice(0, node.end).split("\n").length;
  const visit = (node) => {
    const note = (...feature) => found.push([lineOf(node), ...feature]);
    if (node.kind === SyntaxKind.Identifier) names.push(node);
    if (node.kind === SyntaxKind.RegularExpressionLiteral) {
      if (/\(\?<[=!]/.test(node.text)) note("a lookbehind", patterns.lookbehind_assertion);
      if (/\(\?[ims-]+:/.test(node.text)) note("a modifier", patterns.modifier);
      if (/\/\w*v\w*$/.test(node.text)) note("the flag v", builtins.RegExp.unicodeSets);
    }
    if (node.kind === SyntaxKind.ClassStaticBlockDeclaration) {
      note("a static block", classes.static.initialization_blocks);
    }
    const isUsing = /^\s*(await )?using /.test(file.text.slice(node.pos, node.end));
    if (node.kind === SyntaxKind.VariableStatement && isUsing) note("using", statements.using);
    node.forEachChild(visit);
  };
  visit(file);
  checker.getSymbolAtLocation(names).forEach((symbol, index) => {
    const node = names[index];
    // A name that is destructured is declared here, but is some type's member too.
    const isTakenApart = node.parent.parent?.kind === SyntaxKind.ObjectBindingPattern;
    const whole = isTakenApart && checker.getTypeAtLocation(node.parent.parent);
    const meant = whole ? checker.getPropertyOfType(whole, node.text) : symbol;
    const declaration = meant?.declarations.find(({ path }) => /\blib\.[\w.]+\.d\.ts$/.test(path));
    if (declaration) found.push([lineOf(node), ...libraryEntry(node.text, declaration.resolve())]);
  });
  return found;
}

/** A line for each use, under `folder`, of something that the floor lacks. */
export function offences(folder, tsconfig) {
  const compiler = new API();
  const [project] = compiler.createSnapshot({ openProjects: [resolve(tsconfig)] }).getProjects();
  const featuresOf = (path) => {
    if (path.endsWith(".css")) return styleFeatures(readFileSync(path, "utf8"));
    return path.endsWith(".js") ? scriptFeatures(project.program.getSourceFile(path), project) : [];
  };
  const lines = readdirSync(folder, { recursive: true }).flatMap((name) =>
    featuresOf(resolve(folder, name)).flatMap(([line, feature, entry, prefixes]) => {
      const browsers =
        DISPENSABLE.has(feature) || TOUCH.test(feature) ? [] : lacking(entry, prefixes);
      const floors = browsers.map((browser) => `${browser} ${FLOOR[browser]}`).join(", ");
      return floors ? `${join(folder, name)}:${line}: ${feature} is not in ${floors}` : [];
    }),
  );
  compiler.close();
  return [...new Set(lines)];
}

if (process.argv[1] === import.meta.filename) {
  const found = offences("shared/web/app", "tsconfig.json");
  console.log(found.join("\n") || "The app keeps to the oldest browsers that it serves.");
  process.exitCode = found.length ? 1 : 0;
}
