// The table's page: it joins the socket, the buttons and the keyboard to a game.
/** @import * as xy from "./types.js" */
/** @import { About } from "./server.js" */
import { byId, recall, remember, write } from "./dom.js";
import { Game } from "./game.js";
import { log, showScores } from "./panels.js";
import { ask, connect } from "./server.js";
import { describe, sentence } from "./words.js";

const path = `/api${location.pathname}`;
const help = /** @type {HTMLDialogElement} */ (byId("help"));
byId("show-help").onclick = () => help.showModal();
ask(path).then(join, (error) => write(byId("connection"), sentence(error.message)));

/** @param {About} about */
function join(about) {
  /** @type {Game | undefined} */
  let game;
  /** What happened before the page opened. It is listed, not animated. @type {xy.Event[]} */
  const earlier = [];
  const send = connect(
    `${path}/socket`,
    (message) => {
      if (message.type === "view") {
        write(byId("connection"), "");
        game ??= begin(new Game(path, about, message, send), earlier);
      } else if (!game && message.type !== "error") {
        earlier.push(message);
      }
      game?.receive(message);
    },
    (reason) => {
      write(byId("connection"), reason);
      game?.dropped();
    },
  );
}

/** @param {Game} game @param {xy.Event[]} earlier */
function begin(game, earlier) {
  const { rules, is_over } = game.view;
  byId("game").hidden = false;
  const moves = earlier.slice(-100).map((event) => describe(event, game.names, rules));
  moves.filter(Boolean).forEach(log);
  byId("confirm").onclick = () => game.confirm();
  byId("house").hidden = !rules.two_player;
  byId("bonus").textContent = `${rules.bid_bonus}`;
  byId("show-odds").hidden = !game.about.odds;
  byId("show-odds").onclick = () => game.toggleOdds();
  byId("show-scores").onclick = () => showScores(game.view, game.names);
  byId("pass").onclick = () => game.pass();
  byId("hint").onclick = () => game.hint();

  /** @type {Record<string, () => void>} */
  const keys = {
    p: () => game.pass(),
    h: () => game.hint(),
    o: () => game.toggleOdds(),
    escape: () => game.unpick(),
    arrowleft: () => game.board.moveFocus(-1),
    arrowright: () => game.board.moveFocus(1),
    arrowup: () => game.board.moveFocus(-rules.row_length),
    arrowdown: () => game.board.moveFocus(rules.row_length),
  };
  document.onkeydown = (press) => {
    const key = press.key.toLowerCase();
    const onCard = document.activeElement?.matches(".key");
    if (press.repeat && key === "enter") press.preventDefault(); // A held key must not play on.
    if (press.ctrlKey || press.metaKey || press.altKey || document.querySelector("dialog[open]"))
      return;
    if (!keys[key] || (!onCard && (key === "arrowup" || key === "arrowdown"))) return;
    press.preventDefault();
    keys[key]();
  };

  if (is_over) showScores(game.view, game.names);
  else if (!recall("knows the rules")) help.showModal();
  help.onclose = () => {
    remember("knows the rules", true);
    game.board.offerFocus();
  };
  return game;
}
