// One seat: its name plate and its row. Elements are made once and then updated, so focus stays.
/** @import * as xy from "./types.js" */
/** @import { About, Chances, Odds, Presence, Shown } from "./server.js" */
import { chances, makeRow, paint, percent } from "./cards.js";
import { make, write } from "./dom.js";

/**
 * @typedef {object} Marks What the player has added to the view, by slot of the row to act.
 * @property {number[]} picked
 * @property {number[]} sent those of a move that is on its way
 * @property {number[]} offered those that can be picked now
 * @property {number[]} hinted
 * @property {number[]} close those about as good as the hinted
 * @property {Odds | null} odds
 * @property {Chances | null} chances
 */

export class Seat {
  #status = make("span", { class: "status" });
  #tally = make("span", { class: "tally" });
  #score = make("span", { class: "score" });
  #chance = make("span", { class: "chance", role: "img" });

  /** @param {number} seat @param {xy.View} view @param {About} about */
  constructor(seat, view, about) {
    const name = about.seats[seat];
    const { keys, row } = makeRow(view.rules.row_length, "button");
    this.seat = seat;
    this.keys = keys;
    /** A ghost is a seat with no player of its own. */
    this.player = seat < about.players.length ? about.players[seat] : null;
    this.isViewer = seat === view.player;
    const who = make("span", { class: "who" }, make("bdi", {}, name), " ", this.#status);
    const figures = make("span", { class: "figures" }, this.#tally, this.#score, this.#chance);
    this.plate = make("div", { class: "plate" }, who, figures);
    const group = { class: "seat", role: "group", "aria-label": `Row of ${name}` };
    this.element = make("section", group, this.plate, row);
    this.element.classList.toggle("mine", view.rules.controllers[seat] === view.player);
    this.#score.hidden = !this.player;
    if (this.player?.bot) this.#status.dataset.level = this.player.bot;
  }

  /** @param {Presence | null} presence null while the page is offline @param {boolean} isOver */
  drawPresence(presence, isOver) {
    let [kind, words] = ["away", "away"];
    if (!this.player) [kind, words] = ["bot", ""];
    else if (this.player.bot) [kind, words] = ["bot", "bot"];
    else if (this.isViewer) [kind, words] = ["here", "you"];
    else if (!presence) [kind, words] = ["unknown", ""];
    else if (presence.stand_ins.includes(this.seat) && !isOver) words = "away, a bot plays";
    else if (presence.present.includes(this.seat)) [kind, words] = ["here", "here"];
    this.#status.dataset.kind = kind;
    write(this.#status, words);
  }

  /** @param {Shown} view @param {Marks} marks */
  draw(view, marks) {
    const [won, bid] = [view.tricks_won[this.seat], view.bids[this.seat]];
    const onTarget = Boolean(this.player) && won === bid?.value;
    const aim = bid ? `, bid ${bid.value}` : ", no bid";
    write(this.#tally, `won ${won}${this.player ? aim : ""}${onTarget ? " ✓" : ""}`);
    write(this.#score, `${view.scores[this.seat] ?? 0} pt`);
    const chance = marks.chances?.[this.seat];
    write(this.#chance, chance === undefined ? "" : percent(chance));
    this.#chance.ariaLabel = this.#chance.title = `${this.#chance.textContent} chance of winning`;
    this.#tally.classList.toggle("on-target", onTarget);
    this.element.classList.toggle("acting", this.seat === view.seat_to_act);
    this.keys.forEach((_, slot) => this.#drawKey(view, marks, slot));
  }

  /** @param {Shown} view @param {Marks} marks @param {number} slot */
  #drawKey(view, marks, slot) {
    const { seat } = this;
    const [key, shown] = [this.keys[slot], view.rows[seat][slot]];
    const choosing = seat === view.seat_to_act && marks.offered.length > 0;
    const picked = choosing && marks.picked.includes(slot);
    const legal = picked || (choosing && marks.offered.includes(slot));
    const odds = shown.value === null ? marks.odds?.rows[seat][slot] : undefined;
    const classes = {
      legal,
      picked,
      sent: seat === view.seat_to_act && marks.sent.includes(slot),
      blocked: choosing && !legal,
      peeked: view.peeks[seat]?.includes(slot) ?? false,
      hinted: choosing && marks.hinted.includes(slot),
      close: choosing && marks.close.includes(slot),
      guessed: Boolean(odds),
    };
    for (const [name, on] of Object.entries(classes)) key.classList.toggle(name, on);

    if (odds) {
      const [value, chance] = odds.reduce((best, next) => (next[1] > best[1] ? next : best));
      key.style.setProperty("--chance", `${chance}`);
      paint(key, shown, { value: `${value}`, note: chance < 1 ? percent(chance) : "sure" });
    } else {
      paint(key, shown);
    }

    const where = { down: "face down", played: "played", bid: "the bid" }[shown.status];
    const facts = [`Slot ${slot}: ${shown.color} ${shown.value ?? ""}`.trim(), where];
    if (classes.peeked) facts.push("peeked at");
    if (classes.hinted) facts.push("hinted");
    else if (classes.close) facts.push("marked as about as good");
    if (picked) facts.push("picked");
    if (odds) facts.push(`odds: ${chances(odds)}`);
    key.ariaLabel = facts.join(", ");
    key.title = (choosing && view.prompt.blocked[slot]) || "";
    key.ariaDisabled = `${!choosing || Boolean(key.title)}`;
  }
}
