// After the game: the player's costliest decisions, each with the better move.
/** @import * as xy from "./types.js" */
/** @import { Decision, Shown, Told } from "./server.js" */
import { cardName, chip, picture } from "./cards.js";
import { byId, make, write } from "./dom.js";
import { fold } from "./fold.js";
import { isOwnMove } from "./log.js";
import { API, insist } from "./server.js";

const SHOWN = 5;
const COSTLIEST = "Your costliest decisions, each judged on what you knew then.";

/** Have each decision judged in turn, and list the worst so far.
 * @param {Shown} final @param {Told[]} events */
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
    const loss = decision.gave_up_win ? Number.MAX_VALUE : decision.loss;
    found.push({ loss, item: explain(decision, moment.view, moment.seat) });
    found.sort((a, b) => b.loss - a.loss);
    byId("decisions").replaceChildren(...found.slice(0, SHOWN).map(({ item }) => item));
  }
  progress.hidden = true;
  if (!moments.length) say("A bot made all of your moves, so there is nothing to review.");
  else say(found.length ? COSTLIEST : "None of your decisions clearly cost you points.");
}

/** The table as it was before each move that the viewer made in person.
 * @param {Shown} final @param {Told[]} events */
function decisions(final, events) {
  const view = { ...final, trick: null, results: [], history: [] };
  const moments = [];
  for (const event of structuredClone(events)) {
    if ("seat" in event && isOwnMove(event, final) && !event.by_stand_in)
      moments.push({ seat: event.seat, view: { ...structuredClone(view), ply: event.ply - 1 } });
    fold(view, event);
  }
  return moments;
}

/** @param {Decision} decision @param {xy.View} view @param {number} seat */
function explain({ text, played_slots, best_slots }, view, seat) {
  const own = seat === view.player;
  const bid = view.bids[view.player ?? 0];
  const standing = `You had won ${view.tricks_won[view.player ?? 0]}`;
  const cards = view.trick?.plays.map(({ card }) => chip(card.color, cardName(card))) ?? [];
  const trick = cards.length
    ? ["On the table: ", ...cards]
    : [`${own ? "You" : "Your ghost"} had the lead.`];
  /** @type {Record<number, [string, string]>} */
  const marks = {};
  for (const slot of played_slots) marks[slot] = ["chosen", `✗${slot}`];
  for (const slot of best_slots) marks[slot] = ["better", `✓${slot}`];
  return make(
    "li",
    {},
    make("p", {}, text),
    make("p", { class: "dim" }, `${standing}, ${bid ? `bid ${bid.value}` : "no bid"}. `, ...trick),
    picture(view.rows[seat], `Your ${own ? "" : "ghost's "}row at the time`, marks),
  );
}
