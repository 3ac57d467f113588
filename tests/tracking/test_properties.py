"""However a tracker is told a game, it knows exactly what the host would show that player."""

import copy
import pickle
import random
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import xylotar as xy
from tests.games import game, steady, twin, viewers
from tests.tracking.following import any_viewer, backs, finished_games, forces_a_bid, told
from xylotar import bots, render
from xylotar.deduction import deduce
from xylotar.tracking import Tracker, TrackingError


def assert_same(state, *trackers):
    view, events = xy.view_for(state, trackers[0].player), xy.events_for(state, trackers[0].player)
    for tracker in trackers:
        assert (tracker.view, tracker.events) == (view, events)
        assert (tracker.ply, tracker.results) == (state.ply, state.results)
        assert (tracker.score_pad.totals, tracker.score_pad.winners) == (view.scores, view.winners)


def follow_by_every_way(end, player):
    start = next(xy.replay(end))
    fed = Tracker(end.rules, player).feed(*xy.events_for(start, player))
    typed = Tracker(end.rules, player, leader=start.round_leader).lay_out(backs(start, player))
    for (before, after), action in zip(pairwise(xy.replay(end)), end.history, strict=True):
        news = xy.events_for(after, player, since=before.event_count)
        fed, typed = fed.feed(*news), told(typed, before, action)
        assert typed.needs_deal == (after.round_number > before.round_number)
        if typed.needs_deal:
            assert (typed.view, typed.score_pad.next_leader) == (None, after.round_leader)
            typed = typed.lay_out(backs(after, player))
        resumed = Tracker.from_view(xy.view_for(before, player)).feed(*news)
        assert_same(after, fed, typed, resumed)


