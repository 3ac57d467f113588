"""No option of `Rules`, present or future, is dropped on the way anywhere."""

import json
import pickle
import re
from importlib.resources import files
from typing import Literal, get_args, get_origin

import attrs
import pytest

import xylotar as xy
from tests.wire.schema import SCHEMA, validator
from xylotar import saves, wire
from xylotar.host import Host


def unusual_rules(option):
    """Rules in which this option is not the usual one, found from its type alone."""
    words = [w for part in (option.type, *get_args(option.type)) for w in literals(part)]
    for players in (4, 2):
        for value in (*words, True, False, *range(6), "text"):
            try:
                rules = xy.Rules(**{"players": players, option.name: value})
            except (TypeError, xy.SetupError):
                continue
            if value != getattr(xy.Rules(4), option.name):
                return rules
    pytest.fail(f"teach this test another value for {option.name}")


def literals(hint):
    return get_args(hint) if get_origin(hint) is Literal else ()


def through_json(value):
    return json.loads(json.dumps(wire.to_json(value)))


@pytest.fixture(params=attrs.fields(xy.Rules), ids=lambda option: option.name)
def option(request):
    return request.param


def test_a_save_a_view_an_event_and_a_pickle_keep_the_option(option):
    state = xy.new_game(unusual_rules(option))
    view, (dealt,) = xy.view_for(state, 0), xy.events_for(state, 0)
    copies = [
        saves.loads(saves.dumps(state)),
        wire.view_from_json(through_json(view)),
        wire.event_from_json(through_json(dealt)),
        *pickle.loads(pickle.dumps([state, view, dealt])),
    ]
    for copy in copies:
        assert attrs.asdict(copy.rules) == attrs.asdict(state.rules)


def test_the_host_takes_the_option_and_gives_it_back(option):
    rules, host = unusual_rules(option), Host()
    command = {"type": "new_game", "rules": attrs.asdict(rules)}
    validator("Command").validate(command)
    assert json.loads(host.reply(json.dumps(command)))["ok"]
    view = json.loads(host.reply('{"type": "get_view", "game": 1, "player": 0}'))["result"]
    save = json.loads(host.reply('{"type": "get_save", "game": 1}'))["result"]["save"]
    for name, data in ("View", view), ("Save", json.loads(save)):
        validator(name).validate(data)
        assert data["rules"][option.name] == getattr(rules, option.name)


@pytest.mark.parametrize("name", ["Rules", "Options", "Setup"])
def test_the_schema_and_the_typescript_types_have_the_option(option, name):
    assert option.name in SCHEMA["$defs"][name]["properties"]
    types = files("xylotar.wire").joinpath("xylotar.d.ts").read_text("utf-8")
    assert re.search(rf"interface {name} {{[^}}]*\n  {option.name}\??:", types)
