// Creating a table, and handing out its links.
/** @import { Player } from "./server.js" */
import { byId, make, recall, remember } from "./dom.js";
import { ask } from "./server.js";
import { sentence } from "./words.js";

/** @typedef {{ title: string, links: [name: string, token: string][] }} Invitation */

const KINDS = { "": "Person", easy: "Easy bot", normal: "Normal bot", hard: "Hard bot" };
const SHARED_LINKS = "Send each person their own link, and no one else's.";
const LOCAL_LINKS =
  "These links work on this computer alone. For friends elsewhere, start the server " +
  "with --host 0.0.0.0, and open this page by the computer's address on your network.";
const field = (/** @type {string} */ id) => /** @type {HTMLInputElement} */ (byId(id));

const seats = ["", "Marimba", "Chime", "Gong", "Bell"].map((botName, seat) => {
  const label = `Player ${seat + 1}`;
  const name = make("input", { "aria-label": `${label}'s name`, maxlength: "20" });
  const options = Object.entries(KINDS).map(([value, words]) => make("option", { value }, words));
  const kind = make("select", { "aria-label": `${label} is a` }, ...options);
  kind.value = botName ? "normal" : "";
  kind.onchange = () => (name.placeholder = (kind.value && botName) || label);
  name.placeholder = botName || label;
  return { name, kind, line: make("div", { class: "player" }, name, kind) };
});
const seated = () => seats.slice(0, Number(field("count").value));

function showSeats() {
  byId("players").replaceChildren(...seated().map((seat) => seat.line));
  byId("house").hidden = seated().length !== 2;
}

/** @param {Invitation} invitation */
function showTable({ title, links }) {
  const lines = links.map(([name, token]) => {
    const url = `${location.origin}/t/${token}`;
    const text = make("input", { readonly: "", value: url, "aria-label": `Link for ${name}` });
    const copy = make("button", { "aria-label": `Copy the link for ${name}` }, "Copy");
    copy.onclick = async () => {
      text.select();
      // The clipboard is missing from a page that reached another machine by plain HTTP.
      await (navigator.clipboard?.writeText(url) ?? document.execCommand("copy"));
      copy.textContent = "Copied";
    };
    const open = make("a", { href: url, class: "button primary" }, "Open");
    open.ariaLabel = `Open as ${name}`;
    return make("div", { class: "link" }, make("bdi", {}, name), text, copy, open);
  });
  const local = /^(localhost|127\..*|0\.0\.0\.0|\[::1?\])$/.test(location.hostname);
  const advice = make("p", { class: "dim" }, local ? LOCAL_LINKS : SHARED_LINKS);
  const panel = make("section", { class: "panel" }, make("h2", {}, title), advice, ...lines);
  byId("tables").prepend(panel);
  return panel;
}

const earlier = () => /** @type {Invitation[]} */ (recall("tables") ?? []);

async function create() {
  /** @type {Player[]} */
  const players = seated().map(({ name, kind }) => ({
    name: name.value.trim() || name.placeholder,
    bot: kind.value || null,
  }));
  const options = { odds: field("odds").checked, hints: field("hints").checked };
  /** @type {{ players: (string | null)[], spectators: string }} */
  const tokens = await ask("/api/tables", { players, rounds: +field("rounds").value, ...options });
  const day = new Date().toLocaleDateString(undefined, { day: "numeric", month: "short" });
  /** @type {Invitation} */
  const invitation = {
    title: `${players.map((player) => player.name).join(", ")} (${day})`,
    links: [],
  };
  tokens.players.forEach(
    (token, seat) => token && invitation.links.push([players[seat].name, token]),
  );
  invitation.links.push(["Spectators", tokens.spectators]);
  remember("tables", [...earlier().slice(-19), invitation]);
  const panel = showTable(invitation);
  panel.querySelector("a")?.focus();
  panel.scrollIntoView({ block: "nearest" });
}

byId("new-table").onsubmit = async (event) => {
  event.preventDefault();
  field("create").disabled = true;
  byId("problem").textContent = "";
  await create().catch((error) => (byId("problem").textContent = sentence(error.message)));
  field("create").disabled = false;
};
byId("count").onchange = showSeats;
showSeats();
earlier().forEach(showTable);
