"""The value of an ending, held to a plain minimax over the engine."""

import random

import pytest

import xylotar as xy
from tests.games import game, play, rules_for, varied_games
from tests.puzzles.minimax import endings, is_small, minimax
from xylotar.puzzles import solve


def check(players, games, tricks):
    """Compare every decision of some endings, under every option, and say what kinds were met."""
    met = set()
    for end in varied_games(players, games):
        known = [{} for _ in range(players)]
        for state in filter(is_small, endings(end, tricks)):
            player = state.to_act
            expected = minimax(state, lambda result, p=player: result.points[p], known[player])
            assert list(solve(state).items()) == list(expected.items())
            met.add(state.phase)
            met.add("a ghost" if state.rules.is_ghost(state.seat_to_act) else "a player")
            met.add("a choice that matters" if len(set(expected.values())) > 1 else "no choice")
    return met


def test_the_last_two_tricks_are_worth_what_a_plain_minimax_says(players):
    met = check(players, games=8, tricks=2)
    assert {xy.Phase.PLAY, xy.Phase.MAY_BID, "a choice that matters"} <= met
    assert ("a ghost" in met) == (players == 2)


@pytest.mark.slow
def test_the_last_three_tricks_are_worth_what_a_plain_minimax_says(players):
    games = 24 if players == 3 else 8  # Few seats make few bids, but quick endings.
    assert xy.Phase.CHOOSE_BID in check(players, games, tricks=3)


def test_a_later_round_is_solved_alike_even_if_a_hit_is_worth_only_a_trick(players):
    end = game(players, rounds=2, max_extra_rounds=0, bid_bonus=1)
    for state in endings(end, 2, round_number=2):
        assert solve(state) == minimax(state, lambda result, p=state.to_act: result.points[p], {})


def test_after_a_peek_only_those_two_cards_can_be_the_bid():
    matters = 0
    for seed in range(12):
        state = game(3, seed, until=lambda s: len(s.tricks) == 10 and s.phase is xy.Phase.MAY_BID)
        if state.phase is xy.Phase.MAY_BID:
            peeked = xy.apply(state, xy.legal_actions(state)[1])
            values = minimax(peeked, lambda result, p=state.to_act: result.points[p], {})
            assert solve(peeked) == values
            matters += len(set(values.values())) > 1
    assert matters


def test_solve_takes_only_a_state_in_the_last_three_tricks():
    early = play(xy.new_game(rules_for(4), seed=0), random.Random(0), lambda s: len(s.tricks) == 10)
    with pytest.raises(ValueError, match="at most 3 tricks left, not 4"):
        solve(early)
    with pytest.raises(ValueError, match="game is over"):
        solve(game(4))
    with pytest.raises(TypeError, match="state must be a State"):
        solve(xy.view_for(early, 0))
