/** @import { Action, Status } from "../../../src/xylotar/wire/xylotar.js" */
import { ask } from "./ask.js";

const YOU = 0;
const STORAGE_KEY = "xylotar";
let game = 0;
/** The ply of each decision of yours, for undo. @type {number[]} */
let yourPlies = [];

const find = (/** @type {string} */ selector) =>
  /** @type {HTMLElement} */ (document.querySelector(selector));
const inWords = (/** @type {Action} */ action) => Object.values(action).join(" ");

/** Do one thing at a time, and show what it says, or why it failed.
 * @param {() => Promise<string | void>} work */
async function run(work) {
  find("fieldset").toggleAttribute("disabled", true);
  find("#message").textContent = (await work().catch((error) => error.message)) ?? "";
  find("fieldset").toggleAttribute("disabled", false);
}

/** Let the bots act until it is your turn, then draw the game and store it.
 * @param {Status} status */
async function goOn(status) {
  game = status.game;
  while (status.to_act !== null && status.to_act !== YOU) {
    const { player, ply, action } = await ask({ type: "ask_bot", game, bot: "policy", level: 5 });
    status = await ask({ type: "act", game, player, ply, action });
  }
  const { text } = await ask({ type: "render", game, player: YOU, form: "svg" });
  const { legal_actions, ply } = await ask({ type: "get_view", game, player: YOU });
  find("#table").innerHTML = text;
  find("#choices").replaceChildren(...legal_actions.map((action) => buttonFor(action, ply)));

  const { save } = await ask({ type: "get_save", game });
  localStorage.setItem(STORAGE_KEY, JSON.stringify({ save, yourPlies }));
}

/** @param {Action} action @param {number} ply */
function buttonFor(action, ply) {
  const button = document.createElement("button");
  button.textContent = inWords(action);
  button.onclick = () => run(() => act(action, ply));
  return button;
}

/** @param {Action} action @param {number} ply */
async function act(action, ply) {
  const status = await ask({ type: "act", game, player: YOU, ply, action });
  yourPlies.push(ply);
  await goOn(status);
}

async function hint() {
  const { estimates } = await ask({ type: "get_hint", game, player: YOU, seconds: 1 });
  return `Try ${inWords(estimates[0].action)}.`;
}

async function undo() {
  const ply = yourPlies.pop();
  if (ply === undefined) return "There is nothing to take back.";
  await goOn(await ask({ type: "rewind", game, ply }));
}

async function newGame() {
  if (game) await ask({ type: "close", game });
  yourPlies = [];
  await goOn(await ask({ type: "new_game", rules: { players: 3 } }));
}

async function resume() {
  const stored = JSON.parse(localStorage.getItem(STORAGE_KEY) ?? "null");
  if (!stored) return newGame();
  yourPlies = stored.yourPlies;
  await goOn(await ask({ type: "load", save: stored.save }));
}

find("#hint").onclick = () => run(hint);
find("#undo").onclick = () => run(undo);
find("#new").onclick = () => run(newGame);
run(resume);
