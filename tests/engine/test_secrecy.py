"""Twins differ only in their seeds and in cards that one player has not seen."""

import gc
import json
import pickle
import random
from enum import Enum

import pytest
from hypothesis import given
from hypothesis import strategies as st

import xylotar as xy
from tests.engine.actions import EVERY_ACTION
from tests.games import any_states, choosing, game, twin, viewers
from xylotar import bots, render, wire
from xylotar.adapters import encoding

BOTS = bots.random_bot, bots.heuristic_bot, bots.SearchBot(simulations=16)


def everything_shown(state, player):
    view, events = xy.view_for(state, player), xy.events_for(state, player)
    refusals = [xy.why_illegal(where, a) for where in (view, state) for a in EVERY_ACTION[::5]]
    frames = render.frames(view, since=max(0, view.event_count - 6), face_up=True)
    labeled = [*xy.legal_actions(state), xy.Pass()]
    labeled += [xy.Play(slot) for slot in range(view.rules.row_length) if not view.is_over]
    return {
        "view": (view, hash(view), repr(view), pickle.dumps(view)),
        "events": (events, repr(events), pickle.dumps(events)),
        "sentences": [render.describe(event, view.rules) for event in events],
        "actions": (xy.legal_actions(view), xy.legal_actions(state)),
        "errors": [error and (error.code, str(error), error.details) for error in refusals],
        "json": [json.dumps(wire.to_json(sent)) for sent in (view, *events, *refusals) if sent],
        "state": (repr(state), str(state)),
        "pictures": (render.text(view), render.svg(view), render.text(frames[-1])),
        "frames": (frames, pickle.dumps(frames)),
        "prompt": render.prompt(view),
        "labels": [render.label(action, view) for action in labeled],
        "encoding": (encoding.observation(view), encoding.legal_mask(view)),
    }


def assert_a_twin_looks_the_same(state, player):
    other = twin(state, player, random.Random(0))
    assert other != state
    assert everything_shown(other, player) == everything_shown(state, player)
    return other


@given(st.data())
def test_twins_look_the_same(players, data):
    state = data.draw(any_states(players))
    assert_a_twin_looks_the_same(state, data.draw(st.sampled_from(viewers(state))))


@pytest.mark.slow
@given(st.data())
def test_twins_look_the_same_to_every_viewer_and_bots_choose_alike(players, data):
    state = data.draw(any_states(players))
    for player in viewers(state):
        other = assert_a_twin_looks_the_same(state, player)
        if not state.is_over and player == state.to_act:
            view, other_view = xy.view_for(state, player), xy.view_for(other, player)
            for bot in BOTS:
                assert bot(view, random.Random(0)) == bot(other_view, random.Random(0))


def test_twins_really_differ_in_their_cards(players):
    state = game(players, until=choosing)
    assert twin(state, state.to_act, random.Random(0)).deal != state.deal


def reachable(value):
    """Every object that can be reached from `value`, however private, short of classes."""
    found, queue = {}, [value]
    while queue:
        item = queue.pop()
        if id(item) not in found and not isinstance(item, type | Enum):
            found[id(item)] = item
            queue += gc.get_referents(item)
    return [item if isinstance(item, str | int | None) else type(item) for item in found.values()]


@given(st.data())
def test_nothing_reachable_from_a_view_tells_twins_apart(players, data):
    drawn = data.draw(any_states(players))
    for player in viewers(drawn):
        state, other = (twin(drawn, player, random.Random(seed)) for seed in (1, 2))
        found = reachable(xy.view_for(state, player))
        assert found == reachable(xy.view_for(other, player))
        assert state.seed not in found


@given(st.data())
def test_while_one_chooses_a_bid_the_others_see_two_slots_and_no_value(players, data):
    state = data.draw(any_states(players, phase=xy.Phase.CHOOSE_BID))
    seat, peek = state.to_act, state.history[-1]
    values = state.deal[seat][peek.left].value, state.deal[seat][peek.right].value
    for player in viewers(state):
        view, event = xy.view_for(state, player), xy.events_for(state, player)[-1]
        knows = player == seat or (state.rules.sorter_recall and player == state.rules.sorter(seat))
        shown = view.rows[seat][peek.left].value, view.rows[seat][peek.right].value
        assert view.peeks[seat] == (event.left, event.right) == (peek.left, peek.right)
        assert shown == (values if knows else (None, None))
        assert event.values == (values if player == seat else None)


def test_a_view_offers_actions_only_to_the_player_to_act(players):
    state = game(players, until=choosing)
    for player in set(viewers(state)) - {state.to_act}:
        view = xy.view_for(state, player)
        assert xy.legal_actions(view) == ()
        assert xy.why_illegal(view, xy.legal_actions(state)[0]).code == "not_your_turn"
