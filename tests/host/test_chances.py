"""Each player's chance of winning, from the host."""

import random

import pytest

import xylotar as xy
from tests.games import game, twin
from xylotar import bots, saves, wire

STATE = game(3, until=lambda state: state.round_number == 2 and len(state.tricks) == 4)


@pytest.fixture(autouse=True)
def _game_1(ask):
    ask(type="load", save=saves.dumps(STATE))


@pytest.mark.parametrize("player", [None, 1])
@pytest.mark.parametrize("asked", [{}, {"ply": None}, {"ply": 0}, {"ply": 9}])
def test_the_chances_are_the_librarys_at_the_ply_asked_about(ask, player, asked):
    ply = STATE.ply if asked.get("ply") is None else asked["ply"]
    chances = list(bots.win_chances(xy.view_for(xy.rewind(STATE, ply), player)))
    expected = {"type": "chances", "ply": ply, "revision": 0, "chances": chances}
    assert ask(type="get_chances", game=1, player=player, **asked) == expected


def test_chances_carry_the_games_present_revision(ask):
    ask(type="rewind", game=1, ply=9)
    assert ask(type="get_chances", game=1, player=0, ply=3)["revision"] == 1


@pytest.mark.parametrize("ply", [-1, STATE.ply + 1])
def test_chances_stay_within_the_game(ask, ply):
    error = ask(type="get_chances", game=1, player=0, ply=ply)
    assert error["code"] == "bad_argument"
    assert error["details"] == {"place": "ply", "most": STATE.ply}


def test_a_twin_and_a_tracked_game_get_the_same_chances(ask):
    other = twin(STATE, 1, random.Random(0))
    assert other.deal != STATE.deal
    ask(type="load", save=saves.dumps(other))
    ask(type="track", view=wire.to_json(xy.view_for(STATE, 1)))
    first, *others = [ask(type="get_chances", game=number, player=1) for number in (1, 2, 3)]
    assert first["type"] == "chances"
    assert others == [first, first]
    assert ask(type="get_chances", game=3, player=2)["code"] == "not_known"
