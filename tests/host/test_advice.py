"""Bots, odds, hints and reviews."""

import random

import attrs
import pytest

import xylotar as xy
from tests.games import game, twin
from xylotar import bots, saves, wire
from xylotar.deduction import deduce

STATE = game(4, until=lambda state: len(state.tricks) == 6 and not state.trick)
PLAYER = STATE.to_act
VIEW = xy.view_for(STATE, PLAYER)
SEARCH = bots.SearchBot(simulations=20)
BOTS = {
    "random": bots.random_bot,
    "heuristic": bots.heuristic_bot,
    "policy": bots.policy_bot,
    "search": SEARCH,
}
BUDGET = {"simulations": 20, "seed": 7}


@pytest.fixture(autouse=True)
def _game_1(ask):
    ask(type="load", save=saves.dumps(STATE))


@pytest.mark.parametrize("name", BOTS)
def test_a_bots_choice_is_the_librarys_and_is_ready_for_act(ask, name):
    choice = ask(type="ask_bot", game=1, bot=name, **BUDGET)
    assert choice["action"] == wire.to_json(BOTS[name](VIEW, random.Random("7")))
    assert ask(**choice | {"type": "act", "game": 1})["ply"] == STATE.ply + 1


def test_without_a_seed_each_choice_is_fresh(ask):
    choices = [ask(type="ask_bot", game=1, bot="random")["action"]["slot"] for _ in range(30)]
    assert len(set(choices)) > 1


def test_the_odds_are_the_librarys(ask):
    rows, beliefs = ask(type="get_odds", game=1, player=PLAYER)["rows"], deduce(VIEW)
    found = [[{pair["value"]: pair["chance"] for pair in slot} for slot in row] for row in rows]
    assert found == [[beliefs.odds(seat, slot) for slot in range(15)] for seat in range(4)]


def test_a_hint_has_every_field_of_the_librarys_estimates_in_their_order(ask):
    found = SEARCH.analyze(VIEW, random.Random("7")).items()
    expected = [{"action": wire.to_json(action), **attrs.asdict(each)} for action, each in found]
    assert ask(type="get_hint", game=1, player=PLAYER, **BUDGET)["estimates"] == expected


def test_twins_get_the_same_advice(ask):
    other = twin(STATE, PLAYER, random.Random(0))
    assert other.deal != STATE.deal
    ask(type="load", save=saves.dumps(other))
    for command in [
        {"type": "get_odds", "player": PLAYER},
        {"type": "get_hint", "player": PLAYER, **BUDGET},
        *[{"type": "ask_bot", "bot": name, **BUDGET} for name in BOTS],
    ]:
        assert ask(game=1, **command) == ask(game=2, **command)
        assert ask(game=1, **command)["type"] != "error"


@pytest.mark.parametrize(
    "command", [{"type": "get_hint", "player": PLAYER}, {"type": "ask_bot", "bot": "random"}]
)
@pytest.mark.parametrize(
    ("place", "value", "code"),
    [
        *[("simulations", value, "bad_argument") for value in (0, 50_001)],
        *[("seconds", value, "bad_argument") for value in (0, -1, 30.5, float("nan"), 1e999)],
        ("seconds", True, "bad_value"),
        ("seconds", "1", "bad_value"),
    ],
)
def test_a_budget_has_limits(ask, command, place, value, code):
    error = ask(game=1, **command, **{place: value})
    assert (error["code"], error["details"]["place"]) == (code, place)


def test_advice_needs_a_turn_and_a_seed_that_is_text(ask):
    assert ask(type="get_hint", game=1, player=(PLAYER + 1) % 4)["code"] == "not_your_turn"
    assert ask(type="ask_bot", game=1, bot="random", seed="\ud800")["code"] == "bad_seed"
    ask(type="load", save=saves.dumps(game(3, rounds=1)))
    assert ask(type="ask_bot", game=2, bot="search")["code"] == "game_over"
    assert ask(type="get_hint", game=2, player=0)["code"] == "game_over"
