// The line to the table. It notices silence, reconnects, and sees each move through.
/** @import * as xy from "./types.js" */
/** @import { Presence, Shown, Told } from "./server.js" */
import { API, address, backOff, sentence } from "./server.js";

/**
 * @typedef {object} Listener
 * @property {(message: Told | Shown | xy.ErrorMessage | Presence) => void} onMessage
 * @property {(words: string) => void} onDrop
 * @property {(words: string) => void} onGone the table no longer exists
 * @property {() => void} onOvertaken the pending move was not made, since another came first
 */

const SILENCE = 10_000; // The server pings every 4 seconds.
const NO_REPLY = 5_000;

export class Line {
  /** @type {WebSocket | undefined} */
  #socket;
  /** The move that the server has not yet answered. @type {xy.Request | null} */
  #pending = null;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #alarm;
  /** It comes just before its view. @type {xy.Prompt | undefined} */
  #prompt;
  #seen = 0;
  #failures = 0;
  #caughtUp = false;
  /** Whether a person asked for this connection, by opening the link or touching the page. */
  #attended = true;

  /** @param {Listener} listener */
  constructor(listener) {
    this.url = address(`${API}/socket`).replace("http", "ws");
    this.listener = listener;
    // A reload would forget the pending move, so the browser asks first.
    addEventListener("beforeunload", (leaving) => this.isSending && leaving.preventDefault());
    this.#open();
  }

  /** The ply in a request makes it safe to send twice. @param {xy.Request} request */
  send(request) {
    this.#pending = request;
    if (this.#caughtUp) this.#socket?.send(JSON.stringify(request)); // Or else `#settle` will.
    this.#expectWithin(NO_REPLY);
  }

  /** Arrive afresh, which is how a player takes their seat back from a stand-in. */
  rejoin() {
    if (!this.#caughtUp) return;
    this.#attended = true;
    this.#close();
    this.#open();
  }

  #close() {
    this.#caughtUp = false;
    if (!this.#socket) return;
    this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
  }

  #open() {
    const unattended = this.#attended ? "" : "&unattended";
    const socket = new WebSocket(`${this.url}?since=${this.#seen}${unattended}`);
    let refusal = "";
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      if (message.type === "error") refusal = sentence(message.message);
      this.#receive(message);
    };
    socket.onclose = ({ reason }) => {
      clearTimeout(this.#alarm);
      if (reason === "no_such_link") this.listener.onGone(refusal);
      else this.#retry((reason && refusal) || "The connection is lost.");
    };
    this.#socket = socket;
    this.#expectWithin(SILENCE);
  }

  /** @param {Told | xy.Prompt | Shown | xy.ErrorMessage | Presence | { type: "ping" }} message */
  #receive(message) {
    // Pings do not answer a move, so they must not put off its alarm.
    if (message.type !== "ping" || !this.#pending) this.#expectWithin(SILENCE);
    if (message.type === "ping") return this.#socket?.send(JSON.stringify({ type: "pong" }));
    if (message.type === "error") {
      // Before the first view an error is about the socket. After a stale move, a view follows.
      if (!this.#caughtUp || message.code === "stale_ply") return;
      this.#pending = null;
    }
    if ("index" in message) this.#seen = message.index + 1;
    if (message.type === "prompt") {
      this.#prompt = message;
      return;
    }
    if (message.type === "view") this.#settle(Object.assign(message, { prompt: this.#prompt }));
    this.listener.onMessage(message);
  }

  /** Find out what became of the pending move. @param {xy.View} view */
  #settle(view) {
    // The server was put back to an earlier copy of its database, so what we have seen is wrong.
    if (view.event_count < this.#seen) location.reload();
    [this.#caughtUp, this.#attended, this.#failures] = [true, false, 0];
    const pending = this.#pending;
    if (!pending) return;
    if (view.ply === pending.ply) return this.send(pending);
    this.#pending = null;
    if (view.history[pending.ply] !== written(pending.action)) this.listener.onOvertaken();
  }

  get isSending() {
    return this.#pending !== null;
  }

  /** @param {number} milliseconds */
  #expectWithin(milliseconds) {
    clearTimeout(this.#alarm);
    this.#alarm = setTimeout(() => this.#retry("The server does not answer."), milliseconds);
  }

  /** @param {string} why */
  #retry(why) {
    this.#close();
    const move = this.#pending ? " Your move is kept, and will be sent again." : "";
    this.listener.onDrop(`${why}${move} Trying again…`);
    setTimeout(() => this.#open(), backOff(this.#failures++));
  }
}

/** An action as a view's history has it, such as "peek 1 3". @param {xy.Action} action */
const written = (action) => Object.values(action).join(" ");
