// A busy host may turn away one of a page's files, and a browser never asks for a failed module
// again. So the page reloads: the files that did arrive are cached, and each try needs fewer.
// The build puts this script inside each page, where it cannot itself be turned away.

const MOST_RELOADS = 5;
const reloads = history.state?.reloads ?? 0;
let hasFailed = false;

/** @param {Event} event */
function reloadSoon({ target }) {
  const isFile = target instanceof HTMLScriptElement || target instanceof HTMLLinkElement;
  if (hasFailed || !isFile) return;
  hasFailed = true;
  const reload = () => {
    history.replaceState({ reloads: reloads + 1 }, "");
    location.reload();
  };
  if (reloads < MOST_RELOADS) setTimeout(reload, 500 * 2 ** reloads * (0.5 + Math.random()));
  else document.body.append("This page did not load. Please reload it. 再読み込みしてください。");
}

history.replaceState(null, "");
addEventListener("error", reloadSoon, true);
