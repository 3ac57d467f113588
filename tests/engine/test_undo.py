"""After an undo, plies and event indexes are used again. The revision tells them apart."""

import pickle
import random
from functools import partial

import pytest
from hypothesis import given
from hypothesis import strategies as st

import xylotar as xy
from tests.games import act, game, play, rules_for, steady
from tests.tracking.following import backs, told
from xylotar import render, saves, wire
from xylotar.deduction import deduce
from xylotar.tracking import Tracker, TrackingError

UNDONE = xy.rewind(act(xy.new_game(3, seed=1), "play 2", "pass"), 1)


def sent(state):
    """What a client and a tracker would have at this moment, by way of JSON."""
    view = wire.view_from_json(wire.to_json(xy.view_for(state, state.to_act)))
    request = wire.Request(xy.legal_actions(view)[0], view.ply, view.revision)
    after = xy.apply(state, request.action)
    event, *_ = xy.events_for(after, None, since=state.event_count, revision=state.revision)
    return (
        wire.request_from_json(wire.to_json(request)),
        wire.event_from_json(wire.to_json(event)),
        Tracker.from_view(xy.view_for(state, None)),
    )


def submit(state, request):
    return xy.apply_as(
        state, request.action, player=state.to_act, ply=request.ply, revision=request.revision
    )


@given(st.lists(st.sampled_from(["play", "undo", "undo", "save", "pickle"]), max_size=6), st.data())
def test_no_request_or_event_from_before_an_undo_is_taken_for_one_after_it(steps, data):
    start = xy.new_game(rules_for(data.draw(st.integers(2, 5))), seed=0)
    state = play(start, random.Random(0), until=lambda state: state.ply == 3)
    since_undo, before_undo = [], []
    for step in [*steps, "play"]:
        request, event, tracker = messages = sent(state)
        since_undo.append(messages)
        for old_request, old_event, old_tracker in before_undo:
            with pytest.raises(xy.IllegalActionError) as refused:
                submit(state, old_request)
            assert refused.value.code == "stale_ply"
            assert refused.value.details == {"ply": state.ply, "revision": state.revision}
            for follower, fed in (tracker, old_event), (old_tracker, event):
                with pytest.raises(TrackingError, match="start a new tracker") as refused:
                    follower.feed(fed)
                assert refused.value.code == "out_of_order"
        if step == "play":
            state = submit(state, request)
            assert tracker.feed(event).view.revision == state.revision
        elif step == "undo" and state.ply:
            state = xy.rewind(state, state.ply - 1)
            since_undo, before_undo = [], before_undo + since_undo
        elif step == "save":
            state = saves.loads(saves.dumps(state))
        elif step == "pickle":
            state = pickle.loads(pickle.dumps(state))


def test_only_going_back_to_an_earlier_ply_is_an_undo():
    assert [xy.rewind(UNDONE, ply).revision for ply in (1, 0)] == [1, 2]
    later = play(UNDONE, random.Random(0))
    assert {state.revision for state in xy.replay(later)} == {1}


def test_all_that_comes_from_a_state_has_its_revision():
    view = xy.view_for(UNDONE, 0)
    tracker = Tracker(3, 0).feed(*xy.events_for(UNDONE, 0))
    trackers = [tracker.act(xy.Pass()), tracker.rewind(1), Tracker.from_view(view)]
    values = [view, *xy.events_for(UNDONE, 0)]
    for each in pickle.loads(pickle.dumps(trackers)):
        values += [each.view, *each.events]
    assert {value.revision for value in values + pickle.loads(pickle.dumps(values))} == {1}


def test_a_search_in_a_sampled_game_need_not_know_of_undos():
    world = deduce(xy.view_for(UNDONE, 0)).sample(random.Random(0))
    after = xy.apply_as(world, xy.Pass(), player=0, ply=world.ply)
    assert xy.events_for(after, 0, since=world.event_count) == (xy.Passed(0, index=2, ply=2),)


def test_a_count_from_before_an_undo_is_refused_even_if_the_game_is_as_long_again():
    first = act(xy.new_game(4, seed=1), "play 2", "pass")
    second = act(xy.rewind(first, 0), "play 5", "pass")
    for ask in partial(xy.events_for, second, 0), partial(render.frames, xy.view_for(second, 0)):
        for since in 1, first.event_count, 99:
            with pytest.raises(xy.IllegalActionError) as refused:
                ask(since=since)
            assert refused.value.code == "stale_ply"
            assert refused.value.details == {"ply": 2, "revision": 1}
        assert len(ask(revision=7)) == len(ask()) == len(ask(since=1, revision=1)) + 1
        with pytest.raises(ValueError, match="since must be from 0 to 3, not 99"):
            ask(since=99, revision=1)
        with pytest.raises(TypeError, match="revision must be an integer"):
            ask(revision="1")


