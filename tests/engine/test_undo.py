"""After an undo, plies and event indexes are used again. The revision tells them apart."""

import pickle
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import xylotar as xy
from tests.games import act, game, play, rules_for
from xylotar import saves, wire
from xylotar.deduction import deduce
from xylotar.tracking import Tracker, TrackingError

UNDONE = xy.rewind(act(xy.new_game(3, seed=1), "play 2", "pass"), 1)


def sent(state):
    """What a client and a tracker would have at this moment, by way of JSON."""
    view = wire.view_from_json(wire.to_json(xy.view_for(state, state.to_act)))
    request = wire.Request(xy.legal_actions(view)[0], view.ply, view.revision)
    event, *_ = xy.events_for(xy.apply(state, request.action), None, since=state.event_count)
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
    trackers = [tracker.act(xy.Pass()), tracker.rewind(0), Tracker.from_view(view)]
    values = [view, deduce(view).sample(random.Random(0)), *xy.events_for(UNDONE, 0)]
    for each in pickle.loads(pickle.dumps(trackers)):
        values += [each.view, *each.events]
    assert {value.revision for value in values + pickle.loads(pickle.dumps(values))} == {1}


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
