"""No option of `Rules`, present or future, is dropped on the way anywhere."""

import json
import pickle
import re
from importlib.resources import files
from typing import Literal, get_args, get_origin

import attrs
import pytest

import xylotar as xy
from tests.games import ROOT, steady
from tests.wire.schema import SCHEMA, validator
from xylotar import render, saves, wire
from xylotar.host import Host

NO_HOUSE_RULE = {"players", "rounds", "max_extra_rounds", "sorter_recall"}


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


def test_the_newest_frozen_saves_have_every_option():
    """So a new option needs a new version, and a frozen save of it."""
    frozen = [json.loads(path.read_bytes()) for path in ROOT.glob("tests/frozen/save-*.json")]
    assert {save["version"] for save in frozen} == set(range(1, saves.VERSION + 1))
    for save in frozen:
        if save["version"] == saves.VERSION:
            assert set(save["rules"]) == set(attrs.fields_dict(xy.Rules))


def test_a_sentence_names_the_option_if_it_is_a_house_rule(option):
    record = render.record(xy.view_for(xy.new_game(unusual_rules(option)), None))
    assert ("house rule" in record.lower()) == (option.name not in NO_HOUSE_RULE)


@pytest.mark.peer
def test_the_option_changes_a_batch_as_it_changes_a_game(option):
    from xylotar.adapters import batch, encoding

    def seen_in_play(rules):
        end, games, seen = steady(xy.new_game(rules, seed=1)), batch.new_games(rules, [1]), []
        for state, action in zip(xy.replay(end), end.history, strict=False):
            seen.append((batch.legal_masks(games).tobytes(), batch.observations(games).tobytes()))
            view = xy.view_for(state, state.to_act)
            assert seen[-1] == (encoding.legal_mask(view), encoding.observation(view))
            games = batch.apply(games, [encoding.action_to_index(action)])
        assert (games.is_over[0], tuple(games.scores[0])) == (True, end.scores)
        return seen, end.scores

    assert seen_in_play(unusual_rules(option)) != seen_in_play(xy.Rules(4))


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
