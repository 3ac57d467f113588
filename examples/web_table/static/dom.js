// Building the page. Strings only ever become text nodes, so a name cannot become markup.

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} id */
export const dialog = (id) => /** @type {HTMLDialogElement} */ (byId(id));

/** Set text, unless it is already there: a screen reader would say it again.
 * @param {HTMLElement} element @param {string} text */
export function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** Show at once that a button's request is on its way, and take no more clicks meanwhile.
 * @param {string} id @param {boolean} busy */
export function setBusy(id, busy) {
  const button = /** @type {HTMLButtonElement} */ (byId(id));
  button.disabled = button.classList.toggle("busy", busy);
}

/** Call `look` when an area or one of its parts changes size. It may change their size in turn.
 * @param {Element} area @param {() => void} look */
export function watchSize(area, look) {
  const sizes = new ResizeObserver(() => requestAnimationFrame(look));
  for (const part of [area, ...area.children]) sizes.observe(part);
}

/** Say something in passing, under the prompt. @param {string} words */
export const remark = (words) => write(byId("said"), words);

/** @param {number} milliseconds */
export const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
