// The score sheet, which at the end is also the result.
/** @import * as xy from "./types.js" */
/** @import { Log } from "./log.js" */
/** @import { About, Chances } from "./server.js" */
import { percent } from "./cards.js";
import { read } from "./dialogs.js";
import { byId, make, write } from "./dom.js";
import { isOwnMove } from "./log.js";
import { knownTable, rememberTable } from "./memory.js";
import { TOKEN } from "./server.js";

export class Sheet {
  #chances = make("tr", { id: "sheet-chances", hidden: "" });

  /** @param {About} about @param {Log} log */
  constructor(about, log) {
    this.names = about.seats;
    this.log = log;
  }

  /** Whether a round has ended whose sheet this browser has not closed. @param {xy.View} view */
  isUnread(view) {
    return view.results.length > (knownTable(TOKEN)?.sheetsRead ?? 0);
  }

  /** Open the sheet, until the reader closes it. @param {xy.View} view */
  async show(view) {
    const rounds = view.results.length;
    const last = view.results.at(-1);
    const over = Boolean(last?.winners.length);
    const scored = this.log.events.filter((event) => event.type === "round_scored").at(-1);
    const title = rounds ? `Scores after round ${rounds}` : "Scores";
    write(byId("scores-title"), over ? this.log.latest() : title);
    const verdict = last?.verdict === "more_rounds" ? "" : (scored?.verdict_text ?? "");
    write(byId("verdict"), verdict);
    byId("sheet").replaceChildren(this.#table(view));
    const stoodIn = this.log.events.some((event) => event.by_stand_in && isOwnMove(event, view));
    byId("stood-in").hidden = !(over && stoodIn);
    byId("afterwards").hidden = !over;
    byId("leave-scores").hidden = over;
    const closed = read("scores");
    (over ? byId("scores-title") : byId("leave-scores")).focus();
    if (verdict) byId("scores-body").scrollTop = 0;
    await closed;
    const known = knownTable(TOKEN);
    if (known) rememberTable({ ...known, sheetsRead: rounds });
  }

  /** @param {Chances | null} chances */
  drawChances(chances) {
    const cells = chances?.map((chance) => make("td", {}, percent(chance))) ?? [];
    this.#chances.replaceChildren(make("th", { scope: "row" }, "To win"), ...cells);
    this.#chances.hidden = !chances;
  }

  /** Rounds go down the sheet, as on paper, so it never grows sideways. @param {xy.View} view */
  #table({ results, scores }) {
    const winners = results.at(-1)?.winners ?? [];
    const names = scores.map((_, player) => {
      const name = make("bdi", {}, this.names[player]);
      return make("th", { scope: "col" }, winners.includes(player) ? "★" : "", name);
    });
    const lines = results.map((result) =>
      line(
        `${result.round_number}`,
        scores.map((_, player) => cell(result, player)),
      ),
    );
    const totals = scores.map((total, player) =>
      make("td", { class: winners.includes(player) ? "total winner" : "total" }, `${total}`),
    );
    const [head, foot] = [line("Round", names), line("Total", totals)];
    const parts = [make("tbody", {}, ...lines), make("tfoot", {}, foot, this.#chances)];
    return make("table", {}, make("thead", {}, head), ...parts);
  }
}

/** @param {string} title @param {HTMLElement[]} cells */
const line = (title, cells) => make("tr", {}, make("th", { scope: "row" }, title), ...cells);

/** @param {xy.RoundResult} result @param {number} player */
function cell({ hit, points, tricks_won, bids }, player) {
  const tally = make("small", {}, `won\u00a0${tricks_won[player]} bid\u00a0${bids[player].value}`);
  const earned = `${points[player]}${hit[player] ? "\u00a0✓" : ""}`;
  return make("td", hit[player] ? { class: "hit" } : {}, earned, tally);
}
