// The whole game so far: a table for each round, with a line for each trick.
/** @import * as xy from "./types.js" */
/** @import { Told } from "./server.js" */
import { cardName, chip } from "./cards.js";
import { byId, make } from "./dom.js";

/** @param {number} number @param {number} rounds */
export function roundName(number, rounds, { brief = false } = {}) {
  if (number > rounds) return `Extra round ${number - rounds}`;
  return brief ? `Round ${number}` : `Round ${number} of ${rounds}`;
}

/** Whether an event is a move that was chosen for one of the viewer's rows.
 * @param {Told} event @param {xy.View} view */
export function isOwnMove(event, { rules, player }) {
  if (!("seat" in event) || (event.type === "bid_made" && event.forced)) return false;
  return rules.controllers[event.seat] === player;
}

export class Log {
  /** Every event that has been shown. @type {Told[]} */
  events = [];
  #round = make("tbody");
  #tricks = 0;
  /** The cells of the trick in play, by seat. @type {HTMLElement[] | null} */
  #cells = null;

  /** @param {xy.Rules} rules @param {string[]} names */
  constructor(rules, names) {
    this.rules = rules;
    this.names = names;
  }

  /** The sentence for the latest event. */
  latest() {
    return this.events.at(-1)?.text ?? "";
  }

  /** @param {Told} event */
  add(event) {
    this.events.push(event);
    const text = event.by_stand_in ? `${event.text} A stand-in chose this.` : event.text;
    switch (event.type) {
      case "dealt":
        return this.#startRound(event.round_number);
      case "played": {
        const card = chip(event.card.color, `${event.card.value}`);
        Object.assign(card, { role: "img", ariaLabel: cardName(event.card), title: text });
        if (event.by_stand_in) {
          card.append("*");
          card.ariaLabel += ", played by a stand-in";
          byId("stand-in-legend").hidden = false;
        }
        (this.#cells ?? this.#startTrick(event.seat))[event.seat].append(card);
        return;
      }
      case "trick_won":
        for (const card of this.#cells?.[event.trick.winner].querySelectorAll(".chip") ?? []) {
          card.classList.add("won");
          card.ariaLabel += `. ${event.text}`;
        }
        this.#cells = null;
        return;
      case "passed":
        if (event.by_stand_in) this.#note(text);
        return;
      default:
        this.#note(text);
    }
  }

  /** @param {string} text */
  #note(text) {
    const wide = { colspan: `${this.names.length + 1}` };
    this.#round.append(make("tr", { class: "note" }, make("td", wide, text)));
  }

  /** @param {number} number */
  #startRound(number) {
    const { seating, rounds } = this.rules;
    const titles = ["Trick", ...seating.map((seat) => this.names[seat])];
    const head = titles.map((title) => make("th", { scope: "col" }, make("bdi", {}, title)));
    [this.#round, this.#tricks] = [make("tbody"), 0];
    const caption = make("caption", {}, roundName(number, rounds));
    const top = make("thead", {}, make("tr", {}, ...head));
    byId("log").append(make("table", {}, caption, top, this.#round));
  }

  /** @param {number} leader */
  #startTrick(leader) {
    const cells = this.names.map(() => make("td"));
    cells[leader].append(make("small", { title: "led the trick" }, "▸"));
    const number = make("th", { scope: "row" }, `${++this.#tricks}`);
    const line = this.rules.seating.map((seat) => cells[seat]);
    this.#round.append(make("tr", { class: "trick" }, number, ...line));
    return (this.#cells = cells);
  }
}
