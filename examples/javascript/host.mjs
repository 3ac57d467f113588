// Play a game through `python -m xylotar.host`:  node examples/javascript/host.mjs [python]
/** @import { Command, Reply, ResultOf } from "../../src/xylotar/wire/xylotar.js" */
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

const python = process.argv[2] ?? "python3";
const host = spawn(python, ["-m", "xylotar.host"], { stdio: ["pipe", "pipe", "inherit"] });
const replies = createInterface({ input: host.stdout })[Symbol.asyncIterator]();
let nextId = 1;

/**
 * Send one command, and wait for its result.
 * @template {Command["type"]} T
 * @param {Command & { type: T }} command
 */
async function ask(command) {
  host.stdin.write(JSON.stringify({ ...command, id: nextId++ }) + "\n");
  const line = await replies.next();
  if (line.done) throw new Error(`the host stopped; is xylotar installed for ${python}?`);
  /** @type {Reply} */
  const reply = JSON.parse(line.value);
  if (!reply.ok) throw new Error(`${reply.error.code}: ${reply.error.message}`);
  return /** @type {ResultOf<{ type: T }>} */ (reply.result);
}

let status = await ask({ type: "new_game", rules: { players: 4 } });
const { game } = status;
while (status.to_act !== null) {
  const { to_act: player, event_count: since } = status;
  const { legal_actions, ply } = await ask({ type: "get_view", game, player });
  const action = legal_actions[Math.floor(Math.random() * legal_actions.length)];
  status = await ask({ type: "act", game, player, ply, action });
  const { events } = await ask({ type: "get_events", game, player: null, since });
  for (const event of events) {
    if (event.type === "round_scored") console.log("totals:", event.result.totals);
    if (event.type === "game_ended") console.log("winners:", event.winners);
  }
}
host.stdin.end();
