// What a finished game offers: another game, the replay, the review, the share link and a file.

import { lobbyPath } from "../entrant/place.js";
import { lookOf } from "../games/looks.js";
import { savePanel } from "../games/save.js";
import { isSolo, mayBeReviewed } from "../lib/describe.js";
import { button, disclosure, fill, h, say } from "../lib/dom.js";
import { language, words } from "../lib/language.js";
import { linkField, loopbackWarning, toCopy, transcriptField } from "../lib/links.js";
import { leave } from "../lib/page.js";
import { resultOf } from "../lib/recent.js";
import { startGame } from "../lib/start.js";
import { followHost, rematch } from "./rematch.js";
import { token } from "./session.js";

/** @import { Session } from "./session.js" */

/** @param {View} view the page that leads an entrant on, or shows anyone else the standings */
export const contestPath = ({ contest, seat }) =>
  seat === null ? `/contest/${contest}` : lobbyPath(`${contest}`, token ?? "");

/** @param {Session} session @param {Setup} setup */
export function ending(session, setup) {
  const { view } = session;
  const element = h("section", { class: "ending", tabindex: -1, "aria-label": words.gameOver });
  const onward = button("", () => wayOn(session.view, setup)[1](), "button primary");
  /** @param {View} latest */
  function show(latest) {
    say(onward, wayOn(latest, setup)[0]);
    followHost(latest, setup);
  }
  const seat = `seat=${view.seat ?? 0}`;
  /** @type {(label: string, query: string) => HTMLElement} */
  const link = (label, query) =>
    h("a", { class: "button", href: `/replay/${view.id}?${query}` }, label);
  const review = mayBeReviewed(view) && link(words.review, `review&${seat}`);
  const more = view.contest || view.sealed ? [] : [harder(view), review, link(words.replay, seat)];
  const panels = more.length ? [onDemand(words.share, () => share(view)), savePanel(view)] : [];
  fill(element, h("div", "actions", onward, ...more), ...panels);
  return { element, show };
}

/** @type {(view: View, setup: Setup) => [label: string, go: () => unknown]} */
function wayOn(view, setup) {
  if (view.contest) return [words.carryOn, () => leave(contestPath(view))];
  if (!isSolo(view) && (token || view.rematch)) {
    const label = view.rematch ? (token ? words.joinRematch : words.nextGame) : words.playAgain;
    return [label, () => rematch(view, setup)];
  }
  return [view.seat === null ? words.newGame : words.playAgain, () => startGame(view.options)];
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
async function share(view) {
  const query = `?id=${view.id}&lang=${language}`;
  const page = `/api/share${query}`;
  const image = h("img", { src: `/api/image${query}`, width: 1200, height: 630 });
  image.alt = words.sharePage;
  const [grid, warning] = await Promise.all([textGrid(page), loopbackWarning()]);
  return h(
    "div",
    {},
    h("a", { href: page }, image),
    warning,
    linkField(words.shareLink, page),
    grid && toCopy(words.shareText, grid),
    transcriptField(view),
  );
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
