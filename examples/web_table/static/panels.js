// What stands around the board: the heading, the colors, the last trick, the log and the scores.
/** @import * as xy from "./types.js" */
import { byId, make } from "./dom.js";
import { SHAPES, cardName, verdict, winners } from "./words.js";

/** @param {xy.Color} color @param {string} words */
const chip = (color, words) =>
  make("span", { class: "chip", "data-color": color }, shape(color), words);

/** @param {xy.Color} color */
const shape = (color) => make("span", { "aria-hidden": "true" }, `${SHAPES[color]} `);

/** @param {xy.View} view @param {string[]} names */
export function drawPanels(view, names) {
  const { rounds, tricks_per_round, trump, colors, two_player } = view.rules;
  const extra = view.round_number - rounds;
  const round = extra > 0 ? `Extra round ${extra}` : `Round ${view.round_number} of ${rounds}`;
  const trick = Math.min(view.tricks.length + 1, tricks_per_round);
  byId("heading").replaceChildren(
    `${round} · Trick ${trick} of ${tricks_per_round} · Trump `,
    chip(trump, trump),
    two_player ? " · House rule for two" : "",
    view.player === null ? " · Watching" : "",
  );

  const faceUp = view.rows.flat().filter((slot) => slot.status !== "down");
  const suits = colors.map(({ color, top }) => {
    const gone = faceUp.filter((slot) => slot.color === color).map((slot) => slot.value);
    const values = Array.from({ length: top + 1 }, (_, n) => top - n).map((value) =>
      make(gone.includes(value) ? "s" : "span", { class: "value" }, `${value}`),
    );
    const label = `${color}, 0 to ${top}; turned up: ${gone.join(", ") || "none"}`;
    const attributes = { class: "suit", "data-color": color, role: "img", "aria-label": label };
    return make("div", attributes, make("span", {}, shape(color), color), ...values);
  });
  byId("colors").replaceChildren(...suits);

  const plays = view.last_trick?.plays.map(({ seat, card }) => {
    const outcome = seat === view.last_trick?.winner ? " took it" : "";
    return make(
      "p",
      {},
      chip(card.color, cardName(card)),
      " ",
      make("bdi", {}, names[seat]),
      outcome,
    );
  });
  byId("last-trick").replaceChildren(...(plays ?? ["None yet."]));
}

/** @param {string} words */
export function log(words) {
  const lines = byId("log");
  lines.append(make("p", {}, words));
  if (lines.childElementCount > 200) lines.firstElementChild?.remove();
  lines.scrollTop = lines.scrollHeight;
}

/** Open the score sheet. @param {xy.View} view @param {string[]} names */
export function showScores({ results, scores, rules }, names, title = "Scores") {
  const last = results.at(-1);
  const won = last?.winners ?? [];
  const rows = scores.map((total, player) => {
    const cells = results.map((result) => {
      const hit = result.hit[player];
      const tally = `won\u00a0${result.tricks_won[player]}, bid\u00a0${result.bids[player].value}`;
      const points = `${result.points[player]}${hit ? "\u00a0✓" : ""}`;
      return make("td", hit ? { class: "hit" } : {}, points, make("small", {}, tally));
    });
    const name = make("th", { scope: "row" }, make("bdi", {}, names[player]));
    const sum = make("td", { class: "total" }, `${total}`);
    return make("tr", won.includes(player) ? { class: "winner" } : {}, name, sum, ...cells);
  });
  const titles = ["Player", "Total", ...results.map((result) => `Round ${result.round_number}`)];
  const head = make("tr", {}, ...titles.map((words) => make("th", { scope: "col" }, words)));
  const sheet = make("table", {}, make("thead", {}, head), make("tbody", {}, ...rows));
  byId("scores-title").textContent = won.length ? `${winners(won, names)}!` : title;
  byId("leave-scores").textContent = won.length ? "Close" : "Continue";
  byId("sheet").replaceChildren(
    make("p", {}, last ? verdict(last, names) : ""),
    make("div", { class: "sheet" }, sheet),
    make("p", { class: "dim" }, `✓ is a bid hit, worth ${rules.bid_bonus} more.`),
  );
  byId("again").hidden = !won.length;
  const dialog = /** @type {HTMLDialogElement} */ (byId("scores"));
  dialog.showModal();
  return dialog;
}
