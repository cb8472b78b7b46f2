import { call, connection } from "../lib/api.js";
import { pause } from "../lib/dom.js";
import { words } from "../lib/language.js";
import { drop, keep, send, unsent } from "../lib/outbox.js";
import { fragment, gameId, report } from "../lib/page.js";
import { ownName } from "../lib/storage.js";
import { pollDelay } from "./polling.js";
import { stepsTo, withGuesses } from "./steps.js";

/** How long a move stays on the board before the CPU's answer to it. */
const BEAT_MS = 450;
/** No CPU thinks this long, so by now it is the server or the network that is slow. */
const PATIENCE_MS = 4_000;

export const token = fragment.get("token");

/** One seat's side of a game. Its requests go out one at a time, in the order they were made. */
export class Session {
  /** @type {Unsent[]} */
  #unsent = [];
  /** @type {Promise<unknown>} */
  #lastRequest = Promise.resolve();
  #changedAt = Date.now();
  #pollTimer = 0;
  #onChange = () => {};
  /** The server's time less this device's. */
  #skew = 0;
  #isKept = true;

  static async open() {
    return new Session(await withGuesses(await call("status", { id: gameId }, { token }), token));
  }

  /** @param {View} view */
  constructor(view) {
    this.view = asSeen(view);
    this.path = `/play/${view.id}${location.hash}`;
    this.#skew = view.now - Date.now();
  }

  /** The moves made here that the view does not hold yet. */
  get pending() {
    const turn = this.view.turn ?? 0;
    return this.#unsent.flatMap(({ move }) => (move && move.turn >= turn ? move.value : []));
  }

  /** How many moves have yet to be answered, and their answers shown. */
  get backlog() {
    return this.#unsent.length;
  }

  get isGivingUp() {
    return this.#unsent.some(({ move }) => !move);
  }

  /** The time by the server's clock. */
  get now() {
    return Date.now() + this.#skew;
  }

  /** @param {() => void} onChange called now, and whenever the view or `pending` changes */
  start(onChange) {
    this.#onChange = onChange;
    this.#unsent = unsent(this.path);
    for (const step of this.#unsent) this.#inOrder(() => this.#send(step));
    onChange();
    document.addEventListener("visibilitychange", () => this.#poll());
    addEventListener("beforeunload", (event) => {
      if (this.#unsent.length && !this.#isKept) event.preventDefault();
    });
    this.#schedulePoll();
  }

  /** @param {string} value */
  play(value) {
    if (this.isGivingUp) return;
    const turn = (this.view.turn ?? 0) + this.pending.length;
    const isUnnamed = turn === 1 && !this.view.seats[this.view.seat ?? 0].name;
    this.#queue({ turn, value, name: (isUnnamed && ownName()) || undefined });
  }

  giveUp() {
    this.#queue(undefined);
  }

  /** @param {string} host the host's token */
  async end(host) {
    await call("end", { id: gameId }, { token: host });
    await this.#inOrder(() => this.#refresh());
  }

  /** The best move, or null if the player has moved on by the time it comes. */
  hint() {
    return this.#inOrder(async () => {
      const hint = this.view.outcome ? null : await call("hint", { id: gameId }, { token });
      return this.pending.length ? null : hint;
    });
  }

  /** @param {Unsent["move"]} move none to give up */
  #queue(move) {
    const step = { path: this.path, id: this.view.id, kind: this.view.kind, token, move };
    this.#unsent.push(step);
    this.#isKept = keep(step);
    this.#onChange();
    this.#inOrder(() => this.#send(step));
  }

  /** @type {<T>(request: () => Promise<T>) => Promise<T>} */
  #inOrder(request) {
    const result = this.#lastRequest.then(request);
    this.#lastRequest = result.catch(() => {});
    return result;
  }

  /** @param {Unsent} step */
  async #send(step) {
    if (!this.#unsent.includes(step)) return;
    const slow = setTimeout(() => connection.dispatchEvent(new Event("retrying")), PATIENCE_MS);
    try {
      const reply = await send(step).finally(() => clearTimeout(slow));
      for (const view of await stepsTo(reply, this.view)) {
        this.view = view;
        this.#onChange();
        await pause(BEAT_MS);
      }
      this.#settle([step]);
      this.#accept(reply);
    } catch (error) {
      const lost = this.#unsent.filter(({ move }) => move).length;
      report(error, lost ? words.takenBack(lost) : "");
      // The game may yet be found, and then so may its moves.
      if (/** @type {{code?: string}} */ (error).code === "not_found") this.#unsent = [];
      // Later moves were made on top of this one, so they fall with it.
      this.#settle(this.#unsent);
      this.#onChange();
      await this.#refresh();
    }
  }

  /** @param {Unsent[]} steps */
  #settle(steps) {
    drop(steps);
    this.#unsent = this.#unsent.filter((step) => !steps.includes(step));
  }

  /** @param {View} view */
  #accept(view) {
    if (view.sequence >= this.view.sequence) this.view = asSeen(view);
    this.#changedAt = Date.now();
    this.#onChange();
    this.#schedulePoll();
  }

  async #refresh() {
    const options = { token, attempts: Number.POSITIVE_INFINITY };
    const view = await call("status", { id: gameId }, options);
    this.#skew = view.now - Date.now();
    if (fingerprint(view) !== fingerprint(this.view)) this.#accept(await withGuesses(view, token));
  }

  async #poll() {
    if (document.hidden) return;
    await this.#inOrder(() => this.#refresh());
    this.#schedulePoll();
  }

  #schedulePoll() {
    clearTimeout(this.#pollTimer);
    const delay = pollDelay(this.view, Date.now() - this.#changedAt, this.now);
    if (delay !== null) this.#pollTimer = setTimeout(() => this.#poll(), delay);
  }
}

/** @param {View} view a clock's start and a rematch are news too, though they are no events */
const fingerprint = ({ sequence, rematch, seats }) =>
  JSON.stringify([sequence, rematch, seats.map((seat) => seat.deadline)]);

/**
 * The id alone plays a game for one, so whoever set its secret asks to watch instead.
 * @type {(view: View) => View}
 */
const asSeen = (view) =>
  fragment.has("watch") ? { ...view, seat: null, turn: null, legal: [] } : view;
