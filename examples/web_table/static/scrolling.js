// A phone shows no scroll bar, so an area says when it has more below. page.css draws the sign.

/** @param {Iterable<Element>} areas */
export function signScrolling(areas) {
  for (const area of areas) {
    const look = () => {
      const below = area.scrollHeight - area.scrollTop - area.clientHeight;
      area.classList.toggle("has-more", below > 6); // Less than that is only a margin.
    };
    area.classList.add("scrolls");
    area.addEventListener("scroll", look);
    const sizes = new ResizeObserver(look);
    for (const part of [area, ...area.children]) sizes.observe(part);
  }
}
