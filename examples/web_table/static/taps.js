// A second tap must not land on whatever has taken the first one's place, as Pass takes Play's.

const SOON = 800; // milliseconds
const NEAR = 24; // pixels

export function ignoreSecondTaps() {
  /** The latest tap, while it is recent. @type {{ control: Element, tap: MouseEvent } | null} */
  let first = null;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let forgetting;

  /** @param {MouseEvent} tap */
  function judge(tap) {
    const control = /** @type {Element} */ (tap.target).closest("button, a");
    if (!control || tap.detail === 0) return; // The keyboard's clicks have no place.
    if (first && isReplacement(first.control, control) && distance(first.tap, tap) < NEAR) {
      tap.preventDefault();
      tap.stopPropagation();
      return;
    }
    first = { control, tap };
    clearTimeout(forgetting);
    forgetting = setTimeout(() => (first = null), SOON);
  }
  addEventListener("click", judge, { capture: true });
}

/** Cards keep their places, and are narrow enough for two to be near.
 * @param {Element} old @param {Element} now */
const isReplacement = (old, now) => old !== now && !(old.matches(".key") && now.matches(".key"));

/** @param {MouseEvent} a @param {MouseEvent} b */
const distance = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
