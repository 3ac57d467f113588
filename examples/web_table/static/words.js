// Everything that the table says. Names are by seat.
/** @import * as xy from "./types.js" */

/** A shape for each color, so that none depends on color vision. U+FE0E keeps emoji away.
 * @type {Record<xy.Color, string>} */
export const SHAPES = {
  red: "★",
  orange: "▲",
  yellow: "●",
  green: "♣\ufe0e",
  teal: "◆",
  blue: "■",
  purple: "✚",
  pink: "♥\ufe0e",
};

const list = new Intl.ListFormat("en");

/** @param {string} words */
export const sentence = (words) => `${words[0].toUpperCase()}${words.slice(1)}.`;

/** @param {xy.Card} card */
export const cardName = (card) => `${card.color} ${card.value}`;

/** Rounded, but never to 0 or 100 unless it is certain. @param {number} chance */
export const percent = (chance) =>
  chance < 0.01 ? "<1%" : `${chance === 1 ? 100 : Math.min(99, Math.round(100 * chance))}%`;

/** @param {[number, number][]} odds */
export const chances = (odds) =>
  odds.map(([value, chance]) => `${value} (${percent(chance)})`).join(", ");

/** @param {xy.Event} event @param {string[]} names @param {xy.Rules} rules @returns {string} */
export function describe(event, names, rules) {
  switch (event.type) {
    case "dealt":
      return `Round ${event.round_number} is dealt. ${names[event.leader]} leads.`;
    case "played":
      return `${names[event.seat]} plays ${cardName(event.card)}.`;
    case "passed":
      return "";
    case "peeked": {
      const seen = event.values ? `: ${event.values.join(" and ")}` : "";
      return `${names[event.seat]} peeks at two cards${seen}.`;
    }
    case "bid_made": {
      const verb =
        event.seat >= rules.players ? "is left with" : event.forced ? "must bid" : "bids";
      return `${names[event.seat]} ${verb} ${cardName(event.card)}.`;
    }
    case "trick_won":
      return `${names[event.trick.winner]} takes the trick.`;
    case "round_scored":
      return `Round ${event.result.round_number} is over.`;
    case "game_ended":
      return winners(event.winners, names) + ".";
  }
}

/** @param {number[]} players @param {string[]} names */
export const winners = (players, names) =>
  `${list.format(players.map((player) => names[player]))} ${players.length > 1 ? "share the win" : "wins"}`;

/** Why the game ended or went on. @param {xy.RoundResult} result @param {string[]} names
 * @returns {string} */
export function verdict(result, names) {
  const top = Math.max(...result.totals);
  const tie = `${list.format(result.contenders.map((player) => names[player]))} tie on ${top}`;
  const won = winners(result.winners, names);
  switch (result.verdict) {
    case "more_rounds":
      return "";
    case "highest":
      return `${won} with the highest total, ${top}.`;
    case "only_hit":
      return `${tie}. ${won} as the only one of them to hit the last bid.`;
    case "fewest_tricks":
      return `${tie}. ${won} by hitting the last bid with the fewest tricks.`;
    case "tied":
      return `${tie}, and the last bids do not settle it. Everyone plays another round.`;
    case "shared":
      return `${tie}, and the last bids do not settle it. ${won}.`;
  }
}

/** What is to be done now. @param {xy.View} view @param {string[]} names */
export function prompt(view, names) {
  const seat = view.seat_to_act;
  if (seat === null) return verdict(view.results[view.results.length - 1], names);
  if (!view.legal_actions.length) {
    const doing = {
      play: "is to play",
      may_bid: "may bid",
      choose_bid: "is choosing a bid",
      over: "",
    };
    return `${names[seat]} ${doing[view.phase]}…`;
  }
  if (view.phase === "may_bid" && view.legal_actions.length === 2)
    return "Bid now? If you pass, your last card is the bid.";
  if (view.phase === "may_bid") return "Bid now? Pick two neighbors, or pass.";
  if (view.phase === "choose_bid")
    return "Pick your bid: the number of tricks that you mean to take.";
  const turn = seat === view.player ? "Your turn" : "Your ghost's turn";
  if (!view.trick) return `${turn}: lead a card.`;
  const led = view.trick.led_color;
  const follows = view.rows[seat].some((slot, n) => slot.color === led && !view.blocked[n]);
  return `${turn}: ${follows ? `follow ${led}` : `there is no ${led} to follow with, so play any card`}.`;
}

/** Why a card cannot be chosen now, or "" if it can.
 * @param {xy.View} view @param {number} seat @param {number} slot @returns {string} */
export function whyNot(view, seat, slot) {
  if (view.is_over) return "The game is over.";
  if (view.player === null) return "You are watching.";
  if (view.rules.controllers[seat] !== view.player) return "That is not your row.";
  if (!view.legal_actions.length) return "It is not your turn.";
  if (seat !== view.seat_to_act) return "It is your other row's turn.";
  switch (view.blocked[slot]) {
    case null:
      return "";
    case "card_gone":
      return "That card has already left the row.";
    case "cannot_lead_highest":
      return "The leftmost card may lead only the last trick.";
    case "must_follow":
      return `You must follow ${view.trick?.led_color}.`;
    case "not_peeked":
      return "The bid must be one of the two cards that you peeked at.";
  }
}

/** @param {import("./server.js").Hint} hint @param {xy.View} view */
export function advice({ action, points, hit_chance }, view) {
  let move = action.type === "peek" ? "peek at the two marked cards" : "pass";
  if ("slot" in action) {
    const { color, value } = view.rows[view.seat_to_act ?? 0][action.slot];
    move = `${action.type} the marked ${color} ${value ?? "card"}`;
  }
  const hits = `${Math.round(100 * hit_chance)}%`;
  return `Hint: ${move}, for about ${points.toFixed(1)} points. The bid is hit ${hits} of the time.`;
}
