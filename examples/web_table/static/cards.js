// How cards look, wherever they are shown: on the table, in the log, the review and the help.
/** @import * as xy from "./types.js" */
import { make } from "./dom.js";

/** A shape for each color, so that none depends on color vision. U+FE0E keeps emoji away.
 * @type {Record<xy.Color, string>} */
export const SHAPES = {
  red: "★",
  orange: "▲",
  yellow: "●",
  green: "♣\ufe0e",
  teal: "◆",
  blue: "■",
  purple: "✚",
  pink: "♥\ufe0e",
};

/** @param {xy.Card} card */
export const cardName = (card) => `${card.color} ${card.value}`;

/** Rounded, but never to 0 or 100 unless it is certain. @param {number} chance */
export function percent(chance) {
  if (chance === 0 || chance === 1) return `${100 * chance}%`;
  return chance < 0.01 ? "<1%" : `${Math.min(99, Math.round(100 * chance))}%`;
}

const either = new Intl.ListFormat("en", { type: "disjunction" });

/** What a hidden card may be, as in "4 (75%) or 3 (25%)". @param {[number, number][]} odds */
export const chances = (odds) =>
  either.format(odds.map(([value, chance]) => `${value} (${percent(chance)})`));

/** @param {xy.Color} color */
const shape = (color) => make("i", { "aria-hidden": "true" }, SHAPES[color]);

/** A color, or a card, within a line of text. @param {xy.Color} color @param {string} words */
export const chip = (color, words) =>
  make("span", { class: "chip", "data-color": color }, shape(color), words);

/** A card lying face up. @param {xy.Card} card */
export function face(card) {
  const attributes = { class: "card", "data-color": card.color, role: "img" };
  const element = make("span", attributes, make("b", {}, `${card.value}`), shape(card.color));
  element.ariaLabel = cardName(card);
  return element;
}

/** A row of empty keys, which shorten toward the low end as a xylophone's do.
 * @param {number} length @param {"button" | "span"} tag */
export function makeRow(length, tag) {
  const keys = Array.from({ length }, (_, slot) => {
    const key = make(tag, { class: "key" }, make("i"), make("b"), make("small"));
    key.style.setProperty("--along", `${slot / (length - 1)}`);
    return key;
  });
  return { keys, row: make("div", { class: "row" }, ...keys) };
}

/** Show a slot on a key. Its children stay, since replacing them in mid-click loses the click.
 * @param {HTMLElement} key @param {xy.Slot} slot @param {{ value: string, note: string }} [guess] */
export function paint(key, { color, status, value }, guess) {
  Object.assign(key.dataset, { color, status });
  const note = status === "bid" ? "bid" : (guess?.note ?? "");
  [SHAPES[color], `${value ?? guess?.value ?? ""}`, note].forEach((text, part) => {
    if (key.children[part].textContent !== text) key.children[part].textContent = text;
  });
}

/** A picture of a row. `marks` gives some slots a class and a caption.
 * @param {xy.Slot[]} slots @param {string} label what it shows, for those who cannot see it
 * @param {Record<number, [className: string, caption?: string]>} [marks] */
export function picture(slots, label, marks = {}) {
  const { keys, row } = makeRow(slots.length, "span");
  keys.forEach((key, slot) => {
    paint(key, slots[slot]);
    const [className, caption] = marks[slot] ?? [];
    if (className) key.classList.add(className);
    if (caption) key.dataset.caption = caption;
  });
  return make("div", { class: "picture", role: "img", "aria-label": label }, row);
}
