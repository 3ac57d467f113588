// The table for a phone, where the whole picture would be too small to read. It has the picture's
// keys and cards at nearly their full size, with the words as ordinary text.
/** @import { Prompt, View } from "../../../src/xylotar/wire/xylotar.js" */

/** @param {Element} picture @param {View} view @param {Prompt} prompt @param {string[]} names */
export function narrowTable(picture, view, prompt, names) {
  const nameOf = (/** @type {number} */ seat) => names[seat] ?? "Ghost";
  const parts = [element("p", prompt.heading)];
  for (const seat of view.rules.seating) {
    const score = seat < names.length ? `${view.scores[seat]} pt, ` : "";
    const title = element("p", `${nameOf(seat)}: ${score}${prompt.tallies[seat]}`);
    title.classList.toggle("acting", seat === view.seat_to_act);
    const keys = [...picture.querySelectorAll(`.key[data-seat="${seat}"]`)];
    parts.push(title, element("div", ...keys.map((key, slot) => element("b", cutOut(key, 28, 80), `${slot}`))));
  }

  const cards = [...picture.querySelectorAll(".card")].map((card) => cutOut(card, 48, 34));
  for (const [caption, trick] of Object.entries({ "This trick": view.trick, "Last trick": view.last_trick })) {
    if (!trick?.plays.length) continue;
    const plays = trick.plays.map(({ seat }) => element("span", cards.shift() ?? "", nameOf(seat)));
    parts.push(element("div", element("p", caption), ...plays));
  }
  return [...parts, ...prompt.notes.map((note) => element("p", note))];
}

/** A key or a card as a picture of its own, of this size. Its face is made that wide.
 * @param {Element} original @param {number} width @param {number} height */
function cutOut(original, width, height) {
  const copy = /** @type {Element} */ (original.cloneNode(true));
  const face = /** @type {SVGRectElement} */ (copy.querySelector(".face"));
  const x = face.x.baseVal.value + face.width.baseVal.value / 2;
  const y = face.y.baseVal.value + face.height.baseVal.value / 2;
  face.x.baseVal.value = x - width / 2;
  face.width.baseVal.value = width;

  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  const margin = original.matches(".card") ? 6 : 1; // A winning card has a tick on its corner.
  const box = [x - width / 2 - margin, y - height / 2 - margin, width + 2 * margin, height + 2 * margin];
  svg.setAttribute("viewBox", box.join(" "));
  svg.append(copy);
  return svg;
}

/** @param {string} tag @param {(Node | string)[]} children */
function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}
