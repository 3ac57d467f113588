// The player's turn: picks on cards, and the buttons, become one of the view's legal actions.
/** @import * as xy from "./types.js" */
/** @import { Game } from "./game.js" */
import { byId, remark } from "./dom.js";
import { actionFor, offered, toggled } from "./picking.js";
import { whyNot } from "./words.js";

const PEEK_STEPS = ["", "Now pick a neighbor. You see both, and must bid one.", "Peek at these?"];

export class Turn {
  /** @type {number[]} */
  picked = [];

  /** @param {Game} game */
  constructor(game) {
    this.game = game;
    game.board.seats.forEach(({ keys }, seat) =>
      keys.forEach((key, slot) => {
        key.onclick = (click) => this.#pick(seat, slot, /** @type {PointerEvent} */ (click));
        key.onmouseenter = key.onfocus = () => this.#point(seat, slot);
      }),
    );
    byId("pass").onclick = () => this.pass();
    byId("confirm").onclick = () => this.confirm();
    byId("hint").onclick = () => this.hint();
  }

  marks() {
    return { picked: this.picked, offered: offered(this.game.legal(), this.picked) };
  }

  drawButtons() {
    const legal = this.game.legal();
    const chosen = actionFor(legal, this.picked);
    byId("pass").hidden = !legal.some((action) => action.type === "pass");
    byId("pass").classList.toggle("primary", !chosen);
    byId("hint").hidden = !this.game.about.hints || legal.length < 2 || Boolean(chosen);
    byId("confirm").hidden = !chosen;
    byId("confirm").textContent = chosen?.type ?? "";
    byId("prompt").classList.toggle("yours", legal.length > 0);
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
    const { view, aids } = this.game;
    const [touch, legal] = [click.pointerType === "touch", this.game.legal()];
    if (!this.game.isReady()) return;
    if (click.detail > 1 && !touch) return; // A double click picks once.
    const odds = aids.oddsOf(view, seat, slot);
    const reason = whyNot({ ...view, legal_actions: legal }, seat, slot);
    if (reason) return remark(odds && seat !== view.seat_to_act ? odds : `${reason} ${odds}`);
    const peeking = view.phase === "may_bid";
    if (!peeking && this.picked.includes(slot)) return this.confirm();
    this.picked = toggled(legal, this.picked, slot);
    // Keys on a phone are narrow and a move cannot be taken back, so a finger has to confirm.
    if (!touch && actionFor(legal, this.picked)) return this.confirm();
    remark(`${peeking ? PEEK_STEPS[this.picked.length] : "Tap it again."} ${odds}`);
    this.game.draw();
  }

  /** @param {number} seat @param {number} slot */
  #point(seat, slot) {
    const odds = this.game.aids.oddsOf(this.game.view, seat, slot);
    if (odds) remark(odds);
  }

  /** @param {xy.Action | undefined} action */
  #act(action) {
    if (!action) return;
    this.game.line.send({ action, ply: this.game.view.ply });
    this.unpick();
  }
}
