from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

import xylotar as xy
from tests.games import any_states, game, steady, viewers


@given(st.data())
def test_events_are_numbered_alike_for_everyone_and_resume_anywhere(players, data):
    state = data.draw(any_states(players))
    since = data.draw(st.integers(0, state.event_count))
    outlines = set()
    for player in viewers(state):
        events = xy.events_for(state, player)
        assert [event.index for event in events] == list(range(state.event_count))
        assert xy.events_for(state, player, since=since) == events[since:]
        outlines.add(tuple((type(event), event.ply) for event in events))
    assert len(outlines) == 1


def test_each_action_adds_its_own_events_and_rewrites_none(players):
    end = game(players, sorter_recall=True)
    told = list(xy.events_for(xy.rewind(end, 0), 0))
    for before, after in pairwise(xy.replay(end)):
        fresh = xy.events_for(after, 0, since=before.event_count)
        assert {event.ply for event in fresh} == {after.ply}
        told += fresh
    assert tuple(told) == xy.events_for(end, 0)


@pytest.mark.parametrize(("rounds", "last"), [(1, xy.GameEnded), (2, xy.Dealt)])
def test_the_last_play_of_a_round_gives_events_in_the_tables_order(rounds, last):
    state = steady(xy.new_game(xy.Rules(4, rounds=rounds), seed=1), lambda state: state.results)
    events = [event for event in xy.events_for(state, None) if event.ply == state.ply]
    assert list(map(type, events)) == [xy.Played, xy.BidMade, xy.TrickWon, xy.RoundScored, last]
    assert events[1].forced
    assert (events[2].trick, events[3].result) == (state.last_trick, state.results[0])


def test_a_chosen_bid_is_not_forced():
    state = game(4, until=lambda state: any(state.bids))
    (bid,) = [event for event in xy.events_for(state, None) if isinstance(event, xy.BidMade)]
    assert (bid.forced, bid.card, bid.slot) == (False, state.bids[bid.seat], state.history[-1].slot)


@pytest.mark.parametrize("since", [-1, 2])
def test_since_counts_events_that_exist(since):
    with pytest.raises(ValueError, match="since must be from 0 to 1"):
        xy.events_for(xy.new_game(4), 0, since=since)


def test_a_positional_match_binds_the_events_own_fields():
    match xy.events_for(xy.apply(xy.new_game(4, seed=1, leader=2), xy.Play(5)), 0)[-1]:
        case xy.Played(seat, slot, card):
            found = seat, slot, str(card)
    assert found == (2, 5, "yellow 6")


def test_a_result_knows_its_round(players):
    end = game(players)
    assert [result.round_number - 1 for result in end.results] == [*range(end.round_number)]
