// A second tap must not land on whatever has taken the first one's place, as Pass takes Play's.

const SOON = 800; // milliseconds

export function ignoreSecondTaps() {
  /** The latest tap, while it is recent. @type {{ control: Element, place: DOMRect } | null} */
  let first = null;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let forgetting;

  /** @param {MouseEvent} tap */
  function judge(tap) {
    const control = /** @type {Element} */ (tap.target).closest("button, a");
    if (!control || tap.detail === 0) return; // The keyboard's clicks have no place.
    if (first && first.control !== control && isWithin(tap, first.place)) {
      tap.preventDefault();
      tap.stopPropagation();
      return;
    }
    first = { control, place: control.getBoundingClientRect() };
    clearTimeout(forgetting);
    forgetting = setTimeout(() => (first = null), SOON);
  }
  addEventListener("click", judge, { capture: true });
}

/** @param {MouseEvent} tap @param {DOMRect} place */
const isWithin = ({ x, y }, { left, right, top, bottom }) =>
  left <= x && x <= right && top <= y && y <= bottom;
