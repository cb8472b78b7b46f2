import { ApiError, call } from "../lib/api.js";
import { leave } from "../lib/page.js";
import { remember } from "../lib/recent.js";
import { ownName } from "../lib/storage.js";
import { importWords } from "./words.js";

const LONGEST_NAME = 64;
/** As much as the server takes, which keeps the request's address within bounds too. */
const LONGEST_GAME = 4_096;

/** @param {string} name as the server takes it in a list, which has commas between */
const listed = (name) =>
  [...name.replace(/[\p{Cc},，、\s]+/gu, " ").trim()].slice(0, LONGEST_NAME).join("");

/** @param {keyof typeof importWords.faults} fault */
const refusal = (fault) => new ApiError("illegal_move", importWords.faults[fault]);

/**
 * Stores a game and goes to its review.
 * @type {(entry: Entry, kind: Kind) => Promise<unknown>}
 */
export async function openGame({ game, board, moves, names, fault }, kind) {
  if (fault) throw refusal(fault);
  if ([game, board, moves].join().length > LONGEST_GAME) throw refusal("tooLong");
  const query = { game: game ?? kind, board, moves, names: names.map(listed).join() };
  let view = await call("init", { ...query, opponent: "human" });
  if (!view.moves) throw refusal("noMoves");

  const seat = Math.max(ownName() ? names.indexOf(ownName()) : 0, 0);
  let address = `/replay/${view.id}?review&seat=${seat}`;
  // Only a finished game can be reviewed or copied.
  if (!view.outcome) {
    const token = view.tokens?.[view.to_move[0]];
    view = { ...(await call("giveup", { id: view.id }, { token })), seat: null };
    address += `&unfinished&move=${view.moves}`;
  }
  remember(address, view);
  return leave(address);
}
