// The table's page: it joins the line, the buttons and the dialogs to a game.
/** @import { About, Presence, Told } from "./server.js" */
import { read } from "./dialogs.js";
import { byId, remark, write } from "./dom.js";
import { Game } from "./game.js";
import { fitNames } from "./headers.js";
import { fillInHelp } from "./help.js";
import { invitations } from "./invite.js";
import { listenToKeys, offerFocus } from "./keyboard.js";
import { knownTable, recall, remember, rememberTable } from "./memory.js";
import { review } from "./review.js";
import { signScrolling } from "./scrolling.js";
import { API, TOKEN, address, insist, sentence } from "./server.js";
import { Line } from "./socket.js";
import { ignoreSecondTaps } from "./taps.js";

const warn = (/** @type {string} */ words) => write(byId("connection"), words);

ignoreSecondTaps();
// A page that comes back from the browser's cache has a dead socket and an old game.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
insist(API, (refusal) => {
  warn(`${refusal.message} Trying again…`);
  return true;
}).then(join, (refusal) => giveUp(refusal.message));

/** @param {string} why */
function giveUp(why) {
  warn("");
  write(byId("lost-reason"), why);
  byId("lost").hidden = false;
  byId("loading").hidden = byId("board").hidden = byId("menu").hidden = true;
}

/** @param {About} about */
function join(about) {
  /** @type {Game | undefined} */
  let game;
  /** @type {Presence} */
  let presence;
  /** @type {Told[]} */
  const earlier = [];
  const line = new Line({
    onMessage(message) {
      if (message.type === "presence") {
        presence = message;
        game?.company.update(presence);
      } else if (message.type === "error") {
        remark(sentence(message.message));
        game?.refused();
      } else if (message.type === "view") {
        warn("");
        game ??= begin(new Game(about, line, earlier, message), presence);
        game.receive(message);
      } else if (game) {
        game.receive(message);
      } else {
        earlier.push(message);
      }
    },
    onDrop(words) {
      warn(words);
      game?.dropped();
    },
    onGone: giveUp,
    onOvertaken: () => game?.company.overtaken(),
  });
}

/** @param {Game} game @param {Presence} presence */
function begin(game, presence) {
  const { about, aids, turn, view } = game;
  byId("loading").hidden = true;
  byId("board").hidden = byId("menu").hidden = false;
  game.company.update(presence);
  fillInHelp(view.rules);
  byId("show-odds").hidden = !about.odds;
  byId("show-odds").onclick = () => aids.toggleOdds();
  byId("show-scores").onclick = byId("show-result").onclick = () => game.sheet.show(game.view);
  byId("show-moves").onclick = byId("show-review").onclick = () => showMoves(game);
  byId("record").setAttribute("href", address(`${API}/record`));
  signScrolling(document.querySelectorAll("dialog .body, #others, .notes"));
  for (const id of ["sheet", "log"]) fitNames(byId(id));
  for (const name of ["help", "cards", "invite"]) byId(`show-${name}`).onclick = () => read(name);
  listenToKeys(view.rules.row_length, {
    p: () => turn.pass(),
    h: () => turn.hint(),
    o: () => aids.toggleOdds(),
    escape: () => turn.unpick(),
  });
  greet(game);
  return game;
}

/** Show, one after another, what the visitor has yet to see. @param {Game} game */
async function greet(game) {
  const name = game.view.player === null ? "Spectators" : game.about.seats[game.view.player];
  const known = knownTable(TOKEN) ?? { links: [[name, TOKEN]] };
  const people = game.about.players.filter((player) => !player.bot);
  const others = known.links.slice(1);
  rememberTable({ ...known, invited: true });
  byId("links").replaceChildren(...invitations(others));
  byId("show-invite").hidden = !others.length;
  if (others.length && people.length > 1 && !known.invited) await read("invite");
  if (!game.view.is_over && !recall("knows the rules")) {
    await read("help");
    remember("knows the rules", true);
  }
  if (game.view.is_over || game.sheet.isUnread(game.view)) await game.sheet.show(game.view);
  offerFocus();
}

/** The log, at its latest trick. After the game, the review comes first.
 * @param {Game} game */
function showMoves({ about, view, log }) {
  read("moves");
  if (view.is_over && byId("review").hidden) {
    byId("review").hidden = false;
    write(byId("moves-title"), "Review");
    review(view, log.events, about.seats);
  }
  byId("moves-body").scrollTop = view.is_over ? 0 : byId("moves-body").scrollHeight;
}
