// The other people: who is here, a bot for one who is not, and the rematch.
/** @import * as xy from "./types.js" */
/** @import { Board } from "./board.js" */
/** @import { About, Presence } from "./server.js" */
import { byId, remark, write } from "./dom.js";
import { API, address, ask } from "./server.js";

export class Company {
  /** @type {Presence} */
  #presence = { type: "presence", present: [], stand_ins: [], spectators: 0, rematch: null };
  /** @type {xy.View | null} */
  #view = null;

  /** @param {About} about @param {Board} board */
  constructor(about, board) {
    this.about = about;
    this.board = board;
    byId("stand-in").onclick = () =>
      ask(`${API}/stand-in?player=${this.#view?.to_act}`, {}).catch((refusal) =>
        remark(refusal.message),
      );
    byId("rematch").onclick = async () => {
      try {
        const next = this.#presence.rematch ?? (await ask(`${API}/rematch`, {})).token;
        location.assign(address(`t/${next}`));
      } catch (refusal) {
        write(byId("rematch-note"), /** @type {Error} */ (refusal).message);
      }
    };
  }

  /** @param {Presence} presence */
  update(presence) {
    this.#presence = presence;
    const { rematch, spectators } = presence;
    const watching = this.about.player === null;
    for (const seat of this.board.seats) seat.drawPresence(presence);
    write(byId("spectators"), spectators ? `${spectators} watching` : "");
    byId("rematch").hidden = watching && !rematch;
    write(byId("rematch"), rematch ? `${watching ? "Watch" : "Join"} the rematch` : "Rematch");
    write(byId("rematch-note"), rematch ? "A rematch is dealt, with the same seats." : "");
    write(byId("show-result"), rematch ? "A rematch is waiting" : "Result");
    this.drawTurn(this.#view);
  }

  /** Offer a bot if the game is waiting for someone who is away. @param {xy.View | null} view */
  drawTurn(view) {
    this.#view = view;
    const { present, stand_ins } = this.#presence;
    const due = view?.to_act ?? null;
    const stuck =
      due !== null && !this.about.players[due].bot && ![...present, ...stand_ins].includes(due);
    byId("stand-in").hidden = !stuck || this.about.player === null;
    byId("show-result").hidden = !view?.is_over;
    if (stuck) write(byId("absent"), ` for ${this.about.seats[due]}`);
  }
}
