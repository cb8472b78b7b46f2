/**
 * The digit of a key in the top row that types something else, as on AZERTY without Shift.
 * @param {KeyboardEvent} event
 */
export function unshiftedDigit({ code, key, shiftKey, ctrlKey, metaKey, altKey, isComposing }) {
  const isPlain = !(shiftKey || ctrlKey || metaKey || altKey || isComposing);
  const isOther = key !== "Process" && !/\d/.test(key.normalize("NFKC"));
  return isPlain && isOther ? /^Digit(\d)$/.exec(code)?.[1] : undefined;
}

/**
 * Makes the top row type digits into a field for a code, whatever the keyboard's layout.
 * @param {HTMLInputElement} input
 */
export function takeDigitRow(input) {
  input.addEventListener("keydown", (event) => {
    const digit = unshiftedDigit(event);
    if (!digit) return;
    event.preventDefault();
    input.setRangeText(digit, input.selectionStart ?? 0, input.selectionEnd ?? 0, "end");
    input.dispatchEvent(new Event("input", { bubbles: true }));
  });
  return input;
}
