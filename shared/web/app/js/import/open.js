import { ApiError, call } from "../lib/api.js";
import { leave } from "../lib/page.js";
import { remember } from "../lib/recent.js";
import { wordRefusal } from "../lib/refusals.js";
import { ownName } from "../lib/storage.js";
import { importWords } from "./words.js";

const LONGEST_NAME = 64;
/** As much as the server takes, which keeps the request's address within bounds too. */
const LONGEST_GAME = 4_096;

/** @param {string} name as the server takes it in a list, which has commas between */
const listed = (name) =>
  [...name.replace(/[\p{Cc},，、\s]+/gu, " ").trim()].slice(0, LONGEST_NAME).join("");

/** @param {string} message */
const refusal = (message) => new ApiError("illegal_move", message);

/**
 * Stores a game and goes to its review.
 * @type {(written: FileGame, kind: Kind) => Promise<unknown>}
 */
export async function openGame({ game, board, moves, names, forfeit, fault }, kind) {
  if (fault) throw refusal(await wordRefusal(fault));
  if ([game, board, moves].join().length > LONGEST_GAME) throw refusal(importWords.tooLong);
  const query = { game: game ?? kind, board, moves, names: names.map(listed).join() };
  let view = await call("init", { ...query, opponent: "human" });
  if (!view.moves) throw refusal(importWords.noMoves);
  const { id, tokens = [] } = view;
  if (forfeit !== undefined && !view.outcome) {
    view = { ...(await call("giveup", { id }, { token: tokens[forfeit] })), seat: null };
  }

  const own = ownName() ? names.indexOf(ownName()) : -1;
  const seat = own < 0 ? (view.to_move[0] ?? 0) : own;
  const review = `/replay/${id}?review&seat=${seat}`;
  if (view.outcome) {
    remember(review, view);
    return leave(review);
  }
  // A transcript that stops early stays in play. The reader takes one seat, and may give the other.
  const invites = tokens.map((token) => `/play/${id}#token=${token}`);
  remember(invites[seat], { ...view, seat }, { invites });
  return leave(`${review}&unfinished=${view.sequence}&move=${view.moves}#token=${tokens[seat]}`);
}
