// The rows and the trick. Elements are made once and then updated, so focus stays where it is.
/** @import * as xy from "./types.js" */
/** @import { About, Odds } from "./server.js" */
import { byId, make } from "./dom.js";
import { SHAPES, cardName, chances, percent, whyNot } from "./words.js";

/**
 * @typedef {object} Marks What the player has added to the view.
 * @property {number[]} picked
 * @property {number[]} offered the slots that can be picked now
 * @property {number[]} hinted
 * @property {Odds | null} odds
 */

const stillness = matchMedia("(prefers-reduced-motion: reduce)");

export class Board {
  /**
   * @param {xy.View} view
   * @param {About} about
   * @param {(seat: number, slot: number, click: PointerEvent) => void} onPick
   * @param {(seat: number, slot: number) => void} onPoint
   */
  constructor(view, about, onPick, onPoint) {
    const { seating, controllers } = view.rules;
    const names = about.seats;
    this.about = about;
    this.seats = view.rows.map((row, seat) => {
      const keys = row.map((_, slot) => {
        const key = make("button", { class: "key", tabindex: "-1" });
        key.style.setProperty("--along", `${slot / (row.length - 1)}`);
        key.onclick = (click) => onPick(seat, slot, /** @type {PointerEvent} */ (click));
        key.onmouseenter = () => onPoint(seat, slot);
        key.onfocus = () => (this.#makeTabStop(key), onPoint(seat, slot));
        return key;
      });
      const label = make("div", { class: "label" });
      const group = { class: "seat", role: "group", "aria-label": `Row of ${names[seat]}` };
      const section = make("div", group, label, make("div", { class: "row" }, ...keys));
      return { keys, label, section, card: make("div", { class: "card", role: "img" }) };
    });

    // Play goes down the page, and ends with the viewer's own row.
    const after = view.player === null ? 0 : seating.indexOf(view.player) + 1;
    const order = [...seating.slice(after), ...seating.slice(0, after)];
    for (const seat of order) {
      const { section, card } = this.seats[seat];
      byId(controllers[seat] === view.player ? "mine" : "others").append(section);
      byId("trick").append(make("div", { class: "place" }, card, make("bdi", {}, names[seat])));
    }
    this.keys = [...byId("board").querySelectorAll("button.key")].map(
      (key) => /** @type {HTMLElement} */ (key),
    );
    this.#makeTabStop(this.seats[view.player ?? 0].keys[0]);
  }

  /** @param {xy.View} view @param {Marks} marks */
  draw(view, marks) {
    this.seats.forEach(({ keys, section }, seat) => {
      section.classList.toggle("acting", seat === view.seat_to_act);
      this.#drawLabel(view, seat);
      keys.forEach((_, slot) => this.#drawKey(view, marks, seat, slot));
    });
    // Events do not say who is ahead in a trick. Only a view, which also has a turn, does.
    this.drawTrick(view.trick, view.seat_to_act !== null);
  }

  /** @param {xy.Trick | null} trick @param {boolean} showWinner */
  drawTrick(trick, showWinner) {
    this.seats.forEach(({ card }, seat) => {
      const play = trick?.plays.find((play) => play.seat === seat);
      const ahead = showWinner && seat === trick?.winner;
      card.classList.toggle("ahead", ahead);
      card.classList.toggle("led", seat === trick?.plays[0].seat);
      card.dataset.color = play?.card.color ?? "";
      const face = play ? [SHAPES[play.card.color], make("b", {}, `${play.card.value}`)] : [];
      card.replaceChildren(...face);
      card.ariaLabel = (play ? cardName(play.card) : "no card") + (ahead ? ", winning" : "");
    });
  }

  /** @param {xy.View} view @param {number} seat */
  #drawLabel(view, seat) {
    const [won, bid] = [view.tricks_won[seat], view.bids[seat]];
    const lines = [make("bdi", {}, this.about.seats[seat])];
    const bot = this.about.players[seat]?.bot;
    const who = seat === view.player ? " · you" : bot ? ` · ${bot} bot` : "";
    if (seat < view.rules.players) {
      const tally = `won ${won}, ${bid ? `bid ${bid.value}` : "no bid"}`;
      const matches = won === bid?.value;
      lines.push(
        make("span", matches ? { class: "on-target" } : {}, tally + (matches ? " ✓" : "")),
      );
      lines.push(make("span", {}, `${view.scores[seat]} pt${who}`));
    } else {
      lines.push(make("span", {}, `won ${won}, never scores`));
    }
    this.seats[seat].label.replaceChildren(...lines);
  }

  /** @param {xy.View} view @param {Marks} marks @param {number} seat @param {number} slot */
  #drawKey(view, marks, seat, slot) {
    const key = this.seats[seat].keys[slot];
    const { color, status, value } = view.rows[seat][slot];
    const mine = seat === view.seat_to_act && view.legal_actions.length > 0;
    const picked = mine && marks.picked.includes(slot);
    const legal = picked || (mine && marks.offered.includes(slot));
    const peeked = view.peeks[seat]?.includes(slot) ?? false;
    const odds = value === null ? marks.odds?.rows[seat][slot] : undefined;
    const likeliest = odds?.reduce((best, next) => (next[1] > best[1] ? next : best));
    const guess =
      likeliest && `${likeliest[0]}\n${likeliest[1] < 1 ? percent(likeliest[1]) : "sure"}`;
    Object.assign(key.dataset, { color, status });
    const hinted = mine && marks.hinted.includes(slot);
    for (const [name, on] of Object.entries({
      legal,
      picked,
      peeked,
      hinted,
      guessed: Boolean(guess),
      blocked: mine && !legal,
    }))
      key.classList.toggle(name, on);
    // Replacing the children in the middle of a click would swallow the click.
    const face = [SHAPES[color], `${value ?? ""}`, status === "bid" ? "bid" : (guess ?? "")];
    if (key.textContent !== face.join(""))
      key.replaceChildren(face[0], make("b", {}, face[1]), make("small", {}, face[2]));
    const where = { down: "face down", played: "played", bid: "the bid" }[status];
    const facts = [`Card ${slot + 1}: ${color} ${value ?? ""}`.trim(), where];
    if (peeked) facts.push("peeked at");
    if (picked) facts.push("picked");
    if (odds) facts.push(`odds: ${chances(odds)}`);
    key.ariaLabel = facts.join(", ");
    key.ariaDisabled = `${Boolean(whyNot(view, seat, slot))}`;
    key.title = mine ? whyNot(view, seat, slot) : "";
  }

