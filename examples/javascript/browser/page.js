/** @import { Act, PromptChoice, Rewind, Status } from "../../../src/xylotar/wire/xylotar.js" */
import { ask, Stopped } from "./ask.js";
import { narrowTable } from "./narrow.js";
import { isBehind, keep, take } from "./storage.js";

const YOU = 0;
const NAMES = ["You", "Bo", "Cy", "Di", "Ed"];
const NEW_RULES = { players: 3 };
const DOUBLE_CLICK_MS = 600;
/** The game as it was last drawn, and its save. @type {Status & { save: string } | undefined} */
let shown;
/** The ply of each decision of yours, for undo. @type {number[]} */
let yourPlies = [];

const find = (/** @type {string} */ selector) =>
  /** @type {HTMLElement} */ (document.querySelector(selector));
const you = () => ({ game: shown?.game ?? 0, player: YOU });
const say = (/** @type {string | void} */ words) => (find("#message").textContent = words ?? "");

/** Do one thing at a time, and show what it says, or why it failed.
 * @param {() => Promise<string | void>} work @param {HTMLElement} [pressed] */
async function run(work, pressed) {
  find("fieldset").toggleAttribute("disabled", true);
  // The buttons stay off for this long, so that the second click of two does nothing.
  const pause = new Promise((resolve) => setTimeout(resolve, DOUBLE_CLICK_MS));
  if (pressed) say(`${pressed.textContent}…`);
  say(await (pressed && isBehind() ? catchUp() : work()).catch(explain));
  await pause;
  for (const needsGame of ["#hint", "#undo"]) find(needsGame).toggleAttribute("disabled", !shown);
  find("fieldset").toggleAttribute("disabled", false);
  const next = pressed?.isConnected ? pressed : (find("#choices button") ?? find("#hint"));
  if (pressed) next.focus({ preventScroll: true });
}

/** A sentence for the player. The details are for the console. @param {unknown} error */
function explain(error) {
  console.error(error);
  if (error instanceof Stopped) return "The host has stopped. Check your connection, and reload the page.";
  return "Something went wrong. Reload the page to go on.";
}

/** Make a move, or take one back. It is stored first, so that even a reload at once cannot lose it.
 * @param {Act | Rewind} pending */
async function change(pending) {
  keep({ save: shown?.save, yourPlies, pending });
  return goOn(await ask(pending));
}

/** Let the bots act until it is your turn, then store the game, and only then draw it.
 * @param {Status} status @returns {Promise<string | void>} */
async function goOn(status) {
  const { game } = status;
  while (status.is_sorting || (status.to_act !== null && status.to_act !== YOU)) {
    status = await (status.is_sorting ? leaveAsDealt(status) : letBotAct(status));
  }
  const { save } = await ask({ type: "get_save", game });
  if (shown && shown.game !== game) await ask({ type: "close", game: shown.game });
  shown = { ...status, save };
  if (isBehind()) return catchUp();
  const isKept = keep({ save, yourPlies });
  await draw(status);
  if (!isKept) return "This browser will not store the game, so a reload would lose these moves.";
}

/** @param {Status} status */
async function letBotAct({ game }) {
  const { player, ply, revision, action } = await ask({ type: "ask_bot", game, bot: "policy", level: 5 });
  return ask({ type: "act", game, player, ply, revision, action });
}

/** A save from another program may wait for players to sort the rows. @param {Status} status */
async function leaveAsDealt(status) {
  const { game } = status;
  for (let player = 0; status.is_sorting; player++) {
    const { hands } = await ask({ type: "get_hands", game, player });
    for (const hand of hands) status = await ask({ type: "arrange", game, player, ...hand });
  }
  return status;
}

/** @param {Status} status */
async function draw(status) {
  const view = await ask({ type: "get_view", ...you() });
  const names = NAMES.slice(0, view.rules.players);
  const { text } = await ask({ type: "render", ...you(), names, form: "svg" });
  const prompt = await ask({ type: "get_prompt", ...you(), names });
  const { events, texts } = await ask({ type: "get_events", ...you(), names });
  const result = texts?.filter((_, index) => events[index].type === "round_scored").at(-1);
  find("#table").innerHTML = text;
  find("#narrow").replaceChildren(...narrowTable(find("#table"), view, prompt, names));
  find("#result").textContent = result ? `Last round: ${result}` : "";
  find("#status").textContent = prompt.status;
  find("#choices").replaceChildren(...prompt.choices.map((choice) => buttonFor(choice, status)));
}

/** @param {PromptChoice} choice @param {Status} status */
function buttonFor({ action, label }, { ply, revision }) {
  function act() {
    yourPlies.push(ply);
    return change({ type: "act", ...you(), ply, revision, action });
  }
  const button = document.createElement("button");
  button.textContent = label;
  button.onclick = () => run(act, button);
  return button;
}

async function hint() {
  if (shown?.to_act === null) return "The game is over.";
  const { text } = await ask({ type: "get_hint", ...you(), seconds: 1, language: "en" });
  return isBehind() ? catchUp() : (text ?? "");
}

async function undo() {
  const ply = yourPlies.pop();
  if (ply === undefined) return "There is nothing to take back.";
  return change({ type: "rewind", game: you().game, ply });
}

async function newGame() {
  const isOver = shown?.to_act === null;
  if (!isOver && !confirm("Erase this game, and start another?")) return;
  return deal();
}

async function deal() {
  yourPlies = [];
  return goOn(await ask({ type: "new_game", rules: NEW_RULES }));
}

async function resume() {
  const text = take();
  if (!text) return deal();
  let status;
  try {
    const { save, pending, yourPlies: plies } = JSON.parse(text);
    yourPlies = [...plies];
    const loaded = await ask({ type: "load", save });
    // A move that the host refuses is dropped, since the save is still good.
    const moved = pending && (await ask({ ...pending, game: loaded.game }).catch(console.error));
    status = moved ?? loaded;
  } catch (error) {
    if (error instanceof Stopped) throw error;
    console.error(error);
    shown = undefined;
    find("#choices").replaceChildren();
    return "The stored game is damaged, or is from a later release. New game erases it.";
  }
  return goOn(status);
}

/** @returns {Promise<string>} */
async function catchUp() {
  return (await resume()) ?? "The game went on in another tab. Here it is as it stands now.";
}

find("#hint").onclick = () => run(hint, find("#hint"));
find("#undo").onclick = () => run(undo, find("#undo"));
find("#new").onclick = () => run(newGame, find("#new"));
// An Enter that is held down would press each button that got the focus.
onkeydown = (event) => !(event.repeat && event.key === "Enter");
run(resume);
