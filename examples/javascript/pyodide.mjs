// Play against a bot with no server, as a web page would:  node pyodide.mjs WHEEL...
// `pip wheel . -w dist/wheels` collects the wheels, and `npm install pyodide` the rest.
/** @import { Request, View } from "../../src/xylotar/wire/xylotar.js" */
import { readFile } from "node:fs/promises";
import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide();
for (const wheel of process.argv.slice(2)) {
  pyodide.unpackArchive(new Uint8Array(await readFile(wheel)), "wheel", {
    extractDir: pyodide.runPython("import site; site.getsitepackages()[0]"),
  });
}

// The state stays in Python, and only numbers and JSON text cross over.
pyodide.runPython(`
import json
import random
import xylotar as xy
from xylotar import bots, wire

state = xy.new_game(3)
rng = random.Random()

def view(player: int | None) -> str:
    return json.dumps(wire.to_json(xy.view_for(state, player)))

def act(player: int, text: str) -> None:
    global state
    request = wire.request_from_json(wire.parse(text))
    state = xy.apply_as(state, request.action, player=player, ply=request.ply)

def let_bot_act() -> None:
    global state
    state = xy.apply(state, bots.policy_bot(xy.view_for(state, state.to_act), rng))
`);
const viewText = pyodide.globals.get("view");
const actText = pyodide.globals.get("act");
const letBotAct = pyodide.globals.get("let_bot_act");

// A spectator is `null` in JSON and `None` in Python, but Pyodide makes `None` only of `undefined`.
/** @type {(player: number | null) => View} */
const view = (player) => JSON.parse(viewText(player ?? undefined));
/** @type {(player: number, request: Request) => void} */
const act = (player, request) => actText(player, JSON.stringify(request));

const YOU = 0;
for (let seen = view(YOU); !seen.is_over; seen = view(YOU)) {
  if (seen.to_act === YOU) {
    // A page would show `seen` here, and wait for a click.
    const action = seen.legal_actions[Math.floor(Math.random() * seen.legal_actions.length)];
    act(YOU, { action, ply: seen.ply });
  } else {
    letBotAct();
  }
}

const end = view(null);
console.log("seen by:", end.player);
console.log("totals:", end.scores);
console.log("winners:", end.winners);
