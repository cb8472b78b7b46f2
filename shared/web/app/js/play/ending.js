// What a finished game offers: another game, the replay, the review and the share link.

import { harder, sameAgain } from "../games/again.js";
import { button, disclosure, h } from "../lib/dom.js";
import { words } from "../lib/language.js";
import { linkField } from "../lib/links.js";
import { startGame } from "../lib/start.js";
import { resultOf } from "../lib/storage.js";
import { review } from "../review/table.js";

/** @param {View} view */
export function ending(view) {
  const next = resultOf(view) === "won" && harder(view);
  const again = view.seat === null ? words.newGame : words.playAgain;
  const actions = h(
    "div",
    "actions",
    button(again, () => startGame(sameAgain(view)), "button primary"),
    next && button(next.label, () => startGame(next.options)),
    h("a", { class: "button", href: `/replay/${view.id}` }, words.replay),
  );
  return h(
    "section",
    { class: "ending", tabindex: -1, "aria-label": words.gameOver },
    actions,
    view.moves > 0 && onDemand(words.review, () => review(view)),
    onDemand(words.share, async () => share(view)),
  );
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
function share({ id }) {
  const page = `/api/share?id=${id}`;
  const image = h("img", { src: `/api/image?id=${id}`, width: 1200, height: 630 });
  image.alt = words.sharePage;
  return h("div", {}, h("a", { href: page }, image), linkField(words.shareLink, page));
}
