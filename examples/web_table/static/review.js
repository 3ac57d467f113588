// After the game: the player's costliest decisions, each with the better move.
/** @import * as xy from "./types.js" */
/** @import { Decision, Told } from "./server.js" */
import { cardName, chip, picture } from "./cards.js";
import { byId, make, write } from "./dom.js";
import { fold } from "./fold.js";
import { slotsOf } from "./picking.js";
import { API, insist, sentence } from "./server.js";
import { order } from "./words.js";

const SHOWN = 5;
const SMALL_LOSS = 0.75; // A mistake that lost no more can only have given up a sure win.
const COSTLIEST =
  "Your costliest decisions, each judged on what you knew then. " +
  "A loss is in points against the average opponent.";

/** Have each decision judged in turn, and list the worst so far.
 * @param {xy.View} final @param {Told[]} events */
export async function review(final, events) {
  const moments = decisions(final, events);
  const progress = /** @type {HTMLProgressElement} */ (byId("review-progress"));
  const say = (/** @type {string} */ words) => write(byId("review-status"), words);
  /** @type {{ loss: number, item: HTMLElement }[]} */
  const found = [];
  Object.assign(progress, { max: moments.length, value: 0, hidden: false });
  for (const moment of moments) {
    say("Going over your moves…");
    /** @type {{ decision: Decision | null }} */
    const { decision } = await insist(`${API}/review?ply=${moment.view.ply}`, (refusal) => {
      if (refusal.code === "unreachable") say(`${refusal.message} Trying again…`);
      return true;
    });
    progress.value += 1;
    if (!decision?.is_mistake) continue;
    const loss = decision.loss > SMALL_LOSS ? decision.loss : Number.MAX_VALUE;
    found.push({ loss, item: explain(decision, moment.view, moment.seat) });
    found.sort((a, b) => b.loss - a.loss);
    byId("decisions").replaceChildren(...found.slice(0, SHOWN).map(({ item }) => item));
  }
  progress.hidden = true;
  say(found.length ? COSTLIEST : "None of your decisions clearly cost you points.");
}

/** The table as it was before each of the viewer's actions.
 * @param {xy.View} final @param {Told[]} events */
function decisions(final, events) {
  const view = { ...final, trick: null, results: [], history: [] };
  const moments = [];
  for (const event of structuredClone(events)) {
    const chosen = "seat" in event && !(event.type === "bid_made" && event.forced);
    if (chosen && final.rules.controllers[event.seat] === final.player)
      moments.push({ seat: event.seat, view: { ...structuredClone(view), ply: event.ply - 1 } });
    fold(view, event);
  }
  return moments;
}

/** @param {Decision} decision @param {xy.View} view @param {number} seat */
function explain({ played, best, loss }, view, seat) {
  const row = view.rows[seat];
  const when = `Round ${view.round_number}, trick ${view.tricks.length + 1}`;
  const lost = loss > SMALL_LOSS ? `about ${loss.toFixed(1)} pt lost` : "a sure win lost";
  const cost = make("span", { class: "loss" }, lost);
  const own = seat === view.player;
  const bid = view.bids[view.player ?? 0];
  const standing = `You had won ${view.tricks_won[view.player ?? 0]}`;
  const cards = view.trick?.plays.map(({ card }) => chip(card.color, cardName(card))) ?? [];
  const trick = cards.length
    ? ["On the table: ", ...cards]
    : [`${own ? "You" : "Your ghost"} had the lead.`];
  const who = own ? "You" : "For your ghost, you";
  const words = `${who} chose to ${order(played, row)}. Better: ${order(best, row)}`;
  /** @type {Record<number, [string, string]>} */
  const marks = {};
  for (const slot of slotsOf(played)) marks[slot] = ["chosen", `✗${slot}`];
  for (const slot of slotsOf(best)) marks[slot] = ["better", `✓${slot}`];
  return make(
    "li",
    {},
    make("h4", {}, when, cost),
    make("p", { class: "dim" }, `${standing}, ${bid ? `bid ${bid.value}` : "no bid"}. `, ...trick),
    picture(row, `Your ${own ? "" : "ghost's "}row at the time`, marks),
    make("p", {}, sentence(words)),
  );
}