  /** Bring the keyboard to a card that can be chosen, unless it is on one or busy elsewhere. */
  offerFocus() {
    const focused = /** @type {HTMLElement} */ (document.activeElement);
    const first = this.keys.find((key) => key.classList.contains("legal"));
    if (!first || focused.classList.contains("legal")) return;
    this.#makeTabStop(first);
    const lost = focused === document.body || !focused.getClientRects().length; // as after pressing Pass
    if (lost || (this.keys.includes(focused) && focused.matches(":focus-visible")))
      first.focus({ preventScroll: true });
  }

  /** Move the focus by this many cards; a whole row's worth goes up or down. @param {number} step */
  moveFocus(step) {
    const at = this.keys.indexOf(/** @type {HTMLElement} */ (document.activeElement));
    (at < 0 ? this.keys.find((key) => key.tabIndex === 0) : this.keys[at + step])?.focus();
  }

  /** @param {HTMLElement} stop */
  #makeTabStop(stop) {
    for (const key of this.keys) key.tabIndex = key === stop ? 0 : -1;
  }

  /** @param {xy.Played} event */
  flyToTrick({ seat, slot }) {
    const { card, keys } = this.seats[seat];
    return animate(card, [{ translate: offset(card, keys[slot]), scale: 0.6 }, {}], 320);
  }

  /** @param {xy.Trick} trick */
  collect({ winner }) {
    const flights = this.seats.map(({ card }) => {
      const end = { translate: offset(card, this.seats[winner].label), scale: 0.4, opacity: 0 };
      return animate(card, [{}, end], 350);
    });
    return Promise.all(flights);
  }

  /** @param {number} seat @param {number[]} slots */
  turn(seat, slots) {
    const frames = [{ scale: "0 1" }, { scale: "1.3" }, { scale: "1" }];
    return Promise.all(slots.map((slot) => animate(this.seats[seat].keys[slot], frames, 420)));
  }
}

/** @param {Element} element @param {Keyframe[]} frames @param {number} duration */
async function animate(element, frames, duration) {
  if (!stillness.matches) element.animate(frames, { duration: duration + 20, easing: "ease-out" });
  await new Promise((resolve) => setTimeout(resolve, duration));
  for (const animation of element.getAnimations()) animation.finish();
}

/** @param {Element} from @param {Element} to */
function offset(from, to) {
  const [a, b] = [from.getBoundingClientRect(), to.getBoundingClientRect()];
  return `${b.x + b.width / 2 - a.x - a.width / 2}px ${b.y + b.height / 2 - a.y - a.height / 2}px`;
}
