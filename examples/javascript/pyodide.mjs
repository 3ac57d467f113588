// Play a game with no server, as a web page would:  node pyodide.mjs WHEEL...
// `pip wheel . -w wheels` collects the wheels, and `npm install pyodide` the rest.
/** @import { Request, View } from "../../src/xylotar/wire/xylotar.js" */
import { readFile } from "node:fs/promises";
import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide();
for (const wheel of process.argv.slice(2)) {
  pyodide.unpackArchive(new Uint8Array(await readFile(wheel)), "wheel", {
    extractDir: pyodide.runPython("import site; site.getsitepackages()[0]"),
  });
}

// The state stays in Python, and only JSON text crosses over.
pyodide.runPython(`
import json
import xylotar as xy
from xylotar import wire

state = xy.new_game(4)

def view(player: int | None = None) -> str:
    return json.dumps(wire.to_json(xy.view_for(state, player)))

def act(player: int, text: str) -> None:
    global state
    request = wire.request_from_json(wire.parse(text))
    state = xy.apply_as(state, request.action, player=player, ply=request.ply)
`);
const [viewText, actText] = [pyodide.globals.get("view"), pyodide.globals.get("act")];

/** @type {(player?: number) => View} */
const view = (player) => JSON.parse(viewText(player));
/** @type {(player: number, request: Request) => void} */
const act = (player, request) => actText(player, JSON.stringify(request));

for (let player = view().to_act; player !== null; player = view().to_act) {
  const { legal_actions, ply } = view(player);
  act(player, { action: legal_actions[Math.floor(Math.random() * legal_actions.length)], ply });
}
console.log("totals:", view().scores);
console.log("winners:", view().winners);
