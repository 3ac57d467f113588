// Opening the table's dialogs. One covers the page and blocks it, so the banners move into it.
import { byId, dialog } from "./dom.js";

/** The topmost is last. @type {HTMLDialogElement[]} */
let stack = [];

/** Show a dialog, until the reader closes it. @param {string} id @returns {Promise<void>} */
export async function read(id) {
  const shown = dialog(id);
  if (!shown.open) stack.push(shown);
  shown.showModal();
  carryBanners();
  await new Promise((closed) => shown.addEventListener("close", closed, { once: true }));
  carryBanners();
}

function carryBanners() {
  stack = stack.filter(({ open }) => open);
  (stack.at(-1)?.firstElementChild ?? byId("header")).after(byId("banners"));
}
