import { call } from "../lib/api.js";
import { pause } from "../lib/dom.js";
import { queue, unsent } from "../lib/outbox.js";
import { fragment, gameId } from "../lib/page.js";
import { isNewer, recentGame, remember } from "../lib/recent.js";
import { onChange, ownName } from "../lib/storage.js";
import { poll } from "./polling.js";
import { hasSteps, stepsTo } from "./steps.js";

/** How long a move stays on the board before the CPU's answer to it. */
const BEAT_MS = 450;

export const token = fragment.get("token");

/**
 * One seat's side of a game: the latest view that any page has had, and on top of it the seat's
 * queue of moves. Both are read from storage, so every tab shows the same.
 */
export class Session {
  /** @type {Unsent[]} */
  #unsent = [];
  #onChange = () => {};
  /** The server's time less this device's. */
  #skew = 0;
  #isKept = true;
  #isShowingSteps = false;

  static async open() {
    return new Session(await call("status", { id: gameId }, { token }));
  }

  /** @param {View} view */
  constructor(view) {
    this.path = `/play/${view.id}${location.hash}`;
    const known = recentGame(this.path);
    // The id gives anyone the seat of a game for one. It is theirs once they play in it.
    this.isVisitor = known ? known.isVisitor : !token;
    this.take(view, { isVisitor: this.isVisitor, isRemoved: false });
    this.latest = recentGame(this.path)?.view ?? view;
    this.view = this.#asSeen(this.latest);
  }

  /** The moves made in this browser that the view does not hold yet. */
  get pending() {
    const turn = this.view.turn ?? 0;
    return this.#unsent.flatMap(({ move }) => (move && move.turn >= turn ? move.value : []));
  }

  /** The number of the player's next move. */
  get turn() {
    return (this.view.turn ?? 0) + this.pending.length;
  }

  /** How many moves have yet to be answered, and their answers shown. */
  get backlog() {
    return this.#unsent.length;
  }

  get isGivingUp() {
    return this.#unsent.some(({ move }) => !move);
  }

  get isTimed() {
    return Boolean(this.view.options.move_time || this.view.options.game_time);
  }

  /** The time by the server's clock. */
  get now() {
    return Date.now() + this.#skew;
  }

  /** @param {() => void} show called now, and whenever the view or `pending` may have changed */
  start(show) {
    this.#onChange = show;
    onChange(() => this.#catchUp());
    this.#catchUp();
    addEventListener("beforeunload", (event) => {
      if (this.#unsent.length && !this.#isKept) event.preventDefault();
    });
    poll(this, token);
  }

  /** @param {View} view straight from the server @param {Partial<RecentGame>} [extras] */
  take(view, extras) {
    this.#skew = view.now - Date.now();
    remember(this.path, view, extras);
  }

  /** @param {string} value */
  play(value) {
    if (this.isGivingUp) return;
    const isUnnamed = this.turn === 1 && !this.view.seats[this.view.seat ?? 0].name;
    this.#queue({ turn: this.turn, value, name: (isUnnamed && ownName()) || undefined });
  }

  giveUp() {
    this.#queue();
  }

  /** Tells the others who has come. */
  async introduce() {
    if (ownName()) this.take(await call("status", { id: gameId, name: ownName() }, { token }));
  }

  /** @param {string} host the host's token */
  async end(host) {
    await call("end", { id: gameId }, { token: host });
    this.take(await call("status", { id: gameId }, { token }));
  }

  /** The best move, or null if the player has moved on by the time it comes. */
  async hint() {
    const { turn } = this;
    while (this.backlog) await pause(50);
    const hint = this.view.outcome ? null : await call("hint", { id: gameId }, { token });
    return this.turn === turn ? hint : null;
  }

  /** @param {Unsent["move"]} [move] none to give up */
  #queue(move) {
    const { path, isTimed } = this;
    const { id, kind } = this.view;
    if (this.isVisitor) remember(path, this.latest, { isVisitor: false });
    this.#isKept = queue({ path, id, kind, token, move, isTimed, at: Date.now() });
  }

  #catchUp() {
    if (this.#isShowingSteps) return;
    const { view, isVisitor = false } = recentGame(this.path) ?? {};
    this.isVisitor = isVisitor;
    if (view && isNewer(view, this.latest)) {
      if (hasSteps(view, this.view) && !document.hidden) return void this.#showSteps(view);
      this.#accept(view);
    }
    this.#unsent = unsent(this.path);
    this.#onChange();
    // Two tabs that write in one instant may leave the older news.
    if (view && isNewer(this.latest, view)) remember(this.path, this.latest);
  }

  /** @param {View} view */
  async #showSteps(view) {
    this.#isShowingSteps = true;
    for (const step of await stepsTo(view, this.view)) {
      this.view = step;
      this.#onChange();
      await pause(BEAT_MS);
    }
    this.#isShowingSteps = false;
    this.#accept(view);
    this.#catchUp();
  }

  /** @param {View} view */
  #accept(view) {
    this.latest = view;
    this.view = this.#asSeen(view);
  }

  /** @type {(view: View) => View} */
  #asSeen(view) {
    return this.isVisitor && view.outcome ? { ...view, seat: null } : view;
  }
}
