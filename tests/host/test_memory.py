"""A host with little memory refuses what does not fit, and keeps its games."""

import json
import subprocess
import sys

import pytest

import xylotar as xy
from xylotar import saves, wire

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(sys.platform != "linux", reason="caps the memory"),
]
CAPPED_HOST = """
import resource
resource.setrlimit(resource.RLIMIT_AS, ({cap}, {cap}))
from xylotar import host
host.main()
"""
CLOSE = {"id": 3, "type": "close", "game": 1}


def replies_within(cap, *commands):
    lines = "\n".join([json.dumps(command, ensure_ascii=False) for command in commands])
    program = [sys.executable, "-c", CAPPED_HOST.format(cap=cap)]
    done = subprocess.run(program, input=lines.encode(), capture_output=True, timeout=300)
    assert (done.returncode, done.stderr) == (0, b"")
    return [json.loads(line) for line in done.stdout.splitlines()]


def long_save(rounds):
    """One round over and over, which is lawful if it hands the lead back to its leader."""
    for seed in range(100):
        state = xy.new_game(xy.Rules(5, rounds=rounds + 1), seed=seed)
        while state.round_number == 1:
            state = xy.apply(state, xy.legal_actions(state)[0])
        if state.to_act == 0:
            break
    data = json.loads(saves.dumps(state))
    repeated = {"deals": data["deals"][:1] * (rounds + 1), "actions": data["actions"] * rounds}
    return json.dumps(data | repeated, separators=(",", ":"))


def test_a_reply_that_does_not_fit_in_memory_is_refused_and_the_game_stays_open():
    load = {"type": "load", "save": long_save(1000)}
    events = {"id": 2, "type": "get_events", "game": 1, "player": 0}
    loaded, refused, closed = replies_within(100_000_000, load, events, CLOSE)
    assert (refused["id"], refused["error"]["code"]) == (2, "too_large")
    assert closed["result"] == loaded["result"]


def test_notes_that_grow_when_escaped_are_refused_for_their_size_in_a_gigabyte():
    new = {"type": "new_game", "rules": {"players": 3}}
    notes = {"a": "\x7f" * (wire.MAX_SIZE - 1000) + "\U0001f3b5"}
    save = {"type": "get_save", "game": 1, "notes": notes}
    _, refused, closed = replies_within(10**9, new, save, CLOSE)
    assert "longer than the limit" in refused["error"]["message"]
    assert closed["ok"]
