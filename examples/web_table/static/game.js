// One viewer's game. It shows events in order, at a readable pace, and then the view that follows.
/** @import * as xy from "./types.js" */
/** @import { About, Told } from "./server.js" */
/** @import { Line } from "./socket.js" */
import { Aids } from "./aids.js";
import { Board } from "./board.js";
import { Company } from "./company.js";
import { byId, remark, sleep, write } from "./dom.js";
import { fold } from "./fold.js";
import { offerFocus } from "./keyboard.js";
import { Log } from "./log.js";
import { drawPanels } from "./panels.js";
import { Sheet } from "./sheet.js";
import { Turn } from "./turn.js";
import { prompt } from "./words.js";

const READING_TIME = 1300; // for a finished trick
const FAR_BEHIND = 30; // With more messages than this waiting, skip the animations.

export class Game {
  /** @type {(Told | xy.View)[]} */
  #queue = [];
  #showing = false;
  #connected = false;

  /** @param {About} about @param {Line} line
   * @param {Told[]} earlier what happened before the page opened @param {xy.View} view */
  constructor(about, line, earlier, view) {
    this.about = about;
    this.line = line;
    this.view = view;
    this.board = new Board(view, about);
    this.log = new Log(view.rules, about.seats);
    this.aids = new Aids(() => this.draw());
    this.company = new Company(about, this.board);
    this.sheet = new Sheet(about, this.log);
    /** @type {Turn} */
    this.turn = new Turn(this);
    for (const event of earlier) this.log.add(event);
  }

  /** @param {Told | xy.View} message */
  receive(message) {
    if (message.type === "view") {
      this.#connected = true;
      // Said at once, since this view may wait behind the score sheet.
      const due = message.legal_actions.length > 0;
      document.title = due ? "Your turn · Xylotar" : "Xylotar";
      byId("due").hidden = !due;
    }
    this.#queue.push(message);
    if (!this.#showing) this.#showQueue();
  }

  dropped() {
    this.#connected = false;
    if (this.line.isSending) write(byId("prompt"), "Your move is waiting to be sent.");
    this.draw();
  }

  /** Whether a move could be sent now. */
  isReady() {
    return this.#connected && !this.line.isSending;
  }

  legal() {
    return this.isReady() && !this.#showing ? this.view.legal_actions : [];
  }

  draw() {
    const marks = { ...this.turn.marks(), ...this.aids.marks() };
    this.board.draw({ ...this.view, legal_actions: this.legal() }, marks);
    this.turn.drawButtons();
    this.company.drawTurn(this.#showing || !this.#connected ? null : this.view);
    drawPanels(this.view, this.about.seats);
  }

  async #showQueue() {
    this.#showing = true;
    for (let message; (message = this.#queue.shift());) {
      if (message.type === "view") this.view = message;
      else await this.#show(message);
    }
    this.#showing = false;
    // An action's events may have come without their view as yet.
    if (this.view.event_count === this.log.events.length) this.#settle(this.view);
    this.draw();
    offerFocus();
  }

  /** @param {xy.View} view */
  #settle(view) {
    write(byId("prompt"), view.is_over ? this.log.latest() : prompt(view, this.about.seats));
    this.aids.arrive(view);
  }

  /** @param {Told} event */
  async #show(event) {
    const { board, view } = this;
    const slowly = !document.hidden && this.#queue.length < FAR_BEHIND;
    this.turn.picked = [];
    this.aids.leave(event);
    this.log.add(event);
    remark("");
    if (event.type !== "passed") write(byId("prompt"), event.text);
    if (event.type === "trick_won" && slowly) {
      board.drawTrick(event.trick, true);
      await sleep(READING_TIME);
      await board.collect(event.trick);
    }
    fold(view, event);
    this.draw();
    if (event.type === "round_scored" && !event.result.winners.length) {
      const read = this.sheet.show(view);
      // The finished round stays on the table while a player reads. A spectator's game goes on.
      if (view.player !== null) await read;
    } else if (event.type === "game_ended") {
      this.sheet.show(view);
    } else if (slowly) {
      if (event.type === "played") await board.flyToTrick(event);
      if (event.type === "peeked") await board.turn(event.seat, [event.left, event.right]);
      if (event.type === "bid_made") await board.turn(event.seat, [event.slot]);
    }
  }
}
