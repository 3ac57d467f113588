"""With a language, the host words a hint and a review as the library does."""

import random

import pytest

import xylotar as xy
from tests.games import game
from xylotar import bots, saves

STATE = xy.rewind(game(3), 8)
VIEW, BOT = xy.view_for(STATE, STATE.to_act), bots.SearchBot(simulations=12)
ASK = {"game": 1, "player": VIEW.player, "simulations": 12, "seed": "1"}


@pytest.fixture(autouse=True)
def loaded(ask):
    ask(type="load", save=saves.dumps(STATE))


def test_a_hint_has_a_text_only_in_a_language_and_names_its_moment(ask):
    estimates = BOT.analyze(VIEW, random.Random("1"))
    hint = ask(type="get_hint", **ASK, language="ru")
    assert hint.pop("text") == bots.explain_hint(VIEW, estimates, language="ru")
    assert hint == ask(type="get_hint", **ASK)
    assert (hint["ply"], hint["revision"]) == (8, 1)
    assert ask(type="get_hint", **ASK, language="xx")["details"]["place"] == "language"


def test_each_decision_has_a_text_only_in_a_language(ask):
    expected = [bots.explain_decision(VIEW, each) for each in BOT.review(VIEW, random.Random("1"))]
    decisions = ask(type="get_review", **ASK, language="en")["decisions"]
    assert [each.pop("text") for each in decisions] == expected != []
    assert decisions == ask(type="get_review", **ASK)["decisions"]
