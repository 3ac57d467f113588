// The lobby's form, which creates a table and goes to it.
/** @import { Settings } from "./server.js" */
import { byId, make, setBusy, write } from "./dom.js";
import { invitations } from "./invite.js";
import { recall, remember, rememberTable } from "./memory.js";
import { fault, tidy } from "./names.js";
import { showRecentTables } from "./recent.js";
import { address, ask } from "./server.js";
import { ignoreSecondTaps } from "./taps.js";

ignoreSecondTaps();

const KINDS = {
  "": "Person",
  easy: "Easy bot",
  normal: "Normal bot",
  skilled: "Skilled bot",
  hard: "Hard bot",
};
const BOT_NAMES = ["Cymbal", "Marimba", "Chime", "Gong", "Bell"];
const form = /** @type {HTMLFormElement} */ (byId("new-table"));
const field = (/** @type {string} */ id) => /** @type {HTMLInputElement} */ (byId(id));

const seats = BOT_NAMES.map((_, seat) => {
  const label = `Player ${seat + 1}`;
  const name = make("input", { id: `name-${seat}`, "aria-label": `${label}'s name` });
  const usual = seat ? "normal" : "";
  const options = Object.entries(KINDS).map(
    ([value, words]) => new Option(words, value, value === usual, value === usual),
  );
  const kind = make("select", { id: `kind-${seat}`, "aria-label": `${label} is a` }, ...options);
  return { name, kind, line: make("div", { class: "player" }, name, kind) };
});
byId("players").append(...seats.map((seat) => seat.line));
const seated = () => seats.slice(0, Number(field("count").value));
const fields = /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll("input, select")]);

function drawForm() {
  seats.forEach(({ name, kind, line }, seat) => {
    line.hidden = seat >= seated().length;
    name.placeholder = kind.value ? BOT_NAMES[seat] : `Player ${seat + 1}`;
  });
  byId("house").hidden = seated().length !== 2;
  const names = settings().players.map(({ name }) => name);
  seats.forEach(({ name, line }, seat) => {
    const others = names.filter((_, other) => other !== seat);
    name.setCustomValidity(tidy(name.value) && !line.hidden ? fault(names[seat], others) : "");
  });
  write(byId("problem"), "");
}

/** The browser points at the first bad field, but only if it is in sight. */
function showFault() {
  const bad = /** @type {HTMLInputElement} */ (form.querySelector(":invalid"));
  bad.closest("details")?.setAttribute("open", "");
  const label = bad.ariaLabel ?? bad.labels?.[0].textContent?.trim();
  write(byId("problem"), `${label}: ${bad.validationMessage}`);
}

/** The browser would restore only some of the fields after Back, so we keep them all. */
function keepForm() {
  const values = fields.map((f) => [f.id, f.type === "checkbox" ? f.checked : f.value]);
  remember("form", Object.fromEntries(values));
}

/** @param {HTMLInputElement | HTMLSelectElement} input */
function isChanged(input) {
  if (input instanceof HTMLSelectElement) return !input.selectedOptions[0].defaultSelected;
  if (input.type === "checkbox") return input.checked !== input.defaultChecked;
  return input.value !== input.defaultValue;
}

/** Bring back the last visit's choices, but not over any made while this page was loading. */
function restoreForm() {
  const kept = /** @type {Record<string, string | boolean>} */ (recall("form") ?? {});
  for (const input of fields.filter((input) => !isChanged(input))) {
    const value = kept[input.id];
    if (typeof value === "boolean") input.checked = value;
    else if (value !== undefined) input.value = value;
  }
  if (isChanged(field("lead-ban")) || isChanged(field("bonus")))
    byId("house-rules").setAttribute("open", "");
  keepForm();
}

/** @returns {Settings} */
const settings = () => ({
  players: seated().map(({ name, kind }) => ({
    name: tidy(name.value) || name.placeholder,
    bot: kind.value || null,
  })),
  rounds: Number(field("rounds").value),
  odds: field("odds").checked,
  hints: field("hints").checked,
  bid_bonus: Number(field("bonus").value),
  lead_ban: field("lead-ban").checked,
});

async function create() {
  const chosen = settings();
  /** @type {{ players: (string | null)[], spectators: string }} */
  const tokens = await ask("api/tables", chosen);
  /** @type {[string, string][]} */
  const links = [];
  tokens.players.forEach((token, seat) => token && links.push([chosen.players[seat].name, token]));
  links.push(["Spectators", tokens.spectators]);
  const own = address(`t/${links[0][1]}`);
  if (rememberTable({ links }) || links.length === 1) return location.assign(own);
  // This browser keeps nothing, so the table's page could not show the links.
  const go = make("a", { href: own, class: "button" }, "Go to the table");
  form.replaceChildren(...invitations(links.slice(1)), go);
}

form.oninput = () => {
  drawForm();
  keepForm();
};
form.addEventListener("invalid", showFault, { capture: true });
form.onsubmit = (event) => {
  event.preventDefault();
  setBusy("create", true); // It stays so while the next page loads.
  write(byId("problem"), "");
  create().catch((refusal) => {
    write(byId("problem"), refusal.message);
    setBusy("create", false);
  });
};

function begin() {
  setBusy("create", false);
  restoreForm();
  drawForm();
  showRecentTables();
}

begin();
addEventListener("pageshow", ({ persisted }) => persisted && begin());
