// Play against a bot with no server, as a web page would:  node pyodide.mjs WHEEL...
// `pip wheel . -w dist/wheels` collects the wheels, and `npm install pyodide` the rest.
/** @import { Command, ResultOf } from "../../src/xylotar/wire/xylotar.js" */
import { readFile } from "node:fs/promises";
import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide();
for (const wheel of process.argv.slice(2)) {
  pyodide.unpackArchive(new Uint8Array(await readFile(wheel)), "wheel", {
    extractDir: pyodide.runPython("import site; site.getsitepackages()[0]"),
  });
}

const host = pyodide.runPython("from xylotar.host import Host; Host()");

/**
 * Send one command, and get its result.
 * @template {Command["type"]} T
 * @param {Command & { type: T }} command
 * @returns {ResultOf<{ type: T }>}
 */
function ask(command) {
  const reply = JSON.parse(host.reply(JSON.stringify(command)));
  if (!reply.ok) throw new Error(`${reply.error.code}: ${reply.error.message}`);
  return reply.result;
}

const YOU = 0;
let status = ask({ type: "new_game", rules: { players: 3 } });
const { game } = status;
while (status.to_act !== null) {
  const { to_act: player, ply } = status;
  const action = player === YOU ? yourChoice() : ask({ type: "ask_bot", game, bot: "policy" }).action;
  status = ask({ type: "act", game, player, ply, action });
}

// A page would show the view here, and wait for a click, as browser/page.js does.
function yourChoice() {
  const { legal_actions } = ask({ type: "get_view", game, player: YOU });
  return legal_actions[Math.floor(Math.random() * legal_actions.length)];
}

const end = ask({ type: "get_view", game, player: null });
console.log("seen by:", end.player);
console.log("totals:", end.scores);
console.log("winners:", end.winners);