def catch_up(clients, events, ask):
    """Each client asks with its own count and revision, and must end up with `events`."""
    for seen, revision in clients:
        try:
            missed = ask(since=len(seen), revision=revision)
        except xy.IllegalActionError as refusal:
            assert (refusal.code, revision < events[0].revision) == ("stale_ply", True)  # noqa: PT017
        else:
            assert (*seen, *missed) == events


def framed(view, **count):
    return [frame.event for frame in render.frames(view, **count)]


STEPS = st.lists(st.sampled_from(["play", "play", "undo", "store", "pickle"]), max_size=8)


@given(STEPS, st.randoms(use_true_random=True))
def test_a_client_of_a_game_gets_what_it_missed_or_is_told_that_it_is_stale(steps, rng):
    state, clients = game(3, until=lambda state: len(state.tricks) == 11), []
    for step in steps:
        clients.append((xy.events_for(state, 0), state.revision))
        if step == "play":
            state = play(state, rng, until=lambda _: rng.random() < 0.2)
        elif step == "undo":
            state = xy.rewind(state, state.ply - rng.randrange(5))
        elif step == "store":
            state = saves.loads(saves.dumps(state))
        else:
            state = pickle.loads(pickle.dumps(state))
        for ask in partial(xy.events_for, state, 0), partial(framed, xy.view_for(state, 0)):
            catch_up(clients, xy.events_for(state, 0), ask)


@given(STEPS, st.randoms(use_true_random=True))
def test_so_does_a_client_of_a_tracker(steps, rng):
    state = xy.new_game(3, seed=0)
    tracker, clients = Tracker(3, 0).lay_out(backs(state, 0)), []
    for step in steps:
        clients.append((tracker.events, tracker.view.revision))
        if step == "play":
            action = rng.choice(xy.legal_actions(state))
            tracker, state = told(tracker, state, action), xy.apply(state, action)
        elif step == "undo" and state.ply:
            ply = rng.randint(0, state.ply)
            tracker, state = tracker.rewind(ply), xy.rewind(state, ply)
        elif step == "undo":
            state = xy.new_game(3, seed=rng.randrange(99))
            tracker = tracker.lay_out(backs(state, 0))
        elif step == "store":
            tracker = Tracker(3, 0).feed(
                *map(wire.event_from_json, map(wire.to_json, tracker.events))
            )
        else:
            tracker = pickle.loads(pickle.dumps(tracker))
        assert {event.revision for event in tracker.events} == {tracker.view.revision}
        catch_up(clients, tracker.events, partial(framed, tracker.view))


def test_a_tracker_raises_its_revision_only_when_it_drops_an_event():
    end = steady(xy.new_game(xy.Rules(3, rounds=2), seed=1))
    events = xy.events_for(end, 0)
    forced = next(event for event in events if isinstance(event, xy.BidMade))
    whole, amid = [Tracker(end.rules, 0).feed(*events[:n]) for n in (9, forced.index)]
    assert whole.rewind(whole.ply).view.revision == 0
    assert whole.rewind(2).rewind(1).view.revision == 2
    assert amid.rewind(amid.ply).view.revision == 1  # The play that waited for its bid is gone.
    second = next(state for state in xy.replay(end) if state.round_number == 2)
    between = Tracker(end.rules, 0).feed(*events[: second.event_count - 1])
    laid = between.lay_out(backs(second, 0))
    assert [each.view.revision for each in (laid, laid.lay_out(backs(second, 0)))] == [0, 1]


@pytest.mark.parametrize("kept", [lambda t: t, lambda t: pickle.loads(pickle.dumps(t))])
def test_after_its_own_rewind_a_tracker_takes_its_hosts_events_and_no_other_line(kept):
    first = act(xy.new_game(4, seed=1), "play 2", "pass")
    tracker = kept(Tracker(4, 0).feed(*xy.events_for(first, 0)).rewind(0))
    again = tracker.feed(*xy.events_for(first, 0, since=1))
    assert (again.view, again.view.revision) == (xy.view_for(first, 0), 1)
    other = act(xy.rewind(first, 0), "play 5")
    with pytest.raises(TrackingError) as refused:
        tracker.feed(*xy.events_for(other, 0, since=1, revision=1))
    assert refused.value.code == "out_of_order"


def test_the_revision_is_no_part_of_a_position_but_is_of_a_request():
    fresh = act(xy.new_game(3, seed=1), "play 2")
    for look in (lambda s: s), (lambda s: xy.view_for(s, 0)), (lambda s: xy.events_for(s, 0)):
        assert (look(UNDONE), hash(look(UNDONE))) == (look(fresh), hash(look(fresh)))
    assert wire.Request(xy.Pass(), 1) != wire.Request(xy.Pass(), 1, revision=1)


def test_json_without_a_revision_means_0():
    end = xy.rewind(game(3), 5)
    for value, read in [
        (xy.view_for(end, 0), wire.view_from_json),
        (xy.events_for(end, 0)[-1], wire.event_from_json),
        (wire.Request(xy.Pass(), 5, 1), wire.request_from_json),
    ]:
        data = wire.to_json(value)
        assert data.pop("revision") == 1
        assert read(data).revision == 0
