// The chart of a finished game. Each player has a strip of their own, so no color tells them apart.
/** @import * as xy from "./types.js" */
/** @import { Chances } from "./server.js" */
import { percent } from "./cards.js";
import { byId, make, write } from "./dom.js";
import { roundName } from "./log.js";

/** @typedef {{ tricks: number, item: HTMLElement }} Mistake `tricks` were finished before it */

const MARK_WIDTH = 0.1; // of the chart's, on the narrowest phone
const MOST_NAMED_ROUNDS = 4; // With more, there is room only for their numbers.

/** Point N is the moment when N tricks of the game had been played. */
export class Chart {
  #slider = /** @type {HTMLInputElement} */ (byId("moment"));
  /** Each player's chance at the chosen point. @type {HTMLElement[]} */
  #figures = [];
  /** @type {Chances[]} */
  #points = [];
  /** A mistake keeps its mark, which may have the focus. @type {Map<HTMLElement, HTMLElement>} */
  #buttons = new Map();

  /** @param {xy.View} final @param {string[]} names */
  constructor(final, names) {
    this.final = final;
    this.names = final.scores.map((_, player) => (player === final.player ? "You" : names[player]));
    this.tricks = final.results.length * final.rules.tricks_per_round;
  }

  /** @param {Chances[]} points @param {number} turn the point at which the game had turned */
  draw(points, turn) {
    const { player, results } = this.final;
    this.#points = points;
    this.#figures = this.names.map(() => make("b"));
    // As at the table, your own comes last, which is also just above your mistakes.
    const order = this.names.map((_, step) => ((player ?? -1) + 1 + step) % this.names.length);
    byId("strips").replaceChildren(...order.map((each) => this.#strip(each)));
    byId("rounds").replaceChildren(...results.map((result) => this.#round(result.round_number)));
    byId("turning").replaceChildren(...this.#turning(turn));
    setNumbers(byId("chart"), { rounds: results.length, tricks: this.tricks, turn });
    this.#slider.max = `${this.tricks}`;
    this.#slider.oninput = () => this.#choose(this.#slider.valueAsNumber);
    byId("strips").onpointerdown = byId("strips").onpointermove = ({ x }) => {
      const { left, width } = byId("strips").getBoundingClientRect();
      this.#choose(Math.round(((x - left) / width) * this.tricks));
    };
    this.#choose(turn);
    byId("chart").hidden = false;
  }

  /** Put a numbered mark under each mistake's trick. @param {Mistake[]} mistakes as listed */
  mark(mistakes) {
    /** Marks that would touch go on different lines. @type {number[][]} */
    const lines = mistakes.map(() => []);
    const marks = mistakes.map(({ tricks, item }, place) => {
      const at = (tricks + 0.5) / this.tricks;
      const line = lines.findIndex((taken) => taken.every((x) => Math.abs(x - at) >= MARK_WIDTH));
      lines[line].push(at);
      const button = this.#buttons.get(item) ?? make("button");
      this.#buttons.set(item, button);
      write(button, `${place + 1}`);
      button.ariaLabel = button.title = `Mistake ${place + 1}: ${this.#trick(tricks + 1)}`;
      button.onclick = () => {
        item.scrollIntoView({ block: "nearest" });
        item.focus();
      };
      return setNumbers(make("span", {}, button), { at, line });
    });
    byId("marks").replaceChildren(...marks);
  }

  /** @param {number} player */
  #strip(player) {
    const across = (/** @type {number} */ point) => `${(100 * point) / this.tricks}%`;
    const corners = this.#points.map(
      (chances, point) => `${across(point)} ${100 * (1 - chances[player])}%`,
    );
    const shades = this.#points.map((chances, point) => {
      const shade = chances[player] === Math.max(...chances) ? "ahead" : "behind";
      return `var(--${shade}) 0 ${across(point + 0.5)}`;
    });
    const area = make("div", { class: "area" });
    area.style.clipPath = `polygon(0 100%, ${corners.join(", ")}, 100% 100%)`;
    area.style.background = `linear-gradient(to right, ${shades.join(", ")})`;
    const label = make("p", {}, make("bdi", {}, this.names[player]), this.#figures[player]);
    return make("div", { class: "strip" }, label, make("div", { class: "plot" }, area));
  }

  /** @param {number} number */
  #round(number) {
    const { results, rules } = this.final;
    const name = roundName(number, rules.rounds, { brief: true });
    return make("span", {}, results.length > MOST_NAMED_ROUNDS ? `${number}` : name);
  }

  /** The trick that ended at a point, as in "round 2, trick 5". @param {number} point */
  #trick(point) {
    const { rounds, tricks_per_round } = this.final.rules;
    const round = roundName(Math.ceil(point / tricks_per_round), rounds, { brief: true });
    return `${round.toLowerCase()}, trick ${((point - 1) % tricks_per_round) + 1}`;
  }

  /** @param {number} turn */
  #turning(turn) {
    const [winner] = this.final.winners;
    const whose =
      winner === this.final.player ? ["your"] : [make("bdi", {}, this.names[winner]), "'s"];
    const [before, after] = [turn - 1, turn].map((point) => percent(this.#points[point][winner]));
    const rise = ` chance of winning rose from ${before} to ${after}.`;
    return [`The game turned in ${this.#trick(turn)}, when `, ...whose, rise];
  }

  /** Give the figures for one point. @param {number} wanted */
  #choose(wanted) {
    const point = Math.max(0, Math.min(wanted, this.tricks));
    const when = point ? `After ${this.#trick(point)}` : "At the first deal";
    const figures = this.#points[point].map(percent);
    figures.forEach((figure, player) => write(this.#figures[player], figure));
    write(byId("when"), when);
    const spoken = figures.map((figure, player) => `${this.names[player]} ${figure}`);
    this.#slider.value = `${point}`;
    this.#slider.ariaValueText = `${when}: ${spoken.join(", ")}`;
    setNumbers(byId("chart"), { point });
  }
}

/** Hand numbers to chart.css. @param {HTMLElement} element @param {Record<string, number>} numbers */
function setNumbers(element, numbers) {
  for (const [name, number] of Object.entries(numbers))
    element.style.setProperty(`--${name}`, `${number}`);
  return element;
}
