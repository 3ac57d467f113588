// What an event does to the picture, until the next view replaces it. No rule is needed.
/** @import * as xy from "./types.js" */
/** @import { Shown } from "./server.js" */

/** @param {Shown} view is changed in place @param {xy.Event} event */
export function fold(view, event) {
  view.seat_to_act = null;
  view.prompt = { ...view.prompt, choices: [], blocked: [] };
  switch (event.type) {
    case "dealt":
      view.rows = event.rows;
      view.tricks_won = event.rows.map(() => 0);
      view.bids = event.rows.map(() => null);
      view.peeks = event.rows.map(() => null);
      break;
    case "played":
      view.rows[event.seat][event.slot] = { ...event.card, status: "played" };
      view.trick ??= { plays: [], winner: event.seat, led_color: event.card.color };
      view.trick.plays.push(event);
      break;
    case "peeked":
      view.peeks[event.seat] = [event.left, event.right];
      if (event.values) {
        const row = view.rows[event.seat];
        [row[event.left].value, row[event.right].value] = event.values;
      }
      break;
    case "bid_made":
      view.rows[event.seat][event.slot] = { ...event.card, status: "bid" };
      view.bids[event.seat] = event.card;
      break;
    case "trick_won":
      view.trick = null;
      view.last_trick = event.trick;
      view.tricks_won[event.trick.winner] += 1;
      break;
    case "round_scored":
      view.results.push(event.result);
      view.scores = event.result.totals;
      break;
  }
}
