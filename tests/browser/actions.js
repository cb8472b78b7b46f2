// What a player does and sees.

export const gameId = (page) => new URL(page.url()).pathname.split("/")[2];

export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

export const cell = (page, name) => page.locator(`.stage [data-cell="${name}"]`);

/** Waits for the status line to hold `text`. */
export const status = (page, text) => page.locator(".status", { hasText: text }).waitFor();

export const notice = (page, text) => page.locator(".notice", { hasText: text }).waitFor();

/** Waits until the server has confirmed every move. */
export const confirmed = (page) => page.locator('main[data-pending="0"]').waitFor();

/** The board on the screen, in the API's form. */
export async function shownBoard(page) {
  const symbols = await page
    .locator(".stage .cell")
    .evaluateAll((cells) => cells.map((each) => each.dataset.symbol).join(""));
  const width = await page.locator(".stage [data-col]").count();
  return symbols.match(new RegExp(`.{${width}}`, "g"));
}

/** The cells that can be chosen. */
export const openCells = (page) =>
  page
    .locator(".stage .cell:not([aria-disabled])")
    .evaluateAll((cells) => cells.map((each) => each.dataset.cell));

export const figures = (page) => page.locator(".seats b").allTextContents();

export async function guess(page, code) {
  await page.keyboard.type(code);
  await page.keyboard.press("Enter");
  await page
    .locator(".guesses .spoken", { hasText: `${code}:` })
    .first()
    .waitFor();
}

/** Does something that opens another game, and waits for that game. */
export async function intoNewGame(page, action) {
  const before = page.url();
  await action();
  await page.waitForURL((url) => url.pathname.startsWith("/play/") && url.href !== before);
  await page.locator(".stage").waitFor();
}

/** Starts a game from its card on the home page. `options` maps labels to values. */
export async function startFromHome(page, title, button, options = {}) {
  const card = page.getByRole("form", { name: title });
  if (Object.keys(options).length) await card.getByText("Options and rules").click();
  for (const [label, value] of Object.entries(options)) {
    const field = card.locator("label", { hasText: label }).locator("input, select");
    if (value === true) await field.check();
    else if (await field.evaluate((each) => each.matches("select")))
      await field.selectOption(value);
    else await field.fill(value);
  }
  await intoNewGame(page, () => card.getByRole("button", { name: button, exact: true }).click());
}

/** An Othello game in which Black has no move after the last of these. */
export const BEFORE_A_PASS = ["d3", "c3", "b3", "b2", "f5", "a3", "a1", "c1"];

/** The address in the field with this label. */
export const link = (page, label) => page.getByRole("textbox", { name: label }).inputValue();

/** Presses a button that asks first, and then the same in its dialog. */
export async function pressAndConfirm(page, name) {
  await press(page, name);
  await page.getByRole("dialog").getByRole("button", { name }).click();
}

/** Holds a route's requests back until the returned function is called. */
export async function hold(page, route) {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(`**/api/${route}?*`, (request) => released.then(() => request.continue()));
  return release;
}
