// The felt: who sits where, the trick in the middle, and the cards' flights between them.
/** @import * as xy from "./types.js" */
/** @import { About, Shown } from "./server.js" */
/** @import { Marks } from "./seat.js" */
import { face } from "./cards.js";
import { byId, make, sleep } from "./dom.js";
import { Seat } from "./seat.js";

/** Clockwise from the viewer, by the number of seats. @type {Record<number, string[]>} */
const PLACES = {
  3: ["bottom", "left", "right"],
  4: ["bottom", "left", "top", "right"],
  5: ["bottom", "left", "top-left", "top-right", "right"],
};
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

export class Board {
  /** @param {xy.View} view @param {About} about */
  constructor(view, about) {
    const { seating } = view.rules;
    this.seats = view.rows.map((_, seat) => new Seat(seat, view, about));
    this.spots = view.rows.map(() => make("div", { class: "spot" }));
    const first = seating.indexOf(view.player ?? 0);
    // The page is read in the order of play, and ends with the viewer's own rows.
    for (let step = 1; step <= seating.length; step++) {
      const seat = seating[(first + step) % seating.length];
      const place = PLACES[seating.length][step % seating.length];
      const { element, isViewer } = this.seats[seat];
      const mine = element.matches(".mine");
      const name = make("bdi", {}, mine ? (isViewer ? "You" : "Your ghost") : about.seats[seat]);
      element.dataset.place = place;
      byId(place === "bottom" || mine ? "board" : "others").append(element);
      byId("trick").append(make("div", { "data-place": place }, this.spots[seat], name));
    }
    byId("board").dataset.seats = `${seating.length}`;
    byId("board").classList.toggle(
      "two-rows",
      Boolean(view.rules.two_player) && view.player !== null,
    );
  }

  /** @param {Shown} view @param {Marks} marks */
  draw(view, marks) {
    for (const seat of this.seats) seat.draw(view, marks);
    // Events do not say who is ahead in a trick. Only a view, which also has a turn, does.
    this.drawTrick(view.trick, view.seat_to_act !== null);
  }

  /** @param {xy.Trick | null} trick @param {boolean} showWinner */
  drawTrick(trick, showWinner) {
    this.spots.forEach((spot, seat) => {
      const play = trick?.plays.find((play) => play.seat === seat);
      const card = play && face(play.card);
      card?.classList.toggle("led", seat === trick?.plays[0].seat);
      if (card && showWinner && seat === trick?.winner) {
        card.classList.add("ahead");
        card.ariaLabel += ", winning";
      }
      spot.replaceChildren(card ?? "");
    });
  }

  /** @param {xy.Played} event */
  flyToTrick({ seat, slot }) {
    const start = { translate: offset(this.spots[seat], this.seats[seat].keys[slot]), scale: 0.5 };
    return animate(this.spots[seat], [start, {}], 320);
  }

  /** @param {xy.Trick} trick */
  collect({ winner }) {
    const flights = this.spots.map((spot) => {
      const end = { translate: offset(spot, this.seats[winner].plate), scale: 0.4, opacity: 0 };
      return animate(spot, [{}, end], 350);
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
  await sleep(duration);
  for (const animation of element.getAnimations()) animation.finish();
}

/** @param {Element} from @param {Element} to */
function offset(from, to) {
  const [a, b] = [from.getBoundingClientRect(), to.getBoundingClientRect()];
  return `${b.x + b.width / 2 - a.x - a.width / 2}px ${b.y + b.height / 2 - a.y - a.height / 2}px`;
}
