// The names over the columns of the score sheet and the log.
import { watchSize } from "./dom.js";

/** If they do not fit side by side, turn the names on end, so that none is broken or cut.
 * @param {HTMLElement} area */
export function fitNames(area) {
  watchSize(area, () => {
    area.classList.remove("on-end");
    area.classList.toggle("on-end", area.scrollWidth > area.clientWidth);
  });
}
