import random

import pytest

import xylotar as xy
from tests.games import rules_for
from xylotar import bots


def test_each_bot_sees_its_own_view_and_plays_to_the_end(players):
    def seated(player):
        def bot(view, rng):
            assert view.player == view.to_act == player
            return bots.random_bot(view, rng)

        return bot

    start = xy.new_game(rules_for(players), seed=0)
    end = bots.play_out(start, [seated(player) for player in range(players)], random.Random(0))
    assert end.is_over
    assert end == bots.play_out(start, [bots.random_bot] * players, random.Random(0))


def test_a_bot_for_each_player_is_needed():
    with pytest.raises(ValueError, match="give 4 bots") as refusal:
        bots.play_out(xy.new_game(4), [bots.random_bot], random.Random())
    assert refusal.value.code == "bad_argument"
    with pytest.raises(TypeError, match="a bot for each player"):
        bots.play_out(xy.new_game(4), bots.random_bot, random.Random())
    with pytest.raises(TypeError, match="rng must be"):
        bots.play_out(xy.new_game(4), [bots.random_bot] * 4, 1)


def test_a_bot_asked_out_of_turn_says_so():
    with pytest.raises(xy.IllegalActionError, match="player 0's turn"):
        bots.random_bot(xy.view_for(xy.new_game(4), 1), random.Random())


def test_a_bot_that_fails_is_pointed_out():
    with pytest.raises(xy.IllegalActionError, match=r"from the bot of player 1, at ply 0"):
        bots.play_out(xy.new_game(3, leader=1), [lambda *_: xy.Pass()] * 3, random.Random())


def test_play_stops_for_a_person():
    seats, rng = [bots.random_bot, None, bots.random_bot], random.Random(0)
    state = bots.play_out(xy.new_game(3, leader=2), seats, rng)
    assert (state.to_act, len(state.trick.plays)) == (1, 2)
    assert bots.play_out(state, seats, rng) == state


def test_bots_leave_the_rows_that_they_sort_as_they_were_dealt(players):
    sorted_, dealt = [
        bots.play_out(start, [bots.random_bot] * players, random.Random(0))
        for start in [xy.new_game(rules_for(players), seed=1, sorting=s) for s in (True, False)]
    ]
    assert sorted_.is_over
    assert (sorted_.results, sorted_.history) == (dealt.results, dealt.history)


def test_play_stops_while_a_persons_row_waits_and_the_game_says_so():
    seats, rng = [bots.random_bot, None, bots.random_bot], random.Random(0)
    state = bots.play_out(xy.new_game(3, sorting=True), seats, rng)
    assert [list(xy.hands_to_sort(state, player)) for player in range(3)] == [[], [2], []]
    assert repr(state) == "<State players=3 round=1 ply=0 is_sorting scores=(0, 0, 0)>"
    state = xy.arrange(state, 2, xy.hands_to_sort(state, 1)[2], player=1)
    assert bots.play_out(state, seats, rng).to_act == 1
