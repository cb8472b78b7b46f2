// What each game does in its own way. Whatever it leaves out, and any game that is not listed here,
// gets the general board.

import { boardPicture } from "./board.js";
import { general } from "./general.js";
import { lightsOut } from "./lightsout.js";
import { mastermind } from "./mastermind.js";

/** @type {Record<Kind, Partial<Look> | undefined>} */
const OWN = {
  mastermind,
  lightsout: lightsOut,
  tictactoe: {
    picture: ({ name }) => boardPicture(name, ["X.O", "OX.", "..X"]),
    unit: "outcome",
  },
  othello: {
    picture: ({ name }) => boardPicture(name, [".X..", ".XO.", "OOX.", "..X."]),
    points: (view, seat) => view.board.join("").split("XO"[seat]).length - 1,
    unit: "discs",
    formats: ["transcript", "pgn"],
  },
  connectfour: {
    picture: ({ name }) => boardPicture(name, [".....", "..X..", ".XO..", "OOXXO"]),
    cellsOf: (column, rows) => rows.map((_, row) => column + (rows.length - row)),
  },
};

/** @type {(kind: Kind) => Look} */
export const lookOf = (kind) => ({ ...general, ...OWN[kind] });
