"""Whatever a line holds, it is carried out or refused, in a reply that fits the schema."""

import json

import attrs
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import xylotar as xy
from tests.wire.damage import anything, damaged
from tests.wire.schema import check_refusal, validator
from xylotar import host, saves, wire

STATE = xy.new_game(3, seed=1)
SAVE = saves.dumps(STATE)
RULES, PLAY = {"players": 3, "bid_bonus": 2}, wire.to_json(xy.Play(2))
CARDS = [attrs.asdict(card) for card in STATE.deal[1]]
EVENTS = [wire.to_json(event) for event in xy.events_for(xy.apply(STATE, xy.Play(2)), 0)]
SEAT, BUDGET = {"game": 1, "player": 0}, {"simulations": 2, "seconds": 0.01, "seed": "1"}
SETUP = [
    {"type": "load", "save": SAVE},
    {"type": "track", "view": wire.to_json(xy.view_for(STATE, 0))},
    {"type": "new_game", "rules": RULES, "seed": 1, "sorting": True},
]
COMMANDS = [
    *SETUP,
    {"type": "hello", "id": 1},
    {"type": "new_game", "rules": RULES, "leader": 1, "deals": json.loads(SAVE)["deals"]},
    {"type": "act", **SEAT, "ply": 0, "action": PLAY, "language": "ru"},
    {"type": "rewind", "game": 2, "ply": 0},
    {"type": "get_hands", **SEAT},
    {"type": "arrange", "game": 3, "player": 0, "seat": 1, "cards": CARDS},
    {"type": "get_save", "game": 1, "notes": {"a": "b"}},
    {"type": "close", "game": 1},
    {"type": "get_view", **SEAT},
    {"type": "get_prompt", **SEAT, "language": "ru", "names": ["a", "b", "c"]},
    {"type": "get_events", **SEAT, "since": 0, "names": ["a", "b", "c"]},
    {"type": "render", **SEAT, "form": "svg", "language": "ru", "names": ["a", "b", "c"]},
    {"type": "ask_bot", "game": 1, "bot": "search", **BUDGET},
    {"type": "get_odds", **SEAT},
    {"type": "get_chances", **SEAT, "ply": 0},
    {"type": "get_hint", **SEAT, **BUDGET},
    {"type": "get_review", **SEAT, **BUDGET, "since": 0, "until": 0},
    {
        "type": "score",
        "rules": RULES,
        "rounds": [{"tricks_won": [4, 4, 4], "bids": [CARDS[0], 1, 2]}],
    },
    {"type": "track", "rules": {"players": 3}, "player": 0, "leader": 0, "events": EVENTS},
    {"type": "track_backs", "game": 2, "backs": [[c.color for c in row] for row in STATE.deal]},
    {"type": "track_action", "game": 2, "action": PLAY, "values": [STATE.deal[0][2].value]},
]


def reply_to(data):
    games = host.Host()
    *_, reply = [json.loads(games.reply(json.dumps(each))) for each in (*SETUP, data)]
    return reply


def test_every_command_has_a_line_here_that_is_carried_out():
    assert all(reply_to(command)["ok"] for command in COMMANDS)
    listed = reply_to({"type": "hello"})["result"]["commands"]
    assert {command["type"] for command in COMMANDS} == set(listed)


@pytest.mark.slow
@settings(max_examples=20 * settings.default.max_examples)
@given(st.one_of(anything, *map(damaged, COMMANDS)))
def test_any_line_gets_a_reply_that_fits_the_schema(data):
    reply = reply_to(data)
    if reply["ok"]:
        validator("Success").validate(reply)
    else:
        check_refusal(reply)
