/** @typedef {Node | string | false | null | undefined} Child */

/** Within a sentence, a name stands between the marks that `isolated` puts around it. */
const NAMES = /(\u2068.*?\u2069)/;
const NAMES_AND_MOVES = /(\u2068.*?\u2069|\b[a-z]\d+\b|\b\d+(?:,\d{3})+\b|\b\d{2,9}\b)/;

/**
 * Makes an element. Strings become text, never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string | Query} [attributes] a class, or any attributes
 * @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  set(element, typeof attributes === "string" ? { class: attributes } : attributes);
  fill(element, ...children);
  return element;
}

/**
 * Writes the attributes that differ. `false`, `null` and `undefined` remove one.
 * @param {Element} element
 * @param {Query} attributes
 */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === null || value === undefined) element.removeAttribute(name);
    else if (element.getAttribute(name) !== `${value}`) element.setAttribute(name, `${value}`);
  }
}

/** @type {(element: Element, ...children: Child[]) => void} */
export function fill(element, ...children) {
  const shown = children.flatMap((child) => child || []);
  element.replaceChildren(...shown.map((child) => protect(child, NAMES)));
}

/** A name or a code, which a browser must neither translate nor let reorder its neighbours. */
export function verbatim(text = "") {
  return Object.assign(h("bdi", { translate: "no" }), { textContent: text });
}

/** @type {(child: Node | string, pattern: RegExp) => Node | string} */
function protect(child, pattern) {
  const parts = typeof child === "string" ? child.split(pattern) : [];
  if (parts.length < 2) return child;
  return h("span", {}, ...parts.map((part, index) => (index % 2 ? verbatim(part) : part)));
}

/**
 * Leaves equal text alone, so that a screen reader does not repeat it.
 * @type {(element: Element, text: string) => void}
 */
export function say(element, text) {
  if (element.textContent !== text) element.replaceChildren(protect(text, NAMES_AND_MOVES));
}

/**
 * A button that ignores clicks while its action runs.
 * @param {string} label
 * @param {() => unknown} action
 */
export function button(label, action, className = "button") {
  const element = h("button", { type: "button", class: className }, label);
  element.addEventListener("click", () => whileBusy(element, action));
  return element;
}

/** @type {(element: Element, action: () => unknown) => Promise<void>} */
export async function whileBusy(element, action) {
  if (element.hasAttribute("aria-busy")) return;
  set(element, { "aria-busy": true });
  try {
    await action();
  } finally {
    set(element, { "aria-busy": false });
  }
}

/**
 * Takes over a form's submission.
 * @type {(form: HTMLFormElement, action: (pressed: HTMLButtonElement) => void) => void}
 */
export function onSubmit(form, action) {
  // Safari 15 does not say which button it was. Enter in a field clicks the first.
  let pressed = /** @type {HTMLButtonElement} */ (form.querySelector("button"));
  form.addEventListener("click", ({ target }) => {
    pressed = /** @type {Element} */ (target).closest("button") ?? pressed;
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    action(pressed);
  });
}

/** @type {(label: string, control: HTMLElement) => HTMLElement} */
export const field = (label, control) => h("label", {}, h("span", {}, label), control);

/** @type {(title: string, ...children: Child[]) => HTMLDetailsElement} */
export function disclosure(title, ...children) {
  return h("details", {}, h("summary", {}, title), ...children);
}

/** @type {(milliseconds: number) => Promise<void>} */
export const pause = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));

/** @param {number} milliseconds after which this aborts by itself */
export function abortAfter(milliseconds) {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), milliseconds);
  return controller;
}
