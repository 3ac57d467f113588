// What lies around the rows: the heading, the cards still face down, and the last trick.
/** @import * as xy from "./types.js" */
/** @import { Shown } from "./server.js" */
import { SHAPES, chip, face } from "./cards.js";
import { byId, make } from "./dom.js";

/** @param {Shown} view @param {string[]} names */
export function drawPanels(view, names) {
  const { heading, notes } = view.prompt;
  byId("heading").replaceChildren(
    make("span", {}, `${heading} `, chip(view.rules.trump, "")),
    ...notes.map((note) => make("span", { class: "house-rule" }, note)),
  );
  // A wide screen has these on the felt, and a small one in a dialog.
  for (const panel of document.querySelectorAll(".colors")) panel.replaceChildren(...colors(view));
  for (const panel of document.querySelectorAll(".last-trick"))
    panel.replaceChildren(...lastTrick(view.last_trick, names));
}

/** A line for each color, with its values. @param {xy.View} view */
function colors(view) {
  const faceUp = view.rows.flat().filter((slot) => slot.status !== "down");
  return view.rules.colors.map(({ color, top }) => {
    const gone = faceUp.filter((slot) => slot.color === color).map((slot) => slot.value);
    const all = Array.from({ length: top + 1 }, (_, n) => top - n);
    const left = all.filter((value) => !gone.includes(value));
    const label = `${color}, 0 to ${top}; still face down: ${left.join(", ") || "none"}`;
    const attributes = { class: "suit", "data-color": color, role: "img", "aria-label": label };
    const values = all.map((value) => make(left.includes(value) ? "b" : "s", {}, `${value}`));
    return make("div", attributes, make("i", { title: color }, SHAPES[color]), ...values);
  });
}

/** @param {xy.Trick | null} trick @param {string[]} names */
function lastTrick(trick, names) {
  if (!trick) return [make("p", {}, "None yet.")];
  const cards = trick.plays.map((play) => face(play.card));
  cards[trick.plays.findIndex((play) => play.seat === trick.winner)].classList.add("ahead");
  const winner = make("bdi", {}, names[trick.winner]);
  return [make("div", {}, ...cards), make("p", {}, "Won by ", winner)];
}
