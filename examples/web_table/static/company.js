// The other people: who is here, a bot for one who is not, and the rematch.
/** @import * as xy from "./types.js" */
/** @import { Board } from "./board.js" */
/** @import { About, Presence } from "./server.js" */
/** @import { Line } from "./socket.js" */
import { byId, remark, setBusy, write } from "./dom.js";
import { knownTable, rememberTable } from "./memory.js";
import { API, TOKEN, address, ask } from "./server.js";

// How long the game waits for a person before a bot is offered.
const WAIT_IF_AWAY = 5_000; // longer than a reload takes
const WAIT_IF_HERE = 60_000; // the server's LONG_WAIT
const STOOD_IN = "A bot stood in while you were away. Moves marks what it did.";
const OVERTAKEN = "Your move was not made: a bot, or another of your pages, moved for you first.";

export class Company {
  /** Null while the page is offline. @type {Presence | null} */
  #presence = null;
  /** Null while events are being shown. @type {xy.View | null} */
  #view = null;
  /** What the game is waiting on. When it changes, the wait starts again. */
  #situation = "";
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #offer;
  #isOver = false;
  // What the notice has to tell. Neither hides the other.
  #stoodIn = false;
  #overtaken = false;

  /** @param {About} about @param {Board} board @param {Line} line */
  constructor(about, board, line) {
    this.about = about;
    this.board = board;
    byId("dismiss").onclick = () => this.dismissNotice();
    byId("stand-in").onclick = () => this.#askForStandIn();
    byId("rematch").onclick = () => {
      setBusy("rematch", true); // It stays so while the next page loads.
      this.#joinRematch().catch((refusal) => {
        write(byId("rematch-note"), refusal.message);
        setBusy("rematch", false);
      });
    };
    for (const touch of ["pointerdown", "keydown"])
      addEventListener(touch, () => {
        if (!this.#hasStandIn()) return;
        byId("standing-in").classList.add("busy");
        line.rejoin();
      });
  }

  /** @param {Presence | null} presence */
  update(presence) {
    this.#presence = presence;
    byId("standing-in").classList.remove("busy");
    write(byId("spectators"), presence?.spectators ? `${presence.spectators} watching` : "");
    if (presence) this.#drawRematch(presence);
    this.drawTurn(this.#view);
  }

  /** @param {xy.View | null} view */
  drawTurn(view) {
    this.#view = view;
    this.#isOver ||= Boolean(view?.is_over);
    for (const seat of this.board.seats) seat.drawPresence(this.#presence, this.#isOver);
    byId("standing-in").hidden = !this.#hasStandIn();
    byId("show-result").hidden = !this.#isOver;
    this.#drawNotice();
    this.#offerStandIn();
  }

  /** A bot has made a move for this player. */
  stoodIn() {
    this.#stoodIn = true;
  }

  overtaken() {
    this.#overtaken = true;
  }

  dismissNotice() {
    this.#stoodIn = this.#overtaken = false;
    this.#drawNotice();
  }

  #drawNotice() {
    const notes = [];
    // While the bot has the seat a banner says so, and after the game the score sheet does.
    if (this.#stoodIn && !this.#hasStandIn() && !this.#isOver) notes.push(STOOD_IN);
    if (this.#overtaken) notes.push(OVERTAKEN);
    write(byId("notice-words"), notes.join(" "));
    byId("notice").hidden = !notes.length;
  }

  #hasStandIn() {
    return !this.#isOver && this.#presence?.stand_ins.some((seat) => seat === this.about.player);
  }

  /** Offer a bot once the game has waited long enough for another person. */
  #offerStandIn() {
    const { player, players, seats } = this.about;
    const due = this.#view?.to_act ?? null;
    const here = this.#presence?.present.some((person) => person === due);
    const situation = `${this.#view?.ply} ${here} ${this.#presence?.stand_ins}`;
    if (situation === this.#situation) return;
    this.#situation = situation;
    clearTimeout(this.#offer);
    byId("stand-in").hidden = true;
    if (!this.#presence || player === null || due === null || due === player) return;
    if (players[due].bot || this.#presence.stand_ins.includes(due)) return;
    write(byId("absent"), seats[due]);
    const wait = here ? WAIT_IF_HERE : WAIT_IF_AWAY;
    this.#offer = setTimeout(() => (byId("stand-in").hidden = false), wait);
  }

  async #askForStandIn() {
    setBusy("stand-in", true);
    const seated = ask(`${API}/stand-in?player=${this.#view?.to_act}`, {});
    await seated.catch((refusal) => remark(refusal.message));
    setBusy("stand-in", false);
  }

  /** @param {Presence} presence */
  #drawRematch({ rematch }) {
    const watching = this.about.player === null;
    byId("rematch").hidden = watching && !rematch;
    write(byId("rematch"), rematch ? `${watching ? "Watch" : "Join"} the rematch` : "Rematch");
    write(byId("rematch-note"), rematch ? "A rematch is dealt, with the same seats." : "");
    write(byId("show-result"), rematch ? "A rematch is waiting" : "Result");
  }

  /** Each link that this browser holds leads to its successor, so a creator can invite again. */
  async #joinRematch() {
    const next = this.#presence?.rematch ?? (await ask(`${API}/rematch`, {})).token;
    /** @type {[string, string][]} */
    const links = [];
    for (const [name, token] of knownTable(TOKEN)?.links ?? [])
      links.push([name, (await ask(`api/t/${token}`)).rematch]);
    if (links.length) rememberTable({ links, invited: true });
    location.assign(address(`t/${next}`));
  }
}
