// After the game: its chart, and the player's costliest decisions, each with the better move.
/** @import * as xy from "./types.js" */
/** @import { Mistake } from "./chart.js" */
/** @import { Decision, Shown, Told } from "./server.js" */
import { cardName, chip, picture } from "./cards.js";
import { Chart } from "./chart.js";
import { byId, make, write } from "./dom.js";
import { fold } from "./fold.js";
import { isOwnMove } from "./log.js";
import { API, insist } from "./server.js";

const SHOWN = 5;
const JUDGING = "Going over your moves…";
const COSTLIEST = "Your costliest decisions, each judged on what you knew then.";

/** @param {Shown} final @param {Told[]} events @param {string[]} names */
export async function review(final, events, names) {
  const chart = new Chart(final, names);
  try {
    const { chances, turning_point } = await request("chart", "turning", "Drawing the chart…");
    chart.draw(chances, turning_point);
    if (final.player !== null) await listMistakes(final, events, chart);
  } catch (refusal) {
    write(byId("review-status"), /** @type {Error} */ (refusal).message);
  }
}

/** Insist on an answer, and meanwhile say what is awaited.
 * @param {string} route @param {string} id where to say it @param {string} words */
function request(route, id, words) {
  write(byId(id), words);
  return insist(`${API}/${route}`, (refusal) => {
    if (refusal.code === "unreachable") write(byId(id), `${refusal.message} Trying again…`);
    return true;
  });
}

/** Have each decision judged in turn, and list the worst so far.
 * @param {Shown} final @param {Told[]} events @param {Chart} chart */
async function listMistakes(final, events, chart) {
  const moments = decisions(final, events);
  const progress = /** @type {HTMLProgressElement} */ (byId("review-progress"));
  const say = (/** @type {string} */ words) => write(byId("review-status"), words);
  /** @type {(Mistake & { loss: number })[]} */
  const found = [];
  Object.assign(progress, { max: moments.length, value: 0, hidden: false });
  for (const { view, seat, tricks } of moments) {
    /** @type {{ decision: Decision | null }} */
    const { decision } = await request(`review?ply=${view.ply}`, "review-status", JUDGING);
    progress.value += 1;
    if (!decision?.is_mistake) continue;
    const loss = decision.gave_up_win ? Number.MAX_VALUE : decision.loss;
    found.push({ loss, tricks, item: explain(decision, view, seat) });
    found.sort((a, b) => b.loss - a.loss);
    show(found.slice(0, SHOWN), chart);
  }
  progress.hidden = true;
  if (!moments.length) say("A bot made all of your moves, so there is nothing to review.");
  else say(found.length ? COSTLIEST : "None of your decisions clearly cost you points.");
}

/** The list grows while it is being read, so the keyboard keeps its place.
 * @param {Mistake[]} mistakes @param {Chart} chart */
function show(mistakes, chart) {
  const focused = /** @type {HTMLElement} */ (document.activeElement);
  byId("decisions").replaceChildren(...mistakes.map(({ item }) => item));
  chart.mark(mistakes);
  focused.focus({ preventScroll: true });
}

/** The table before each move that the viewer made in person, and the game's tricks until then.
 * @param {Shown} final @param {Told[]} events */
function decisions(final, events) {
  const view = { ...final, trick: null, results: [], history: [] };
  const moments = [];
  let tricks = 0;
  for (const event of structuredClone(events)) {
    if ("seat" in event && isOwnMove(event, final) && !event.by_stand_in) {
      const then = { ...structuredClone(view), ply: event.ply - 1 };
      moments.push({ view: then, seat: event.seat, tricks });
    }
    if (event.type === "trick_won") tricks += 1;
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
    { tabindex: "-1" },
    make("p", {}, text),
    make("p", { class: "dim" }, `${standing}, ${bid ? `bid ${bid.value}` : "no bid"}. `, ...trick),
    picture(view.rows[seat], `Your ${own ? "" : "ghost's "}row at the time`, marks),
  );
}
