// The player's turn: picks on cards, and the buttons, become one of the prompt's choices.
/** @import * as xy from "./types.js" */
/** @import { Game } from "./game.js" */
import { byId, remark, write } from "./dom.js";

const PICK_ANOTHER = "Now pick a raised card to go with it.";
const TAP_AGAIN = "Tap it again, or tap the felt to put it back.";

export class Turn {
  /** @type {number[]} */
  picked = [];
  /** The card whose odds are spelled out. @type {[seat: number, slot: number] | null} */
  #pointed = null;
  /** @type {xy.PromptChoice | null} */
  #sent = null;
  /** A finger is down, and its click is still to come. */
  #tapping = false;

  /** @param {Game} game */
  constructor(game) {
    this.game = game;
    game.board.seats.forEach(({ keys }, seat) =>
      keys.forEach((key, slot) => {
        key.onclick = (click) => this.#pick(seat, slot, /** @type {PointerEvent} */ (click));
        key.onmouseenter = key.onfocus = () => this.#point(seat, slot);
        key.onmouseleave = key.onblur = () => this.#tapping || this.#pointAtFocus();
      }),
    );
    // Taking a card's odds away can move the buttons, so that waits until a tap has landed.
    addEventListener("pointerdown", ({ pointerType }) => (this.#tapping = pointerType === "touch"));
    addEventListener("pointercancel", () => (this.#tapping = false));
    addEventListener("click", ({ target }) => {
      if (this.#tapping && !(/** @type {Element} */ (target).closest(".key"))) this.#pointAtFocus();
      this.#tapping = false;
    });
    byId("board").onclick = ({ target }) => {
      if (this.picked.length && !(/** @type {Element} */ (target).closest("button"))) this.unpick();
    };
    byId("pass").onclick = () => this.pass();
    byId("confirm").onclick = () => this.confirm();
    byId("hint").onclick = () => this.hint();
  }

  /** The offered slots are those of each choice, unless it is a pair without the picked ones. */
  marks() {
    const { picked } = this;
    const fitting = this.game
      .choices()
      .filter(({ slots }) => slots.length < 2 || picked.every((slot) => slots.includes(slot)));
    return {
      picked,
      sent: this.onItsWay()?.slots ?? [],
      offered: fitting.flatMap(({ slots }) => slots),
    };
  }

  /** The choice that the server has yet to answer, if any. */
  onItsWay() {
    return this.game.line.isSending ? this.#sent : null;
  }

  /** The game moves on. Only the keyboard goes on pointing at its card. */
  leave() {
    [this.picked, this.#sent] = [[], null];
    this.#pointAtFocus();
  }

  draw() {
    const choices = this.game.choices();
    const [pass, chosen] = [this.#choiceOf([]), this.#chosen()];
    byId("pass").hidden = !pass;
    byId("pass").classList.toggle("primary", !chosen);
    write(byId("pass"), pass?.label ?? "");
    byId("hint").hidden = !this.game.about.hints || choices.length < 2;
    byId("confirm").hidden = !chosen;
    write(byId("confirm"), chosen?.label ?? "");
    byId("prompt").classList.toggle("yours", choices.length > 0);
    byId("prompt").classList.toggle("busy", Boolean(this.onItsWay()));
    this.#drawOdds();
  }

  pass() {
    this.#act(this.#choiceOf([]));
  }

  confirm() {
    this.#act(this.#chosen());
  }

  hint() {
    if (byId("hint").hidden) return;
    this.game.company.dismissNotice(); // On a small screen, the hint needs its room.
    this.game.aids.showHint();
  }

  unpick() {
    this.picked = [];
    remark("");
    this.game.draw();
  }

  /** The choice that has just these slots. @param {number[]} wanted */
  #choiceOf(wanted) {
    return this.game
      .choices()
      .find(
        ({ slots }) => slots.length === wanted.length && wanted.every((n) => slots.includes(n)),
      );
  }

  #chosen() {
    return this.picked.length ? this.#choiceOf(this.picked) : undefined;
  }

  /** @param {number} seat @param {number} slot @param {PointerEvent} click */
  #pick(seat, slot, click) {
    const { prompt, seat_to_act } = this.game.view;
    const touch = click.pointerType === "touch";
    if (!this.game.isReady()) return;
    if (click.detail > 1 && !touch) return; // A double click picks once.
    const hasOdds = this.#point(seat, slot);
    if (seat !== seat_to_act && hasOdds) return;
    if (!this.game.choices().length) return remark(prompt.blocked[slot] ?? "");
    const reason = seat === seat_to_act ? prompt.blocked[slot] : "Pick one of the raised cards.";
    if (reason) return remark(reason);

    if (!this.picked.includes(slot)) {
      const pair = [...this.picked, slot];
      this.picked = this.#choiceOf(pair) ? pair : [slot];
    } else if (this.#choiceOf([slot])) {
      return this.confirm();
    } else {
      this.picked = this.picked.filter((other) => other !== slot);
    }
    // Keys on a phone are narrow and a move cannot be taken back, so a finger has to confirm.
    if (!touch && this.#chosen()) return this.confirm();
    if (this.picked.length === 1) remark(this.#chosen() ? TAP_AGAIN : PICK_ANOTHER);
    else remark("");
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

  /** Point at the card that the keyboard is on, or at none. */
  #pointAtFocus() {
    this.#pointed = null;
    this.game.board.seats.forEach(({ keys }, seat) => {
      const slot = keys.findIndex((key) => key.matches(":focus-visible"));
      if (slot >= 0) this.#pointed = [seat, slot];
    });
    this.#drawOdds();
  }

  #drawOdds() {
    write(byId("chances"), this.#pointed ? this.game.aids.oddsOf(...this.#pointed) : "");
  }

  /** @param {xy.PromptChoice | undefined} choice */
  #act(choice) {
    if (!choice) return;
    const { ply, revision } = this.game.view;
    this.game.line.send({ action: choice.action, ply, revision });
    this.#sent = choice;
    this.game.prompt();
    this.game.company.dismissNotice();
    this.unpick();
  }
}
