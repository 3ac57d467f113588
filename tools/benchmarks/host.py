"""What the host adds to a library call, and its start: python -m tools.benchmarks.host [OTHER]

OTHER is the `src` folder of another checkout, whose start is then timed by turns with this one's.
"""

import json
import os
import random
import resource
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

import xylotar as xy
from xylotar import bots, render, saves, wire
from xylotar.host import Host

from .games import play
from .timing import Contestant, decisions, each, race, report

END = play(xy.new_game(4, seed=0), random.Random(0))
STATE = xy.rewind(END, 100)
PLAYER = STATE.to_act


def through_the_host(commands: list[dict[str, object]]) -> Contestant:
    host = Host()
    host.reply(json.dumps({"type": "load", "save": saves.dumps(STATE)}))
    lines = [json.dumps({"id": 1, "game": 1, **command}) for command in commands]
    assert all(json.loads(host.reply(line))["ok"] for line in lines)
    return each(host.reply, lines)


def asking(command: dict[str, object], call: Callable[[], object]) -> tuple[Contestant, Contestant]:
    """A command that changes nothing, and the library call that gives the same data."""
    return through_the_host([command] * 100), each(lambda _: json.dumps(call()), range(100))


def acting() -> tuple[Contestant, Contestant]:
    """The rest of a game, and the rewind that lets it be played again."""
    moves = [(state, END.history[state.ply]) for state in list(xy.replay(END))[STATE.ply : -1]]
    commands: list[dict[str, object]] = [
        {"type": "act", "player": state.to_act, "ply": state.ply, "action": wire.to_json(action)}
        for state, action in moves
    ]

    def act(move: tuple[xy.State, xy.Action]) -> str:
        state = xy.apply_as(*move, player=move[0].to_act, ply=move[0].ply)
        return json.dumps({"ply": state.ply, "events": state.event_count, "to_act": state.to_act})

    return through_the_host([*commands, {"type": "rewind", "ply": STATE.ply}]), each(act, moves)


def overheads() -> list[tuple[str, ...]]:
    def view() -> xy.View:
        return xy.view_for(STATE, PLAYER)

    since = STATE.event_count - 2
    pairs = {
        "act": acting(),
        "get_view": asking({"type": "get_view", "player": PLAYER}, lambda: wire.to_json(view())),
        "get_events": asking(
            {"type": "get_events", "player": PLAYER, "since": since},
            lambda: [*map(wire.to_json, xy.events_for(STATE, PLAYER, since=since))],
        ),
        "ask_bot": asking(
            {"type": "ask_bot", "bot": "random", "seed": 1},
            lambda: wire.to_json(bots.random_bot(view(), random.Random("1"))),
        ),
        "render": asking(
            {"type": "render", "player": PLAYER, "form": "text"}, lambda: render.text(view())
        ),
    }
    rows: list[tuple[str, ...]] = []
    for name, (host, library) in pairs.items():
        contestants = {"host": host, "library": library, "decision": lambda: decisions(5)}
        whole, call, decision = race(contestants).values()
        rows.append(
            (f"`{name}`", f"{whole:.0f}", f"{call:.0f}", f"{(whole - call) / decision:.0f}")
        )
    return rows


def start(source: str) -> Contestant:
    """A host's whole life, if it deals one game and shows it."""
    lines = b'{"type":"new_game","rules":{"players":4}}\n{"type":"get_view","game":1,"player":0}\n'
    command = [sys.executable, "-m", "xylotar.host"]

    # An installed package has its bytecode cached, so let Python cache it whatever is set here.
    environment = os.environ | {"PYTHONPATH": source, "PYTHONDONTWRITEBYTECODE": ""}

    def work() -> int:
        subprocess.run(command, input=lines, env=environment, capture_output=True, check=True)
        return 1

    return work


def children_time() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def main() -> None:
    report(("command", "µs", "the call and its JSON, µs", "overhead, decisions"), overheads())
    sources = {"this checkout": str(Path(xy.__file__).parent.parent)}
    if sys.argv[1:]:
        sources["the other"] = sys.argv[1]
    costs = race({name: start(source) for name, source in sources.items()}, 15, children_time)
    report(("start", "ms"), [(name, f"{cost / 1000:.0f}") for name, cost in costs.items()])


if __name__ == "__main__":
    main()
