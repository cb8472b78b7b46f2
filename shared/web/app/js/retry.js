// The build puts this script inside each page, where a host cannot turn it away. It keeps to old
// syntax, since it also speaks to the browsers that cannot read the app.

const OLDEST = { Version: 15, Chrome: 100, Firefox: 115 };
const MOST_RELOADS = 5;
const reloads = Object(history.state).reloads || 0;
let hasFailed = false;

function noteOldBrowser() {
  const agent = navigator.userAgent;
  // Safari gives its own as `Version`, and so do some browsers that are built on Chrome.
  const named = /(Chrome|Firefox)\/(\d+)/.exec(agent) || /(Version)\/(\d+)/.exec(agent);
  const isOld = named && Number(named[2]) < OLDEST[/** @type {"Chrome"} */ (named[1])];
  if (isOld || !("aspectRatio" in document.body.style)) reveal("too-old");
}

/** @param {string} id */
function reveal(id) {
  const note = document.getElementById(id);
  if (note) note.hidden = false;
}

function reload() {
  history.replaceState({ reloads: reloads + 1 }, "");
  location.reload();
}

/**
 * A busy host may turn away one of a page's files, and a browser never asks for a failed module
 * again. So the page reloads: the files that did arrive are cached, and each try needs fewer.
 * @param {Event} event
 */
function reloadSoon(event) {
  const target = event.target;
  const isFile = target instanceof HTMLScriptElement || target instanceof HTMLLinkElement;
  if (hasFailed || !isFile) return;
  hasFailed = true;
  if (reloads < MOST_RELOADS) setTimeout(reload, (500 << reloads) * (0.5 + Math.random()));
  else reveal("not-loaded");
}

history.replaceState(null, "");
addEventListener("error", reloadSoon, true);
addEventListener("DOMContentLoaded", noteOldBrowser);
