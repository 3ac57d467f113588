import json

import pytest
from hypothesis import given, settings

import xylotar as xy
from tests.games import rules_for
from tests.wire.damage import anything, damaged
from tests.wire.schema import SCHEMA, validator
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


@pytest.mark.slow
@settings(max_examples=8 * settings.default.max_examples)
@given(anything | damaged(ACT) | damaged(NEW))
def test_any_line_gets_a_reply_that_fits_the_schema(data):
    games = host.Host()
    games.reply(json.dumps(NEW))
    validator("Reply").validate(json.loads(games.reply(json.dumps(data))))


def test_notes_are_saved_and_outlive_a_load(ask):
    ask(**NEW)
    save = ask(type="get_save", game=1, notes={"names": "Ann"})["save"]
    ask(type="load", save=save)
    assert saves.notes(ask(type="get_save", game=2)["save"]) == {"names": "Ann"}


def test_a_bad_argument_gives_its_place_and_limit(ask):
    ask(**NEW)
    error = ask(type="get_events", game=1, player=0, since=9)
    assert error["details"] == {"place": "since", "most": 1}


@pytest.mark.slow
def test_a_save_is_given_only_if_it_can_be_loaded_again(ask):
    ask(**NEW)
    # A quote takes two bytes in a save, and four in the line that loads it.
    fits = ask(type="get_save", game=1, notes={"a": '"' * (wire.MAX_SIZE // 4 - 1000)})
    assert ask(type="load", save=fits["save"])["game"] == 2
    assert (
        ask(type="get_save", game=1, notes={"a": '"' * (wire.MAX_SIZE // 4)})["code"] == "too_large"
    )


def test_a_generated_client_may_write_null_for_all_that_it_leaves_unset():
    games = host.Host()

    def send(**command):
        reply = json.loads(games.reply(json.dumps(unset | command)))
        return reply["result"]["type"] if reply["ok"] else reply["error"]["details"]["place"]

    definitions = SCHEMA["$defs"]
    names = [member["$ref"].rpartition("/")[2] for member in definitions["Command"]["anyOf"]]
    unset = {key: None for name in names for key in definitions[name]["properties"]}
    rules = dict.fromkeys(definitions["Setup"]["properties"]) | {"players": 4}
    action = {"type": "play", "slot": 2, "left": None, "right": None}
    assert send(type="new_game", rules=rules) == "status"
    assert send(type="act", game=1, player=0, ply=0, action=action) == "status"
    assert send(type="get_events", game=1) == "events"
    assert send(type="get_view") == "game"
    assert send(type="get_view", game=1, seed="1") == "seed"
    assert send(type="get_view", game=1, colour=None) == "colour"
    assert send(type="new_game", rules=rules | {"players": None}) == "rules.players"
