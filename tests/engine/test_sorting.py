"""The sorter's step."""

import pickle
from functools import reduce

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import xylotar as xy
from tests.games import game, steady
from tests.tracking.following import finished_games
from xylotar import saves

START = xy.new_game(4, seed=1)
HAND = START.deal[1]


@settings(max_examples=settings.default.max_examples // 2)
@given(st.data(), st.randoms(use_true_random=True))
def test_an_arranged_game_is_the_game_with_that_deal_supplied(players, data, rng):
    end = data.draw(finished_games(players))
    dealt = [event for event in xy.events_for(end, None) if isinstance(event, xy.Dealt)]
    opening = data.draw(st.sampled_from(dealt))
    deals = [result.deal for result in end.results] + [game(players, seed=7).deal]
    supplied = deals if data.draw(st.booleans()) else []

    def game_with(deals):
        start = xy.new_game(end.rules, seed=end.seed, deals=deals)
        return reduce(xy.apply, end.history[: opening.ply], start)

    state = game_with(supplied)
    rows = list(state.deal)
    for player in range(players):
        for seat, hand in xy.hands_to_sort(state, player).items():
            rows[seat] = sorted(rng.sample(hand, len(hand)), key=lambda card: -card.value)
            state = xy.arrange(state, seat, rows[seat], player=player)
    number = opening.round_number
    expected = game_with([*deals[: number - 1], rows, *supplied[number:]])
    assert state == expected == saves.loads(saves.dumps(state)) == pickle.loads(pickle.dumps(state))
    assert saves.dumps(state) == saves.dumps(expected)
    assert xy.events_for(state, 0) == xy.events_for(expected, 0)
    assert xy.rewind(state, 0) == xy.rewind(expected, 0)
    assert steady(state).results == steady(expected).results


def test_each_player_gets_the_rows_that_they_sort_until_the_first_card(players):
    start = xy.rewind(game(players), 0)
    for player in range(players):
        seats = [seat for seat in start.rules.seating if start.rules.sorter(seat) == player]
        assert xy.hands_to_sort(start, player) == {seat: start.deal[seat] for seat in seats}
        assert xy.hands_to_sort(xy.apply(start, xy.Play(1)), player) == {}
        assert xy.hands_to_sort(steady(start), player) == {}


@pytest.mark.parametrize(
    ("state", "seat", "cards", "code"),
    [
        (xy.apply(START, xy.Play(1)), 2, (), "not_sorter"),
        (START, 9, HAND, "not_sorter"),
        (xy.apply(START, xy.Play(1)), 1, (), "too_late"),
        (steady(START), 1, HAND, "too_late"),
        (START, 1, HAND[1:], "bad_deal"),
        (START, 1, HAND[::-1], "bad_deal"),
        (START, 1, (HAND[0], *HAND[:-1]), "bad_deal"),
        (START, 1, START.deal[2], "bad_deal"),
    ],
)
def test_the_first_refusal_that_applies_names_no_card(state, seat, cards, code):
    with pytest.raises(xy.SetupError) as refused:
        xy.arrange(state, seat, cards, player=0)
    assert refused.value.code == code
    assert not any(color in str(refused.value).split() for color in xy.Color)
