// The line that names a replay's contest.

import { call } from "../lib/api.js";
import { h, verbatim } from "../lib/dom.js";
import { inLanguage } from "../lib/language.js";
import { fragment } from "../lib/page.js";

const captionWords = inLanguage({ untitled: "The contest" }, { untitled: "大会のページ" });

/** @param {View} view a game whose contest is known from a token, or from the link that led here */
export async function contestCaption(view) {
  const id = view.contest ?? fragment.get("contest");
  const contest =
    id && (await call("contest/standings", { id }, { attempts: 1 }).catch(() => null));
  if (!contest) return null;
  const title = contest.title ?? captionWords.untitled;
  return h("p", "contest-banner", h("a", { href: `/contest/${contest.id}` }, verbatim(title)));
}
