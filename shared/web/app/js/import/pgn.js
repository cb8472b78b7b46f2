// Portable Game Notation: lines of tags such as `[Black "name"]`, then numbered moves.

const TAG = /^\[\s*(\w+)\s*"(.*)"\s*\]$/;
/** When one of these comes again, it belongs to the next game, and this one has no moves. */
const ONCE_A_GAME = ["Event", "Black", "White"];

/** @param {string[]} lines */
export const isPgn = (lines) => lines.some((line) => TAG.test(line));

/** @type {(lines: string[]) => Entry[]} */
export function readPgn(lines) {
  /** @type {{line: number, tags: Map<string, string>, movetext: string}[]} */
  const games = [];
  lines.forEach((text, index) => {
    if (!text || /^[%#]/.test(text)) return;
    const [, key, value] = TAG.exec(text) ?? [];
    const latest = games.at(-1);
    const isRepeat = ONCE_A_GAME.includes(key) && latest?.tags.has(key);
    if (!latest || isRepeat || (key && latest.movetext)) {
      games.push({ line: index + 1, tags: new Map(), movetext: "" });
    }
    const game = games[games.length - 1];
    if (key) game.tags.set(key, value.trim().replace(/\\(["\\])/g, "$1"));
    else game.movetext += `${text}\n`;
  });
  return games.map(({ line, tags, movetext }) => {
    const moves = mainLine(movetext);
    return {
      line,
      names: [tags.get("Black") ?? "", tags.get("White") ?? ""],
      moves: moves ?? "",
      board: tags.get("FEN"),
      notes: ["Event", "Result"].flatMap((key) => tags.get(key) || []),
      fault: moves === null ? "neverClosed" : undefined,
    };
  });
}

/**
 * The moves alone, without `{comments}`, `; comments`, `(variations)` and marks such as `?!`, `$2`.
 * @param {string} movetext
 */
function mainLine(movetext) {
  let [kept, depth] = ["", 0];
  for (const [token] of movetext.matchAll(/\{[^}]*\}?|;.*|\$\d*|[!?()]|[^{;$!?()]+/g)) {
    if (token[0] === "{" && !token.endsWith("}")) return null;
    if (token === "(") depth++;
    else if (token === ")") depth = Math.max(depth - 1, 0);
    else if (!depth && !"{;$!?".includes(token[0])) kept += `${token} `;
  }
  return depth ? null : kept;
}
