// The hint, the odds and the chances of winning, where they are allowed. Each holds for one ply.
/** @import * as xy from "./types.js" */
/** @import { About, Chances, Hint, Odds, Refusal } from "./server.js" */
import { chances } from "./cards.js";
import { byId, remark, write } from "./dom.js";
import { recall, remember } from "./memory.js";
import { API, insist } from "./server.js";

export class Aids {
  /** @type {Hint | null} */
  #hint = null;
  /** @type {Odds | null} */
  #odds = null;
  /** @type {Chances | null} */
  #chances = null;
  /** The chances of a ply before this one are too old to show. */
  #chancesPly = 0;
  #wantsOdds = false;
  /** The view on the table, or null while events are being shown. @type {xy.View | null} */
  #view = null;

  /** @param {About} about @param {() => void} redraw */
  constructor(about, redraw) {
    this.about = about;
    this.redraw = redraw;
    this.#wantOdds(about.odds && recall("wants odds") === true);
  }

  marks() {
    const hint = this.#hint;
    const hinted = { hinted: hint?.slots ?? [], close: hint?.close_slots ?? [] };
    return { ...hinted, odds: this.#odds, chances: this.#chances };
  }

  /** The game moves on. Odds and chances stay until new ones come, but not past their round.
   * @param {xy.Event} event */
  leave(event) {
    [this.#view, this.#hint] = [null, null];
    if (event.type === "dealt") this.#odds = null;
    if (event.type === "round_scored") [this.#chances, this.#chancesPly] = [null, event.ply];
    write(byId("advice"), "");
  }

  /** @param {xy.View} view */
  arrive(view) {
    this.#view = view;
    this.#fetchOdds();
    this.#fetchChances();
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
    if (!this.about.odds) return;
    this.#wantOdds(!this.#wantsOdds);
    remember("wants odds", this.#wantsOdds);
    const how = matchMedia("(hover: hover)").matches ? "Point at" : "Tap";
    remark(
      this.#wantsOdds
        ? `Likeliest values, and chances to win. ${how} a card for all its odds.`
        : "",
    );
    this.redraw();
    this.#fetchOdds();
    this.#fetchChances();
  }

  /** @param {boolean} wanted */
  #wantOdds(wanted) {
    [this.#wantsOdds, this.#odds] = [wanted, null];
    if (!this.#wantsChances()) this.#chances = null;
    byId("show-odds").ariaPressed = `${wanted}`;
  }

  #wantsChances() {
    return this.#wantsOdds || this.about.player === null;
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

  /** Bots may move on before any answer comes, so a late one is shown until there is a newer. */
  async #fetchChances() {
    const view = this.#view;
    if (!this.#wantsChances() || !view || view.is_over) return;
    const current = () => this.#view?.ply === view.ply;
    const answer = await insist(`${API}/chances?ply=${view.ply}`, current).catch(() => null);
    if (!answer || !this.#wantsChances() || view.ply < this.#chancesPly) return;
    [this.#chances, this.#chancesPly] = [answer.chances, view.ply];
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
