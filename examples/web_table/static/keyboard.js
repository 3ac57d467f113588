// Playing without a mouse. All the cards together are one stop for the Tab key.

const keys = () => /** @type {HTMLElement[]} */ ([...document.querySelectorAll("button.key")]);

/** @param {number} rowLength @param {Record<string, () => void>} shortcuts by lowercase key */
export function listenToKeys(rowLength, shortcuts) {
  /** @type {Record<string, number>} */
  const steps = { arrowleft: -1, arrowright: 1, arrowup: -rowLength, arrowdown: rowLength };
  for (const key of keys()) key.addEventListener("focus", () => makeTabStop(key));
  makeTabStop(keys()[keys().length - rowLength]);

  document.onkeydown = (press) => {
    const key = press.key.toLowerCase();
    if (press.repeat && key === "enter") press.preventDefault(); // A held key must not play on.
    if (press.ctrlKey || press.metaKey || press.altKey) return;
    if (document.querySelector("dialog[open]") || !(key in steps || key in shortcuts)) return;
    press.preventDefault();
    if (key in steps) moveFocus(steps[key]);
    else shortcuts[key]();
  };
}

/** Bring the keyboard to a card that can be chosen, unless it is on one or busy elsewhere. */
export function offerFocus() {
  const focused = /** @type {HTMLElement} */ (document.activeElement);
  const first = keys().find((key) => key.classList.contains("legal"));
  if (!first || focused.classList.contains("legal")) return;
  makeTabStop(first);
  const lost = focused === document.body || !focused.getClientRects().length; // as after Pass
  if (lost || focused.matches(".key:focus-visible")) first.focus({ preventScroll: true });
}

/** @param {number} step */
function moveFocus(step) {
  const at = keys().indexOf(/** @type {HTMLElement} */ (document.activeElement));
  (at < 0 ? keys().find((key) => key.tabIndex === 0) : keys()[at + step])?.focus();
}

/** @param {HTMLElement} stop */
function makeTabStop(stop) {
  for (const key of keys()) key.tabIndex = key === stop ? 0 : -1;
}
