// A phone shows no scroll bar, so an area says when it has more below.
import { make, watchSize } from "./dom.js";

const MARGIN = 6; // So few hidden pixels hold no word.

/** The sign comes after its area, so it covers nothing. @param {Iterable<Element>} areas */
export function signScrolling(areas) {
  for (const area of areas) {
    const sign = make("p", { class: "more", "aria-hidden": "true", hidden: "" }, "scroll ▾");
    const look = () => {
      const outOfSight = area.scrollHeight - area.clientHeight;
      const room = sign.hidden ? 0 : sign.offsetHeight; // what the area would gain without it
      sign.hidden = outOfSight - room <= MARGIN;
      // At the end it keeps its room, or the area would jump under the finger.
      sign.classList.toggle("at-end", outOfSight - area.scrollTop <= MARGIN);
    };
    area.after(sign);
    area.addEventListener("scroll", look);
    watchSize(area, look);
  }
}
