// The player's turn: picks on cards, and the buttons, become one of the view's legal actions.
/** @import * as xy from "./types.js" */
/** @import { Game } from "./game.js" */
import { byId, remark, write } from "./dom.js";
import { actionFor, offered, toggled } from "./picking.js";
import { whyNot } from "./words.js";

const PEEK_STEPS = ["", "Now pick a neighbor. You see both, and must bid one.", "Peek at these?"];
const TAP_AGAIN = "Tap it again, or tap the felt to put it back.";

export class Turn {
  /** @type {number[]} */
  picked = [];
  /** The card whose odds are spelled out. @type {[seat: number, slot: number] | null} */
  #pointed = null;

  /** @param {Game} game */
  constructor(game) {
    this.game = game;
    game.board.seats.forEach(({ keys }, seat) =>
      keys.forEach((key, slot) => {
        key.onclick = (click) => this.#pick(seat, slot, /** @type {PointerEvent} */ (click));
        key.onmouseenter = key.onfocus = () => this.#point(seat, slot);
      }),
    );
    byId("board").onclick = ({ target }) => {
      if (this.picked.length && !(/** @type {Element} */ (target).closest("button"))) this.unpick();
    };
    byId("pass").onclick = () => this.pass();
    byId("confirm").onclick = () => this.confirm();
    byId("hint").onclick = () => this.hint();
  }

  marks() {
    return { picked: this.picked, offered: offered(this.game.legal(), this.picked) };
  }

  /** The game moves on. Only the keyboard goes on pointing at its card. */
  leave() {
    this.picked = [];
    const [seat, slot] = this.#pointed ?? [0, 0];
    if (!this.game.board.seats[seat].keys[slot].matches(":focus-visible")) this.#pointed = null;
  }

  draw() {
    const legal = this.game.legal();
    const chosen = actionFor(legal, this.picked);
    byId("pass").hidden = !legal.some((action) => action.type === "pass");
    byId("pass").classList.toggle("primary", !chosen);
    byId("hint").hidden = !this.game.about.hints || legal.length < 2;
    byId("confirm").hidden = !chosen;
    byId("confirm").textContent = chosen?.type ?? "";
    byId("prompt").classList.toggle("yours", legal.length > 0);
    write(byId("chances"), this.#pointed ? this.game.aids.oddsOf(...this.#pointed) : "");
  }

  pass() {
    this.#act(this.game.legal().find((action) => action.type === "pass"));
  }

  confirm() {
    this.#act(actionFor(this.game.legal(), this.picked));
  }

  hint() {
    if (!byId("hint").hidden) this.game.aids.showHint();
  }

  unpick() {
    this.picked = [];
    remark("");
    this.game.draw();
  }

  /** @param {number} seat @param {number} slot @param {PointerEvent} click */
  #pick(seat, slot, click) {
    const { view } = this.game;
    const [touch, legal] = [click.pointerType === "touch", this.game.legal()];
    if (!this.game.isReady()) return;
    if (click.detail > 1 && !touch) return; // A double click picks once.
    const odds = this.#point(seat, slot);
    const reason = whyNot({ ...view, legal_actions: legal }, seat, slot);
    if (reason) return remark(odds && seat !== view.seat_to_act ? "" : reason);
    const peeking = view.phase === "may_bid";
    if (!peeking && this.picked.includes(slot)) return this.confirm();
    this.picked = toggled(legal, this.picked, slot);
    // Keys on a phone are narrow and a move cannot be taken back, so a finger has to confirm.
    if (!touch && actionFor(legal, this.picked)) return this.confirm();
    remark(peeking ? PEEK_STEPS[this.picked.length] : TAP_AGAIN);
    this.game.draw();
  }

  /** Spell out a card's odds. Gives whether it has any.
   * @param {number} seat @param {number} slot */
  #point(seat, slot) {
    this.#pointed = [seat, slot];
    const odds = this.game.aids.oddsOf(seat, slot);
    if (odds) remark("");
    write(byId("chances"), odds);
    return Boolean(odds);
  }

  /** @param {xy.Action | undefined} action */
  #act(action) {
    if (!action) return;
    this.game.line.send({ action, ply: this.game.view.ply });
    this.unpick();
  }
}
