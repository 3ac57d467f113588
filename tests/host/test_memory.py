"""A host with little memory refuses what does not fit, and keeps its games."""

import json
import subprocess
import sys
from contextlib import contextmanager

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


@contextmanager
def host_within(cap):
    """Gives a function that sends a command and waits for its reply."""
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    program = [sys.executable, "-c", CAPPED_HOST.format(cap=cap)]
    with subprocess.Popen(program, text=True, **pipes) as process:

        def send(**command):
            print(json.dumps(command), file=process.stdin, flush=True)
            return json.loads(process.stdout.readline())

        yield send
        assert process.communicate() == ("", "")
    assert process.returncode == 0


def test_a_full_host_refuses_long_lines_in_step_and_keeps_its_games():
    state, opened = xy.new_game(3, seed=1), []
    with host_within(100_000_000) as send:
        for size in (5_000_000, 500_000, 50_000, 500):  # Smaller games fill the gaps.
            save = saves.dumps(state, notes={"a": "x" * size})
            while (reply := send(type="load", save=save))["ok"]:
                opened.append(reply["result"]["game"])
            assert reply["error"]["code"] == "too_large"
            for long in (20_000_000, size):
                reply = send(id="x" * long, type="get_save", game=1)
                assert reply["ok"] or reply["error"]["code"] == "too_large"
                assert send(id=7, type="hello")["id"] == 7
        assert all(send(type="close", game=game)["ok"] for game in opened)
        assert send(type="load", save=save)["ok"]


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
