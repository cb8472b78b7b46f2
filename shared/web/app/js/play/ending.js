// What a finished game offers: another game, the replay, the review and the share link.

import { lookOf } from "../games/looks.js";
import { isSolo } from "../lib/describe.js";
import { button, disclosure, h } from "../lib/dom.js";
import { language, words } from "../lib/language.js";
import { copyButton, linkField, loopbackWarning } from "../lib/links.js";
import { leave } from "../lib/page.js";
import { resultOf } from "../lib/recent.js";
import { startGame } from "../lib/start.js";
import { rematch } from "./rematch.js";
import { token } from "./session.js";

/** @import { Session } from "./session.js" */

/** @param {View} view the page that leads an entrant on, or shows anyone else the standings */
export const contestPath = ({ contest, seat }) =>
  seat === null ? `/contest/${contest}` : `/join/${contest}#token=${token}`;

/** @type {(session: Session, setup: Setup) => HTMLElement} */
export function ending(session, setup) {
  const { view } = session;
  const panel = h("section", { class: "ending", tabindex: -1, "aria-label": words.gameOver });
  if (view.contest) {
    const label = view.seat === null ? words.standings : words.nextGame;
    const next = button(label, () => leave(contestPath(view)), "button primary");
    panel.append(h("div", "actions", next));
    return panel;
  }
  const reviewPath = `/replay/${view.id}?review&seat=${view.seat ?? 0}`;
  const review = view.moves > 0 && h("a", { class: "button", href: reviewPath }, words.review);
  const replay = h("a", { class: "button", href: `/replay/${view.id}` }, words.replay);
  panel.append(h("div", "actions", again(session, setup), harder(view), review, replay));
  panel.append(onDemand(words.share, () => share(view)));
  return panel;
}

/** @type {(session: Session, setup: Setup) => HTMLElement} */
function again(session, setup) {
  const { view } = session;
  if (!isSolo(view) && (token || view.rematch)) {
    const label = view.rematch ? words.nextGame : words.playAgain;
    return button(label, () => rematch(session.view, setup), "button primary");
  }
  const label = view.seat === null ? words.newGame : words.playAgain;
  return button(label, () => startGame(view.options), "button primary");
}

/** @param {View} view */
function harder(view) {
  const step = isSolo(view) && resultOf(view) === "won" && lookOf(view.kind).harder(view);
  if (!step) return null;
  const { label, ...change } = step;
  return button(label, () => startGame({ ...view.options, ...change }));
}

/**
 * A panel that asks the server only once it is opened.
 * @type {(title: string, make: () => Promise<HTMLElement>) => HTMLElement}
 */
function onDemand(title, make) {
  const panel = disclosure(title);
  panel.addEventListener("toggle", async () => {
    if (!panel.open || panel.childElementCount > 1) return;
    const waiting = panel.appendChild(h("p", { class: "muted", role: "status" }, words.working));
    try {
      waiting.replaceWith(await make());
    } catch (error) {
      waiting.remove();
      panel.open = false;
      throw error;
    }
  });
  return panel;
}

/** @param {View} view */
async function share({ id, transcript }) {
  const query = `?id=${id}&lang=${language}`;
  const page = `/api/share${query}`;
  const image = h("img", { src: `/api/image${query}`, width: 1200, height: 630 });
  image.alt = words.sharePage;
  const [grid, warning] = await Promise.all([textGrid(page), loopbackWarning()]);
  const moves = transcript && h("input", { readonly: true, value: transcript });
  return h(
    "div",
    {},
    h("a", { href: page }, image),
    warning,
    linkField(words.shareLink, page),
    grid && toCopy(words.shareText, grid),
    moves && toCopy(words.options.moves, moves),
  );
}

/** @type {(label: string, field: HTMLInputElement | HTMLTextAreaElement) => HTMLElement} */
function toCopy(label, field) {
  return h("div", "link", h("label", {}, h("span", {}, label), field), copyButton(label, field));
}

/**
 * A puzzle's result as text for a chat, which its share page holds.
 * @param {string} page
 */
async function textGrid(page) {
  const html = await fetch(page).then(
    (reply) => reply.text(),
    () => "",
  );
  return new DOMParser().parseFromString(html, "text/html").querySelector("textarea");
}
