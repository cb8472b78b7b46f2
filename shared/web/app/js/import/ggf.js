// The Generic Game Format of Othello servers: `(;PB[name]PW[name]BO[board]B[d3]W[c5//0.01];)`.

const START = "(;";
const END = ";)";

/** @param {string} text */
export const isGgf = (text) => /\(;\s*[A-Z]{2}\s*\[/.test(text);

/** @type {(text: string) => Entry[]} */
export function readGgf(text) {
  let line = 1;
  const entries = text.split(START).map((piece) => {
    const entry = game(line, piece);
    line += piece.split("\n").length - 1;
    return entry;
  });
  return entries.slice(1);
}

/** @type {(line: number, text: string) => Entry} */
function game(line, text) {
  const properties = text
    .split("]")
    .map((each) => each.split(/\[(.*)/s).map((part) => part.trim()));
  const { PB = "", PW = "", GM, BO, TY, DT, RE } = Object.fromEntries(properties);
  // A move is followed by the player's own score and time: `d2/2.39/0.01`.
  const moves = properties.flatMap(([key, value = ""]) =>
    key === "B" || key === "W" ? value.split("/")[0] : [],
  );
  // In an "anti" game the fewest discs win, so every judgement would be upside down.
  const oddType = TY?.includes("a") ? "playedToLose" : undefined;
  return {
    line,
    names: [PB, PW],
    moves: moves.join(" "),
    game: GM,
    board: BO,
    notes: [DT?.split("_")[0], RE?.replace(/\.0+\b/, "")].filter(Boolean),
    fault: text.includes(END) ? oddType : "cutShort",
  };
}
