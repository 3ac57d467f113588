"""What else holds in every game, beside the three properties of `test_0_headline.py`."""

import pickle
import random
from collections import Counter
from functools import reduce
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

import xylotar as xy
from tests.engine.actions import EVERY_ACTION
from tests.games import any_states, play, viewers


def finished(data, players):
    return data.draw(any_states(players, phase=xy.Phase.OVER))


@given(st.data())
def test_each_seat_bids_once_a_round(players, data):
    state = finished(data, players)
    bidders = []
    for event in xy.events_for(state, None):
        if isinstance(event, xy.BidMade):
            bidders.append(event.seat)
        elif isinstance(event, xy.RoundScored):
            assert sorted(bidders) == sorted(state.rules.seating)
            bidders = []


@given(st.data())
def test_the_events_of_a_round_add_up_to_its_result(players, data):
    won, bids = Counter(), {}
    for event in xy.events_for(finished(data, players), None):
        match event:
            case xy.TrickWon():
                won[event.trick.winner] += 1
            case xy.BidMade():
                bids[event.seat] = event.card
            case xy.RoundScored():
                assert won == Counter(dict(enumerate(event.result.tricks_won)))
                assert bids == dict(enumerate(event.result.bids))
                won, bids = Counter(), {}


@pytest.mark.slow
@pytest.mark.parametrize("phase", xy.Phase)
@given(data=st.data())
def test_an_action_is_accepted_exactly_when_listed(players, phase, data):
    state = data.draw(any_states(players, phase=phase))
    view, legal = xy.view_for(state, state.to_act), xy.legal_actions(state)
    assert xy.legal_actions(view) == legal
    assert len(set(legal)) == len(legal)
    for action in EVERY_ACTION:
        try:
            xy.apply(state, action)
            code = None
        except xy.IllegalActionError as error:
            code = error.code
        assert (code is None) == (action in legal)
        assert getattr(xy.why_illegal(view, action), "code", None) == code


@given(st.data())
def test_apply_never_changes_its_input(players, data):
    state = data.draw(any_states(players))

    def snapshot():
        shown = [(xy.view_for(state, p).rows, xy.events_for(state, p)) for p in viewers(state)]
        return pickle.dumps(state), hash(state), xy.legal_actions(state), shown

    before = snapshot()
    for action in xy.legal_actions(state):
        assert xy.apply(state, action) == xy.apply(state, action) != state
    assert snapshot() == before


@given(st.data(), st.integers())
def test_a_game_with_capped_extra_rounds_ends(players, data, seed):
    state = data.draw(any_states(players))
    rules = state.rules
    longest = (rules.rounds + rules.max_extra_rounds) * (2 * len(rules.deck))
    end = play(state, random.Random(seed), until=lambda state: state.ply > longest)
    assert end.is_over
    assert end.winners
    assert rules.rounds <= len(end.results) <= rules.rounds + rules.max_extra_rounds


@pytest.mark.parametrize("size", [3, 4, 5])
@given(data=st.data(), turn=st.integers(1, 2))
def test_turning_the_table_turns_the_result(size, data, turn):
    def turned(items):
        return (*items[-turn:], *items[:-turn])

    state = finished(data, size)
    deals = [turned(result.deal) for result in state.results]
    leader = (state.results[0].leader + turn) % size
    other = reduce(xy.apply, state.history, xy.new_game(state.rules, leader=leader, deals=deals))
    assert [r.tricks_won for r in other.results] == [turned(r.tricks_won) for r in state.results]
    assert other.scores == turned(state.scores)
    assert set(other.winners) == {(winner + turn) % size for winner in state.winners}


@given(st.data())
def test_the_last_trick_stays_in_sight_even_across_a_deal(players, data):
    for before, after in pairwise(xy.replay(finished(data, players))):
        events = xy.events_for(after, None, since=before.event_count)
        won = [event.trick for event in events if isinstance(event, xy.TrickWon)]
        assert [after.last_trick] == (won or [before.last_trick])
