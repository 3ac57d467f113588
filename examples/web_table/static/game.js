// One viewer's game: it shows messages in order, at a readable pace, and turns picks into moves.
/** @import * as xy from "./types.js" */
/** @import { About, Hint, Odds } from "./server.js" */
import { Board } from "./board.js";
import { byId, write } from "./dom.js";
import { fold } from "./fold.js";
import { drawPanels, log, showScores } from "./panels.js";
import { actionFor, offered, slotsOf, toggled } from "./picking.js";
import { ask } from "./server.js";
import { advice, chances, describe, prompt, sentence, whyNot } from "./words.js";

const READING_TIME = 1300; // for a finished trick
const FAR_BEHIND = 30; // With more messages than this waiting, skip the animations.

/** @param {number} milliseconds */
const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

export class Game {
  /** @type {(xy.Event | xy.View)[]} */
  #queue = [];
  #playing = false;
  #connected = false;
  /** Whether a move is on its way. */
  #waiting = false;
  /** @type {number[]} */
  #picked = [];
  /** @type {number[]} */
  #hinted = [];
  /** @type {Odds | null} */
  #odds = null;
  #wantsOdds = false;

  /** @param {string} path @param {About} about @param {xy.View} view
   * @param {(request: xy.Request) => void} send */
  constructor(path, about, view, send) {
    this.path = path;
    this.about = about;
    this.names = about.seats;
    this.view = view;
    this.send = send;
    this.board = new Board(view, about, this.#pick.bind(this), this.#point.bind(this));
  }

  /** @param {xy.Event | xy.View | xy.ErrorMessage} message */
  receive(message) {
    if (message.type === "error") {
      this.#waiting = false;
      // A stale move was overtaken by another tab's, and that one is on its way here.
      if (message.code !== "stale_ply") remark(sentence(message.message));
      this.#draw();
    } else {
      if (message.type === "view") {
        this.#connected = true;
        // Said at once, since this view may wait behind the score sheet.
        const due = message.legal_actions.length > 0;
        document.title = due ? "Your turn · Xylotar" : "Xylotar";
        byId("due").hidden = !due;
      }
      this.#queue.push(message);
      if (!this.#playing) this.#playQueue();
    }
  }

  dropped() {
    this.#connected = false;
    this.#draw();
  }

  pass() {
    const action = this.#legal().find((action) => action.type === "pass");
    if (action) this.#act(action);
  }

  confirm() {
    const action = actionFor(this.#legal(), this.#picked);
    if (action) this.#act(action);
  }

  unpick() {
    this.#picked = [];
    remark("");
    this.#draw();
  }

  async hint() {
    if (!this.about.hints || !this.#legal().length) return;
    remark("Thinking…");
    /** @type {Hint | void} */
    const hint = await ask(`${this.path}/hint`).catch(complain);
    if (!hint || hint.ply !== this.view.ply || !this.#legal().length) return;
    this.#hinted = slotsOf(hint.action);
    remark(advice(hint, this.view));
    this.#draw();
  }

  toggleOdds() {
    this.#wantsOdds = this.about.odds && !this.#wantsOdds;
    byId("show-odds").ariaPressed = `${this.#wantsOdds}`;
    remark(
      this.#wantsOdds ? "Each card shows its likeliest value. Point at one for the rest." : "",
    );
    this.#odds = null;
    this.#draw();
    this.#fetchOdds();
  }

  async #fetchOdds() {
    if (!this.#wantsOdds || this.#queue.length) return;
    /** @type {Odds | void} */
    const odds = await ask(`${this.path}/odds`).catch(complain);
    if (!odds || odds.ply !== this.view.ply || !this.#wantsOdds) return;
    this.#odds = odds;
    if (!this.#playing) this.#draw();
  }

  async #playQueue() {
    this.#playing = true;
    for (let message; (message = this.#queue.shift());) {
      [this.#picked, this.#hinted] = [[], []];
      if (message.type === "view") {
        [this.view, this.#waiting] = [message, false];
        write(byId("prompt"), prompt(message, this.names));
      } else {
        remark("");
        await this.#show(message);
      }
    }
    this.#playing = false;
    this.#draw();
    this.board.offerFocus();
    this.#fetchOdds();
  }

  /** @param {xy.Event} event */
  async #show(event) {
    const { board, view } = this;
    const slowly = !document.hidden && this.#queue.length < FAR_BEHIND;
    const words = describe(event, this.names, view.rules);
    if (words) {
      log(words);
      write(byId("prompt"), words);
    }
    if (event.type === "trick_won" && slowly) {
      board.drawTrick(event.trick, true);
      await sleep(READING_TIME);
      await board.collect(event.trick);
    }
    if (event.type === "dealt") this.#odds = null;
    fold(view, event);
    this.#draw();
    if (event.type === "round_scored") {
      const dialog = showScores(view, this.names, words);
      if (event.result.winners.length) return;
      // The finished round stays on the table while a player reads the sheet.
      if (view.player === null) setTimeout(() => dialog.close(), 6000);
      await new Promise((resolve) => dialog.addEventListener("close", resolve, { once: true }));
    } else if (slowly) {
      if (event.type === "played") await board.flyToTrick(event);
      if (event.type === "peeked") await board.turn(event.seat, [event.left, event.right]);
      if (event.type === "bid_made") await board.turn(event.seat, [event.slot]);
    }
  }

  #legal() {
    return this.#playing || this.#waiting || !this.#connected ? [] : this.view.legal_actions;
  }

  #draw() {
    const legal = this.#legal();
    const [picked, hinted, odds] = [this.#picked, this.#hinted, this.#odds];
    const marks = { picked, offered: offered(legal, picked), hinted, odds };
    const chosen = actionFor(legal, picked);
    this.board.draw({ ...this.view, legal_actions: legal }, marks);
    drawPanels(this.view, this.names);
    byId("pass").hidden = !legal.some((action) => action.type === "pass");
    byId("hint").hidden = !this.about.hints || legal.length < 2 || Boolean(chosen);
    byId("confirm").hidden = !chosen;
    byId("confirm").textContent = chosen?.type ?? "";
    byId("prompt").classList.toggle("yours", legal.length > 0);
  }

  /** @param {number} seat @param {number} slot @param {PointerEvent} click */
  #pick(seat, slot, click) {
    const [touch, legal] = [click.pointerType === "touch", this.#legal()];
    if (this.#waiting || !this.#connected) return;
    if (click.detail > 1 && !touch) return; // A double click picks once.
    const reason = whyNot({ ...this.view, legal_actions: legal }, seat, slot);
    if (reason) return remark(`${reason} ${this.#oddsOf(seat, slot)}`);
    const peeking = this.view.phase === "may_bid";
    if (!peeking && this.#picked.includes(slot)) return this.confirm();
    this.#picked = toggled(legal, this.#picked, slot);
    // Keys on a phone are narrow and a move cannot be taken back, so a finger has to confirm.
    if (!touch && actionFor(legal, this.#picked)) return this.confirm();
    const steps = ["", "Now pick a neighbor. You see both, and must bid one.", "Peek at these?"];
    remark(`${peeking ? steps[this.#picked.length] : "Tap it again."} ${this.#oddsOf(seat, slot)}`);
    this.#draw();
  }

  /** @param {number} seat @param {number} slot */
  #point(seat, slot) {
    if (this.#oddsOf(seat, slot)) remark(this.#oddsOf(seat, slot));
  }

  /** @param {number} seat @param {number} slot */
  #oddsOf(seat, slot) {
    const { color, value } = this.view.rows[seat][slot];
    const odds = value === null && this.#odds?.rows[seat][slot];
    return odds ? `This ${color} card is ${chances(odds)}.` : "";
  }

  /** @param {xy.Action} action */
  #act(action) {
    this.#waiting = true;
    this.send({ action, ply: this.view.ply });
    this.unpick();
  }
}

/** @param {string} words */
const remark = (words) => write(byId("remark"), words.trim());

/** @param {Error} error */
const complain = (error) => remark(sentence(error.message));
