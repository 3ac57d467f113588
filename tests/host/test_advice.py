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


@pytest.mark.parametrize("level", [1, 10])
def test_a_level_plays_as_the_librarys_does(ask, level):
    for seed in range(8):
        choice = ask(type="ask_bot", game=1, bot="policy", level=level, seed=seed)
        expected = bots.LevelBot(level)(VIEW, random.Random(str(seed)))
        assert choice["action"] == wire.to_json(expected)


@pytest.mark.parametrize(
    ("bot", "level", "most"), [("policy", 0, 10), ("policy", 11, 10), ("search", 3, None)]
)
def test_a_level_out_of_range_or_for_another_bot_is_refused(ask, bot, level, most):
    error = ask(type="ask_bot", game=1, bot=bot, level=level)
    assert (error["code"], error["details"]) == ("bad_argument", {"place": "level", "most": most})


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


@pytest.mark.slow
def test_a_review_has_every_field_of_the_librarys_decisions(ask):
    plies = {"since": 10, "until": 25}
    found = SEARCH.review(VIEW, random.Random("7"), **plies)
    expected = [
        attrs.asdict(each) | {"played": wire.to_json(each.played), "best": wire.to_json(each.best)}
        for each in found
    ]
    assert expected
    assert ask(type="get_review", game=1, player=PLAYER, **plies, **BUDGET)["decisions"] == expected


@pytest.mark.slow
def test_a_reviews_budget_is_limited_over_all_of_its_decisions(ask, monkeypatch):
    end = game(3, rounds=50)
    ask(type="load", save=saves.dumps(end))
    choosing = [s.ply for s in xy.replay(end) if s.to_act == 0 and len(xy.legal_actions(s)) > 1]
    monkeypatch.setattr(bots.SearchBot, "review", lambda *_, **__: ())  # It would take minutes.

    def refusal(decisions, **budget):
        reply = ask(type="get_review", game=2, player=0, until=choosing[decisions], **budget)
        return reply.get("details")

    assert refusal(100, simulations=400) is None
    assert refusal(100, simulations=401) == {"place": "simulations", "most": 400}
    assert refusal(400) == {"place": "simulations", "most": 100}
    assert refusal(30, seconds=2.1) == {"place": "seconds", "most": 2}
    assert refusal(100, simulations=10_000, seconds=0.5) is None
    assert refusal(500, simulations=1) is None
    assert refusal(501, simulations=1) == {"place": "until", "most": choosing[500]}


@pytest.mark.parametrize("place", ["since", "until"])
def test_a_review_stays_within_the_game(ask, place):
    error = ask(type="get_review", game=1, player=0, **{place: STATE.ply + 1})
    assert error["details"] == {"place": place, "most": STATE.ply}


def test_twins_get_the_same_advice(ask):
    other = twin(STATE, PLAYER, random.Random(0))
    assert other.deal != STATE.deal
    ask(type="load", save=saves.dumps(other))
    for command in [
        {"type": "get_odds", "player": PLAYER},
        {"type": "get_hint", "player": PLAYER, **BUDGET},
        {"type": "get_review", "player": PLAYER, "since": STATE.ply - 8, **BUDGET},
        *[{"type": "ask_bot", "bot": name, **BUDGET} for name in BOTS],
    ]:
        advice = ask(game=1, **command)
        assert advice == ask(game=2, **command)
        assert advice["type"] != "error"


@pytest.mark.parametrize(
    "command", [{"type": "get_hint", "player": PLAYER}, {"type": "ask_bot", "bot": "random"}]
)
@pytest.mark.parametrize(
    ("place", "value", "code"),
    [
        *[("simulations", value, "bad_argument") for value in (0, 10_001)],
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
