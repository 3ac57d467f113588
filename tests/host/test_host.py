import json
import subprocess
import sys

import pytest
from hypothesis import given, settings

import xylotar as xy
from tests.games import rules_for
from tests.wire.damage import anything, damaged
from tests.wire.schema import validator
from xylotar import host, saves, wire

ACT = {"id": 5, "type": "act", "game": 1, "player": 0, "ply": 0, "action": wire.to_json(xy.Play(2))}
NEW = {"id": 1, "type": "new_game", "rules": {"players": 4}, "seed": "1"}


@pytest.fixture
def ask():
    games = host.Host()

    def ask(**command):
        reply = json.loads(games.reply(json.dumps(command)))
        validator("Reply").validate(reply)
        assert reply["id"] == command.get("id")
        if reply["ok"]:
            validator("Command").validate(command)
        return reply["result" if reply["ok"] else "error"]

    return ask


def test_a_game_through_the_host_is_the_librarys_game(ask, players):
    rules = rules_for(players, rounds=1)
    setup = {"players": players, "rounds": 1, "two_player": rules.two_player}
    status, state = (
        ask(type="new_game", rules=setup, seed="3", leader=1),
        xy.new_game(rules, seed=3, leader=1),
    )
    while (player := status["to_act"]) is not None:
        action = xy.legal_actions(state)[-1]
        status = ask(type="act", game=1, player=player, ply=state.ply, action=wire.to_json(action))
        state = xy.apply(state, action)
    assert (status["ply"], status["event_count"]) == (state.ply, state.event_count)
    assert ask(id="v", type="get_view", game=1, player=1) == wire.to_json(xy.view_for(state, 1))
    events = ask(type="get_events", game=1, player=1, since=2)["events"]
    assert tuple(map(wire.event_from_json, events)) == xy.events_for(state, 1, since=2)
    save = ask(type="get_save", game=1)["save"]
    assert saves.loads(save) == state
    assert ask(type="load", save=save) == status | {"game": 2}


@pytest.mark.parametrize(
    ("command", "code"),
    [
        (ACT | {"player": 1}, "not_your_turn"),
        (ACT | {"ply": 1}, "stale_ply"),
        (ACT | {"game": 2}, "no_such_game"),
        (ACT | {"action": None}, "bad_value"),
        ({"id": 9, "type": "dance"}, "bad_value"),
        ({"type": "get_view", "game": 1, "player": 4}, "bad_argument"),
        ({"type": "get_events", "game": 1, "player": 0, "since": 9}, "bad_argument"),
        ({"type": "new_game", "rules": {"players": 2}}, "bad_two_player"),
        ({"type": "load", "save": "{"}, "bad_json"),
    ],
)
def test_a_refusal_changes_nothing(ask, command, code):
    ask(**NEW)
    assert ask(**command)["code"] == code
    assert ask(**ACT)["ply"] == 1


def test_closing_a_game_makes_room_and_its_number_is_not_used_again(ask, monkeypatch):
    monkeypatch.setattr(host, "MAX_GAMES", 1)
    ask(**NEW)
    assert ask(**NEW)["code"] == "too_many_games"
    ask(type="close", game=1)
    assert (ask(**NEW)["game"], ask(**ACT)["code"]) == (2, "no_such_game")


@settings(max_examples=8 * settings.default.max_examples)
@given(anything | damaged(ACT) | damaged(NEW))
def test_any_line_gets_a_reply_that_fits_the_schema(data):
    games = host.Host()
    games.reply(json.dumps(NEW))
    validator("Reply").validate(json.loads(games.reply(json.dumps(data))))


def test_the_process_answers_each_line_once_and_outlives_bad_ones():
    lines = [b"\xef\xbb\xbf" + json.dumps(NEW).encode() + b"\r", b"", b"\xff{", b"[" * 99_999]
    lines += [b"x" * (wire.MAX_SIZE + 9), json.dumps(ACT).encode()]
    done = subprocess.run(
        [sys.executable, "-m", "xylotar.host"], input=b"\n".join(lines), capture_output=True
    )
    replies = [json.loads(line) for line in done.stdout.splitlines()]
    assert (done.returncode, done.stderr) == (0, b"")
    assert [(reply["id"], reply["ok"] or reply["error"]["code"]) for reply in replies] == [
        (1, True),
        *[(None, code) for code in ("bad_json", "bad_json", "too_deep", "too_large")],
        (5, True),
    ]


def test_notes_are_saved_and_outlive_a_load(ask):
    ask(**NEW)
    save = ask(type="get_save", game=1, notes={"names": "Ann"})["save"]
    ask(type="load", save=save)
    assert saves.notes(ask(type="get_save", game=2)["save"]) == {"names": "Ann"}


def test_a_bad_argument_gives_its_place_and_limit(ask):
    ask(**NEW)
    error = ask(type="get_events", game=1, player=0, since=9)
    assert error["details"] == {"place": "since", "most": 1}
