// The lobby's list of this browser's tables, and how each one stands.
/** @import { About } from "./server.js" */
import { byId, make } from "./dom.js";
import { roundName } from "./log.js";
import { forgetTable, knownTable, knownTables } from "./memory.js";
import { address, insist } from "./server.js";

const list = new Intl.ListFormat("en");

export function showRecentTables() {
  const tokens = knownTables().map(({ links }) => links[0][1]);
  byId("recent").hidden = !tokens.length;
  byId("tables").replaceChildren(...tokens.reverse().map(item));
}

/** @param {string} token */
function item(token) {
  const link = make("a", { href: address(`t/${token}`) }, "Looking for the table…");
  insist(`api/t/${token}`, (refusal) => {
    link.replaceChildren(refusal.message);
    return link.isConnected;
  }).then(
    (about) => link.replaceChildren(...summary(about)),
    (refusal) => {
      const forget = make("button", {}, "Forget it");
      forget.onclick = () => (forgetTable(token), showRecentTables());
      if (refusal.code !== "no_such_link") link.replaceChildren(refusal.message);
      else link.replaceWith(make("p", {}, "This table is no longer on the server. ", forget));
    },
  );
  return make("li", {}, link);
}

/** @param {About} about */
function summary(about) {
  const due = about.to_act !== null && about.to_act === about.player;
  const players = about.players.map(({ name }, player) =>
    make("span", {}, make("bdi", {}, name), " ", make("b", {}, `${about.scores[player]}`)),
  );
  const round = about.to_act === null ? "Finished" : roundName(about.round_number, about.rounds);
  const seat =
    about.player === null ? ["Watching"] : ["As ", make("bdi", {}, about.seats[about.player])];
  const time = make("time", { datetime: about.updated }, ago(about.updated));
  const rematch = about.rematch && !knownTable(about.rematch) ? ". A rematch is waiting" : "";
  return [
    make("strong", due || rematch ? { class: "due" } : {}, standing(about), rematch),
    make("span", { class: "dim" }, ...seat, ` · ${round} · `, time),
    make("span", { class: "standings" }, ...players),
    ...about.notes.map((note) => make("span", { class: "dim house-rule" }, note)),
  ];
}

/** @param {About} about */
function standing({ to_act, player, winners, seats }) {
  if (to_act !== null) return to_act === player ? "Your turn" : `${seats[to_act]}'s turn`;
  return `${list.format(winners.map((winner) => (winner === player ? "You" : seats[winner])))} won`;
}

/** @param {string} time */
function ago(time) {
  const minutes = Math.round((Date.now() - Date.parse(time)) / 60_000);
  const words = new Intl.RelativeTimeFormat("en", { numeric: "auto" });
  if (minutes < 1) return "just now";
  if (minutes < 60) return words.format(-minutes, "minute");
  if (minutes < 24 * 60) return words.format(-Math.round(minutes / 60), "hour");
  return new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}
