// The hint and the odds, at tables that allow them. Each holds for one ply.
/** @import * as xy from "./types.js" */
/** @import { Hint, Odds, Refusal } from "./server.js" */
import { chances } from "./cards.js";
import { byId, remark, write } from "./dom.js";
import { API, insist } from "./server.js";

export class Aids {
  /** @type {Hint | null} */
  #hint = null;
  /** @type {Odds | null} */
  #odds = null;
  #wantsOdds = false;
  /** The view on the table, or null while events are being shown. @type {xy.View | null} */
  #view = null;

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.redraw = redraw;
  }

  marks() {
    const hint = this.#hint;
    return { hinted: hint?.slots ?? [], close: hint?.close_slots ?? [], odds: this.#odds };
  }

  /** The game moves on. The odds stay until new ones come, unless the cards are new.
   * @param {xy.Event} event */
  leave(event) {
    [this.#view, this.#hint] = [null, null];
    if (event.type === "dealt") this.#odds = null;
    write(byId("advice"), "");
  }

  /** @param {xy.View} view */
  arrive(view) {
    this.#view = view;
    this.#fetchOdds();
  }

  async showHint() {
    const view = this.#view;
    if (!view || this.#hint) return;
    write(byId("advice"), "Thinking…");
    /** @type {Hint | null} */
    const hint = await this.#fetch("hint", view);
    if (!hint) return;
    this.#hint = hint;
    write(byId("advice"), hint.text);
    this.redraw();
  }

  toggleOdds() {
    [this.#wantsOdds, this.#odds] = [!this.#wantsOdds, null];
    byId("show-odds").ariaPressed = `${this.#wantsOdds}`;
    const how = matchMedia("(hover: hover)").matches ? "Point at" : "Tap";
    remark(this.#wantsOdds ? `Likeliest values. ${how} a card for all its odds.` : "");
    this.redraw();
    this.#fetchOdds();
  }

  /** A card's odds in words, or "" until they have come for this position.
   * @param {number} seat @param {number} slot */
  oddsOf(seat, slot) {
    if (!this.#view || this.#odds?.ply !== this.#view.ply) return "";
    const { color, value } = this.#view.rows[seat][slot];
    return value === null ? `This ${color} card is ${chances(this.#odds.rows[seat][slot])}.` : "";
  }

  async #fetchOdds() {
    if (!this.#wantsOdds || !this.#view) return;
    /** @type {Odds | null} */
    const odds = await this.#fetch("odds", this.#view);
    if (!odds || !this.#wantsOdds) return;
    this.#odds = odds;
    this.redraw();
  }

  /** The server's answer for this view, or null if it refuses or the game has moved on.
   * @param {"hint" | "odds"} aid @param {xy.View} view */
  async #fetch(aid, view) {
    const current = () => this.#view?.ply === view.ply;
    const complain = (/** @type {Refusal} */ refusal) => {
      if (current()) write(byId(aid === "hint" ? "advice" : "said"), refusal.message);
      return null;
    };
    const answer = await insist(`${API}/${aid}`, current).catch(complain);
    return current() && answer?.ply === view.ply ? answer : null;
  }
}
