// One viewer's game. It shows events in order, at a readable pace, and then the view that follows.
/** @import { About, Shown, Told } from "./server.js" */
/** @import { Line } from "./socket.js" */
import { Aids } from "./aids.js";
import { Board } from "./board.js";
import { Company } from "./company.js";
import { byId, remark, sleep, write } from "./dom.js";
import { fold } from "./fold.js";
import { offerFocus } from "./keyboard.js";
import { Log, isOwnMove } from "./log.js";
import { drawPanels } from "./panels.js";
import { Sheet } from "./sheet.js";
import { Turn } from "./turn.js";

const READING_TIME = 1300; // for a finished trick
const FAR_BEHIND = 30; // With more messages than this waiting, skip the animations.

export class Game {
  /** @type {(Told | Shown)[]} */
  #queue = [];
  #showing = false;
  #connected = false;

  /** @param {About} about @param {Line} line
   * @param {Told[]} earlier what happened before the page opened @param {Shown} view */
  constructor(about, line, earlier, view) {
    this.about = about;
    this.line = line;
    this.view = view;
    this.board = new Board(view, about);
    this.log = new Log(view.rules, about.seats);
    this.aids = new Aids(about, () => this.draw());
    this.company = new Company(about, this.board, line);
    this.sheet = new Sheet(about, this.log);
    /** @type {Turn} */
    this.turn = new Turn(this);
    for (const event of earlier) this.log.add(event);
    // Whoever has moved since a stand-in did has been told of it.
    const moves = earlier.filter((event) => isOwnMove(event, view));
    if (moves.at(-1)?.by_stand_in) this.company.stoodIn();
  }

  /** @param {Told | Shown} message */
  receive(message) {
    if (message.type === "view") {
      this.#connected = true;
      // Said at once, since this view may wait behind the score sheet.
      announceTurn(message.prompt.choices.length > 0);
    } else if (message.by_stand_in && isOwnMove(message, this.view)) {
      this.company.stoodIn();
    }
    this.#queue.push(message);
    if (!this.#showing) this.#showQueue();
  }

  dropped() {
    this.#connected = false;
    announceTurn(false);
    this.company.update(null);
    this.prompt();
    this.draw();
  }

  /** The server has refused a move, so the turn is as it was. */
  refused() {
    this.prompt();
    this.draw();
  }

  /** Whether a move could be sent now. */
  isReady() {
    return this.#connected && !this.line.isSending;
  }

  choices() {
    return this.isReady() && !this.#showing ? this.view.prompt.choices : [];
  }

  draw() {
    const marks = { ...this.turn.marks(), ...this.aids.marks() };
    this.board.draw(this.view, marks);
    this.sheet.drawChances(marks.chances);
    this.turn.draw();
    this.company.drawTurn(this.#showing ? null : this.view);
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

  /** @param {Shown} view */
  #settle(view) {
    this.prompt();
    this.aids.arrive(view);
  }

  /** Say what the game is waiting for. */
  prompt() {
    const say = (/** @type {string} */ words) => write(byId("prompt"), words);
    const sent = this.turn.onItsWay();
    if (this.#connected && sent) say(`Sending: ${sent.label}`);
    else if (this.#connected || this.view.is_over) say(this.view.prompt.status);
    else if (this.line.isSending) say("Your move is waiting to be sent.");
    else say("Waiting for the connection…");
  }

  /** @param {Told} event */
  async #show(event) {
    const { board, view } = this;
    const slowly = !document.hidden && this.#queue.length < FAR_BEHIND;
    this.turn.leave();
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

/** In the tab's title, and on the score sheet. @param {boolean} due */
function announceTurn(due) {
  document.title = due ? "Your turn · Xylotar" : "Xylotar";
  byId("due").hidden = !due;
}