@pytest.mark.slow
@settings(max_examples=settings.default.max_examples // 6)
@given(st.data())
def test_each_way_in_gives_the_hosts_view_and_events_at_every_ply(players, data):
    end = data.draw(finished_games(players))
    for player in viewers(end):
        follow_by_every_way(end, player)


@pytest.mark.slow
def test_a_tracker_follows_forced_bids_into_an_extra_round(players):
    rules = game(players, rounds=1, max_extra_rounds=1, bid_bonus=0, sorter_recall=True).rules
    ends = (steady(xy.new_game(rules, seed=seed, leader=1)) for seed in range(99))
    follow_by_every_way(next(end for end in ends if end.round_number == 2), player=1)


@settings(max_examples=settings.default.max_examples // 8)
@given(st.data())
def test_fed_one_event_at_a_time_the_view_moves_when_the_last_value_arrives(players, data):
    end = data.draw(finished_games(players))
    player, states = data.draw(any_viewer(end)), list(xy.replay(end))
    events, tracker = xy.events_for(end, player), Tracker(end.rules, player)
    for event, following in zip(events, (*events[1:], None), strict=True):
        tracker = tracker.feed(event)
        assert tracker.events == events[: event.index + 1]
        waits = isinstance(following, xy.BidMade) and following.forced
        assert tracker.ply == event.ply - waits
        state = states[tracker.ply]
        opening = xy.events_for(state, player, since=state.event_count - 1)[0]
        undealt = isinstance(opening, xy.Dealt) and opening.index > event.index
        assert tracker.view == (None if undealt else xy.view_for(state, player))


@pytest.mark.slow
@settings(max_examples=settings.default.max_examples // 2)
@given(st.data())
def test_a_value_is_accepted_exactly_when_some_deal_allows_it(players, data):
    end = data.draw(finished_games(players))
    state = xy.rewind(end, data.draw(st.integers(0, end.ply - 1)))
    action = data.draw(st.sampled_from(xy.legal_actions(state)))
    for player in viewers(state):
        view = xy.view_for(state, player)
        tracker = Tracker.from_view(view)
        shown = tracker.reveals(action)
        if len(shown) != 1:
            continue
        ((seat, slot),) = shown
        possible = sorted(deduce(view).odds(seat, slot))
        for value in range(-1, 12):
            if value in possible:
                assert tracker.act(action, value).events[view.event_count].card.value == value
            else:
                with pytest.raises(TrackingError) as refused:
                    tracker.act(action, value)
                assert refused.value.code == "impossible_value"
                assert refused.value.details == {"seat": seat, "slot": slot, "allowed": possible}


@pytest.mark.parametrize("kind", ["peek", "forced bid"])
def test_two_values_are_accepted_exactly_when_one_deal_allows_both(players, kind):
    """Late in a round few deals fit, so samples find every one, and judge the pairs."""
    end, rng = steady(xy.new_game(game(players, rounds=1).rules, seed=3)), random.Random(0)
    for state, action in zip(xy.replay(end), end.history, strict=False):
        if kind == "peek" and state.phase is xy.Phase.MAY_BID and len(state.tricks) > 7:
            action = xy.legal_actions(state)[1]
        elif kind == "peek" or not forces_a_bid(state, action):
            continue
        view = xy.view_for(state, state.to_act)
        beliefs, tracker = deduce(view), Tracker.from_view(view)
        deals = set()
        while len(deals) < beliefs.count:
            deals.add(beliefs.sample(rng).deal)
        shown = tracker.reveals(action)
        accepted = set()
        for values in [(first, second) for first in range(11) for second in range(11)]:
            try:
                tracker.act(action, *values)
                accepted.add(values)
            except TrackingError:
                pass
        assert accepted == {tuple(deal[s][n].value for s, n in shown) for deal in deals}
        return
    pytest.fail(f"the game had no {kind}")


@pytest.mark.slow
@settings(max_examples=settings.default.max_examples // 2)
@given(st.data())
def test_rewinding_forgets_all_that_was_seen_since(players, data):
    end = data.draw(finished_games(players))
    player = data.draw(any_viewer(end))
    openings = [event.ply for event in xy.events_for(end, None) if isinstance(event, xy.Dealt)]
    ply = data.draw(st.integers(0, end.ply) | st.sampled_from(openings))
    state = xy.rewind(end, ply)
    tracker = Tracker.from_view(xy.view_for(end, player)).rewind(ply)
    assert_same(state, tracker)
    other = twin(state, player, random.Random(0))
    fresh = Tracker(end.rules, player).feed(*xy.events_for(other, player))
    assert (tracker, hash(tracker), repr(tracker)) == (fresh, hash(fresh), repr(fresh))
    assert_same(end, tracker.feed(*xy.events_for(end, player, since=state.event_count)))


def test_a_tracker_copies_pickles_and_restores_from_its_events_at_any_moment():
    end = steady(xy.new_game(xy.Rules(3, rounds=2), seed=1, leader=2))
    tracker = Tracker(end.rules, 0, leader=2)
    assert pickle.loads(pickle.dumps(tracker)) == tracker != Tracker(end.rules, 0)
    events = xy.events_for(end, 0)
    for event in events:
        tracker = tracker.feed(event)
        if event.index == 0 or (not isinstance(event, xy.Passed | xy.TrickWon) and event.ply > 60):
            again = pickle.loads(pickle.dumps(tracker))
            assert (again, hash(again), again.view) == (tracker, hash(tracker), tracker.view)
    assert copy.deepcopy(tracker) == tracker == Tracker(end.rules, 0).feed(*tracker.events)


def test_odds_bots_and_pictures_work_on_a_tracked_view(players):
    state = game(players, until=lambda state: state.ply == 30)
    hosts = xy.view_for(state, state.to_act)
    tracked = Tracker(state.rules, state.to_act).feed(*xy.events_for(state, state.to_act)).view

    def uses(view):
        hint = bots.SearchBot(simulations=8).analyze(view, random.Random(0))
        return deduce(view).sample(random.Random(0)), hint, render.svg(view), render.text(view)

    assert uses(tracked) == uses(hosts)
