// What each game does in its own way. Whatever it leaves out, and any game that is not listed here,
// gets the general board.

import { discs } from "../lib/describe.js";
import { boardPicture } from "./board.js";
import { general } from "./general.js";
import { lightsOut } from "./lightsout.js";
import { mastermind } from "./mastermind.js";

/** @type {Record<Kind, Partial<Look> | undefined>} */
const OWN = {
  mastermind,
  lightsout: lightsOut,
  tictactoe: { picture: ({ name }) => boardPicture(name, ["X.O", "OX.", "..X"]) },
  othello: {
    picture: ({ name }) => boardPicture(name, [".X..", ".XO.", "OOX.", "..X."]),
    points: (view, seat) => discs(view.board, seat),
  },
};

/** @type {(kind: Kind) => Look} */
export const lookOf = (kind) => ({ ...general, ...OWN[kind] });
