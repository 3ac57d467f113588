/** @import { PromptChoice, Status } from "../../../src/xylotar/wire/xylotar.js" */
import { ask } from "./ask.js";

const YOU = 0;
const NAMES = ["You", "Bo", "Cy"];
const STORAGE_KEY = "xylotar";
const DOUBLE_CLICK_MS = 600;
/** The game as it was last drawn. @type {Status | undefined} */
let shown;
/** The ply of each decision of yours, for undo. @type {number[]} */
let yourPlies = [];
/** What this tab last read from storage, or wrote there. @type {string | null} */
let stored = null;

const find = (/** @type {string} */ selector) =>
  /** @type {HTMLElement} */ (document.querySelector(selector));
const you = () => ({ game: shown?.game ?? 0, player: YOU });

/** Do one thing at a time, and show what it says, or why it failed.
 * @param {() => Promise<string | void>} work @param {HTMLElement} [pressed] */
async function run(work, pressed) {
  find("fieldset").toggleAttribute("disabled", true);
  // The buttons stay off for this long, so that the second click of two does nothing.
  const pause = new Promise((resolve) => setTimeout(resolve, DOUBLE_CLICK_MS));
  find("#message").textContent = (await work().catch((error) => error.message)) ?? "";
  await pause;
  find("fieldset").toggleAttribute("disabled", false);
  const next = pressed?.isConnected ? pressed : (find("#choices button") ?? find("#hint"));
  if (pressed) next.focus({ preventScroll: true });
}

/** Let the bots act until it is your turn, then draw the game and store it.
 * @param {Status} status @returns {Promise<string | void>} */
async function goOn(status) {
  const { game } = status;
  while (status.to_act !== null && status.to_act !== YOU) {
    const { player, ply, revision, action } = await ask({ type: "ask_bot", game, bot: "policy", level: 5 });
    status = await ask({ type: "act", game, player, ply, revision, action });
  }
  if (shown && shown.game !== game) await ask({ type: "close", game: shown.game });
  shown = status;
  await draw(status);

  const { save } = await ask({ type: "get_save", game });
  if ((localStorage.getItem(STORAGE_KEY) ?? stored) !== stored) {
    await resume();
    return "The game went on in another tab. Here it is as it stands now.";
  }
  const text = JSON.stringify({ save, yourPlies });
  localStorage.setItem(STORAGE_KEY, text);
  stored = text;
}

/** @param {Status} status */
async function draw(status) {
  const { text } = await ask({ type: "render", ...you(), names: NAMES, form: "svg" });
  const prompt = await ask({ type: "get_prompt", ...you(), names: NAMES });
  const { events, texts } = await ask({ type: "get_events", ...you(), names: NAMES });
  const result = texts?.filter((_, index) => events[index].type === "round_scored").at(-1);
  find("#table").innerHTML = text;
  find("#result").textContent = result ? `Last round: ${result}` : "";
  find("#status").textContent = prompt.status;
  find("#choices").replaceChildren(...prompt.choices.map((choice) => buttonFor(choice, status)));
}

/** @param {PromptChoice} choice @param {Status} status */
function buttonFor({ action, label }, { ply, revision }) {
  async function act() {
    const status = await ask({ type: "act", ...you(), ply, revision, action });
    yourPlies.push(ply);
    return goOn(status);
  }
  const button = document.createElement("button");
  button.textContent = label;
  button.onclick = () => run(act, button);
  return button;
}

async function hint() {
  const { text } = await ask({ type: "get_hint", ...you(), seconds: 1, language: "en" });
  return text ?? "";
}

async function undo() {
  const ply = yourPlies.pop();
  if (ply === undefined) return "There is nothing to take back.";
  return goOn(await ask({ type: "rewind", game: you().game, ply }));
}

async function newGame() {
  const isOver = shown?.to_act === null;
  if (stored && !isOver && !confirm("Erase this game, and start another?")) return;
  yourPlies = [];
  return goOn(await ask({ type: "new_game", rules: { players: NAMES.length } }));
}

async function resume() {
  stored = localStorage.getItem(STORAGE_KEY);
  if (!stored) return newGame();
  const kept = JSON.parse(stored);
  yourPlies = kept.yourPlies;
  return goOn(await ask({ type: "load", save: kept.save }));
}

find("#hint").onclick = () => run(hint, find("#hint"));
find("#undo").onclick = () => run(undo, find("#undo"));
find("#new").onclick = () => run(newGame, find("#new"));
// An Enter that is held down would press each button that got the focus.
onkeydown = (event) => !(event.repeat && event.key === "Enter");
run(resume);
