// The pictures in "How to play", and the parts of it that depend on the table's rules.
/** @import * as xy from "./types.js" */
import { chip, face, picture } from "./cards.js";
import { byId, write } from "./dom.js";

/** One short row, from high to low, in colors that every table has. @type {xy.Card[]} */
const ROW = [
  { color: "yellow", value: 8 },
  { color: "green", value: 6 },
  { color: "blue", value: 5 },
  { color: "teal", value: 3 },
  { color: "pink", value: 2 },
  { color: "green", value: 1 },
  { color: "purple", value: 0 },
];

/** The row, with some of its values known. @param {number[]} known @returns {xy.Slot[]} */
const row = (known) =>
  ROW.map(({ color, value }, slot) => ({
    color,
    status: "down",
    value: known.includes(slot) ? value : null,
  }));

/** @param {xy.Rules} rules */
export function fillInHelp(rules) {
  const { trump, bid_bonus, lead_ban, rounds, tricks_per_round, two_player } = rules;
  const turned = row([3]);
  turned[3].status = "played";
  const sorted = "A row of seven cards, high on the left, with a teal 3 played from its middle";
  byId("help-row").replaceChildren(
    picture(turned, sorted, { 0: ["", "high"], 2: ["", "3 to 5"], 6: ["", "low"] }),
  );

  const cards = [
    face({ color: "green", value: 4 }),
    face({ color: "green", value: 7 }),
    face({ color: trump, value: 1 }),
  ];
  cards[0].classList.add("led");
  cards[2].classList.add("ahead");
  byId("help-trick").replaceChildren(...cards);

  const peeked = "The same row, with two neighbors seen: a teal 3 and a pink 2";
  byId("help-peek").replaceChildren(
    picture(row([3, 4]), peeked, { 3: ["better", "bid 3"], 4: ["better", "or 2"] }),
  );

  byId("help-trump").replaceChildren(chip(trump, trump));
  byId("help-ban").hidden = !lead_ban;
  byId("help-no-ban").hidden = lead_ban;
  byId("help-house").hidden = !two_player;
  write(byId("help-tricks"), `${tricks_per_round}`);
  write(byId("help-rounds"), rounds === 1 ? "one round" : `${rounds} rounds`);
  write(byId("help-example"), `${3 + bid_bonus}`);
  for (const bonus of document.querySelectorAll(".bonus")) bonus.textContent = `${bid_bonus}`;
}
