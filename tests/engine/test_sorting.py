"""The sorter's step."""

import pickle
import random
from functools import reduce

import pytest

import xylotar as xy
from tests.games import play, rules_for, steady, viewers
from xylotar import saves

START = xy.new_game(4, seed=1, sorting=True)
HAND = START.deal[1]


def arranged(state, rng=None, players=None):
    """The state once these players, or all, have sorted. With no `rng`, they change nothing."""
    for player in players or range(state.rules.players):
        for seat, hand in xy.hands_to_sort(state, player).items():
            mixed = rng.sample(hand, len(hand)) if rng else hand
            cards = sorted(mixed, key=lambda card: -card.value)
            state = xy.arrange(state, seat, cards, player=player)
    return state


def next_round(state, rng):
    return play(arranged(state, rng), rng, until=lambda state: state.is_sorting)


def copies(state):
    return saves.loads(saves.dumps(state)), pickle.loads(pickle.dumps(state))


def code_of(call, *arguments, **keywords):
    with pytest.raises(xy.SetupError) as refused:
        call(*arguments, **keywords)
    assert not any(color in str(refused.value).split() for color in xy.Color)
    return refused.value.code


def test_an_arranged_game_is_played_as_the_game_with_those_deals_supplied(players):
    rules, rng = rules_for(players, rounds=2, max_extra_rounds=0), random.Random(0)
    end = next_round(next_round(xy.new_game(rules, seed=1, sorting=True), rng), rng)
    deals = [result.deal for result in end.results]
    expected = reduce(xy.apply, end.history, xy.new_game(rules, seed=1, deals=deals))
    assert deals[0] != xy.new_game(rules, seed=1).deal
    assert (end.is_over, end.is_sorting) == (True, False)
    assert xy.events_for(end, 0) == xy.events_for(expected, 0)
    assert copies(end) == (end, end)
    assert end != expected


@pytest.mark.parametrize("round_number", [1, 2])
def test_nothing_shows_a_rounds_backs_until_every_row_is_arranged(players, round_number):
    rng, state = random.Random(0), xy.new_game(rules_for(players), sorting=True)
    state = next_round(state, rng) if round_number == 2 else state
    told = xy.events_for(state, None)
    assert [type(event) for event in told[-1:]] == [xy.RoundScored] * (round_number - 1)
    for sorter in rng.sample(range(players), players):
        assert copies(state) == (state, state)
        for same in state, *copies(state):
            assert (same.is_sorting, same.phase) == (True, xy.Phase.PLAY)
            assert (same.to_act, xy.legal_actions(same)) == (same.round_leader, ())
            assert (xy.events_for(same, None), same.event_count) == (told, len(told))
            assert {code_of(xy.view_for, same, each) for each in viewers(same)} == {"still_sorting"}
        error = xy.why_illegal(state, xy.Play(1))
        assert (error.code, error.details["is_sorting"]) == ("wrong_phase", True)
        seats = [seat for seat in state.rules.seating if state.rules.sorter(seat) == sorter]
        assert xy.hands_to_sort(state, sorter) == {seat: state.deal[seat] for seat in sorted(seats)}
        state = arranged(state, rng, [sorter])
        assert xy.hands_to_sort(state, sorter) == {}
    (dealt,) = xy.events_for(state, None, since=len(told))
    assert dealt.rows == xy.view_for(state, None).rows


def test_arranged_rows_survive_an_undo_even_in_a_later_round():
    rng = random.Random(0)
    second = arranged(next_round(START, rng), rng, [0])
    for undone in copies(xy.rewind(second, 0)):
        assert (undone.is_sorting, undone.deal) == (False, second.results[0].deal)
        assert code_of(xy.arrange, undone, 1, undone.deal[1], player=0) == "too_late"
        again = steady(undone)
        assert (again.is_sorting, again.deal) == (True, second.deal)
        assert [bool(xy.hands_to_sort(again, n)) for n in range(4)] == [False, True, True, True]
        assert arranged(again).revision == 1


def test_equality_counts_sorting_and_the_rows_that_wait():
    states = [xy.new_game(4, seed=1), START, arranged(START, None, [0]), arranged(START, None, [1])]
    assert len({*states, arranged(START)}) == 5
    assert arranged(START, None, [0, 1]) == arranged(START, None, [1, 0])


def test_without_sorting_no_row_waits():
    state = xy.new_game(4, seed=1)
    assert (state.is_sorting, xy.hands_to_sort(state, 0)) == (False, {})
    with pytest.raises(xy.SetupError, match="sorting=True") as refused:
        xy.arrange(state, 1, HAND, player=0)
    assert refused.value.code == "too_late"


@pytest.mark.parametrize(
    ("state", "seat", "cards", "code"),
    [
        (arranged(START), 2, (), "not_sorter"),
        (START, 9, HAND, "not_sorter"),
        (arranged(START, None, [0]), 1, (), "too_late"),
        (xy.apply(arranged(START), xy.Play(1)), 1, HAND, "too_late"),
        (START, 1, HAND[1:], "bad_deal"),
        (START, 1, HAND[::-1], "bad_deal"),
        (START, 1, (HAND[0], *HAND[:-1]), "bad_deal"),
        (START, 1, START.deal[2], "bad_deal"),
    ],
)
def test_the_first_refusal_that_applies_names_no_card(state, seat, cards, code):
    assert code_of(xy.arrange, state, seat, cards, player=0) == code
