// What the table says about the turn. The sentences for events come from the library.
/** @import * as xy from "./types.js" */
/** @import { Hint } from "./server.js" */

export const list = new Intl.ListFormat("en");
const either = new Intl.ListFormat("en", { type: "disjunction" });

/** @param {number} number @param {number} rounds */
export const roundName = (number, rounds) =>
  number > rounds ? `Round ${number} (extra)` : `Round ${number} of ${rounds}`;

/** A table's house rules, or "" if it has none. @param {xy.Rules} rules */
export function houseRules({ two_player, bid_bonus, lead_ban = true }) {
  const rules = [];
  if (two_player) rules.push("two players");
  if (bid_bonus !== 5) rules.push(`${bid_bonus} for a hit`);
  if (!lead_ban) rules.push("any card leads");
  return rules.length ? `House rule${rules.length > 1 ? "s" : ""}: ${rules.join(", ")}` : "";
}

/** Rounded, but never to 0 or 100 unless it is certain. @param {number} chance */
export const percent = (chance) =>
  chance < 0.01 ? "<1%" : `${chance === 1 ? 100 : Math.min(99, Math.round(100 * chance))}%`;

/** @param {[number, number][]} odds */
export const chances = (odds) =>
  either.format(odds.map(([value, chance]) => `${value} (${percent(chance)})`));

/** What is to be done now, in a game that is not over. @param {xy.View} view @param {string[]} names */
export function prompt(view, names) {
  const seat = view.seat_to_act ?? 0;
  if (!view.legal_actions.length) {
    const doing = view.phase === "may_bid" ? "may bid" : "is choosing a bid";
    return `${names[seat]} ${view.phase === "play" ? "is to play" : doing}…`;
  }
  if (view.phase === "may_bid" && view.legal_actions.length === 2)
    return "Bid now? If you pass, your last card is the bid.";
  if (view.phase === "may_bid") return "Bid now? Pick two neighbors to peek at, or pass.";
  if (view.phase === "choose_bid") return "Pick your bid: how many tricks you mean to win.";
  const turn = seat === view.player ? "Your turn" : "Your ghost's turn";
  if (!view.trick) return `${turn}: lead a card.`;
  const led = view.trick.led_color;
  const follows = view.rows[seat].some((slot, n) => slot.color === led && !view.blocked[n]);
  return `${turn}: ${follows ? `follow ${led}` : `with no ${led}, play any card`}.`;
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
      return "The highest card may lead only the last trick.";
    case "must_follow":
      return `You must follow ${view.trick?.led_color}.`;
    case "not_peeked":
      return "The bid must be one of the two cards that you peeked at.";
  }
}

/** An action on a row, as an order. @param {xy.Action} action @param {xy.Slot[]} row */
export function order(action, row) {
  if (action.type === "pass") return "pass";
  if (action.type === "peek") return `peek at slots ${action.left} and ${action.right}`;
  const { color, value } = row[action.slot];
  return `${action.type} the ${color} ${value ?? "card"} in slot ${action.slot}`;
}

/** @param {Hint} hint @param {xy.View} view */
export function advice({ action, close, points, hit_chance }, view) {
  const row = view.rows[view.seat_to_act ?? 0];
  const kinds = close.map(({ type }) => (type === "pass" ? "a pass" : `a ${type} marked ▽`));
  const rivals = new Set(kinds);
  const doubt = rivals.size ? ` Too close to call: ${either.format(rivals)} may be as good.` : "";
  const bid =
    (action.type === "bid" ? row[action.slot] : view.bids[view.player ?? 0])?.value ?? null;
  const chance = bid !== null && canHit(bid, view) ? likelihood(hit_chance) : "impossible";
  const hits = bid === null ? "" : `; hitting your bid is ${chance}`;
  return `Hint: ${order(action, row)}.${doubt} Expect about ${Math.round(points)}\u00a0pt${hits}.`;
}

/** Whether the viewer has neither too many tricks for a bid, nor too few to come.
 * @param {number} bid @param {xy.View} view */
function canHit(bid, { player, rows, rules, trick, tricks, tricks_won }) {
  const ahead = trick?.winner === player;
  const beaten = !ahead && trick?.plays.some(({ seat }) => seat === player);
  // A full trick is not counted until its last player has bid or passed.
  const taken = ahead && trick?.plays.length === rows.length;
  const won = tricks_won[player ?? 0];
  const fewest = won + (taken ? 1 : 0);
  const most = won + rules.tricks_per_round - tricks.length - (beaten ? 1 : 0);
  return fewest <= bid && bid <= most;
}

/** A search's figure is too rough for a percentage. @param {number} chance */
function likelihood(chance) {
  const words = ["very unlikely", "unlikely", "about even", "likely", "very likely"];
  return words[Math.min(4, Math.floor(chance * 5))];
}
