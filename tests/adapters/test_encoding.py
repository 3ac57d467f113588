import hashlib
import importlib
import pickle
import sys
from enum import StrEnum
from functools import reduce

import pytest
from hypothesis import given
from hypothesis import strategies as st

import xylotar as xy
from tests.games import act, game, steady, viewers
from xylotar import testing
from xylotar._rulebook import actions as rulebook
from xylotar.adapters import _bits, encoding


def test_the_action_index_is_the_documented_one():
    peeks = [xy.Peek(left, right) for left in range(15) for right in range(left + 1, 15)]
    actions = [*map(xy.Play, range(15)), xy.Pass(), *peeks, *map(xy.Bid, range(15))]
    assert [*map(encoding.index_to_action, range(encoding.ACTION_COUNT))] == actions
    assert [*map(encoding.action_to_index, actions)] == [*range(136)]


@given(st.data())
def test_the_mask_is_the_legal_actions(players, data):
    state = data.draw(testing.states(players))
    for position in (state, *[xy.view_for(state, player) for player in viewers(state)]):
        indices = [index for index, bit in enumerate(encoding.legal_mask(position)) if bit]
        assert indices == encoding.legal_indices(position)
        assert tuple(map(encoding.index_to_action, indices)) == xy.legal_actions(position)


def ones(bits):
    return [place for place, bit in enumerate(bits) if bit]


@given(st.data())
def test_the_documented_layout_gives_back_all_that_the_viewer_knows_of_the_round(players, data):
    state = data.draw(testing.states(players))
    view = xy.view_for(state, data.draw(st.sampled_from(viewers(state))))
    bits, rules = encoding.observation(pickle.loads(pickle.dumps(view))), view.rules
    assert (len(bits), set(bits)) == (encoding.observation_size(rules), {0, 1})
    plays = [(play.seat, play.slot) for play in view.trick.plays] if view.trick else []
    for seat in (rules.seating * 2)[rules.seating.index(view.player or 0) :][: len(view.rows)]:
        for number, slot in enumerate(view.rows[seat]):
            assert ones(bits[:8]) == [list(xy.Color).index(slot.color)]
            assert ones(bits[8:19]) == [slot.value] * (slot.value is not None)
            assert [*bits[19:21]] == [slot.status == "played", slot.status == "bid"]
            assert [*bits[21:23]] == [number in (view.peeks[seat] or ()), (seat, number) in plays]
            bits = bits[23:]
        behind = max(view.scores) - view.scores[seat] if seat < players else 0
        assert (ones(bits[:15]), ones(bits[15:55])) == (
            [view.tricks_won[seat]],
            [*range(behind)][:40],
        )
        led = bool(plays) and seat == plays[0][0]
        assert [*bits[55:58]] == [seat == view.seat_to_act, led, seat == view.round_leader]
        bits = bits[58:]
    assert ones(bits[:4]) == [list(xy.Phase).index(view.phase)]
    assert ones(bits[4:12]) == [*range(rules.rounds - view.round_number)]
    assert [*bits[12:]] == [view.round_number == rules.rounds + rules.max_extra_rounds]


def test_turning_the_table_changes_no_observation():
    state = game(4, until=lambda state: state.ply == 40)
    start = xy.new_game(4, leader=1, deals=[(state.deal[-1], *state.deal[:-1])])
    turned = reduce(xy.apply, state.history, start)
    for player in range(4):
        views = xy.view_for(state, player), xy.view_for(turned, (player + 1) % 4)
        assert len({*map(encoding.observation, views)}) == 1


def test_a_trained_model_keeps_getting_the_same_bits():
    state = steady(xy.new_game(4, seed=1), lambda state: state.round_number == 2)
    bits = encoding.observation(xy.view_for(act(state, "play 2", "peek 1 3"), state.to_act))
    assert (len(bits), hashlib.sha256(bits).hexdigest()[:16]) == (1625, "76b2489aa80bbcaa")


def test_a_later_color_phase_or_action_moves_no_bit(monkeypatch):
    view = xy.view_for(game(4, until=lambda state: state.ply == 40), 0)
    for kind in (xy.Color, xy.Phase):
        grown = StrEnum(kind.__name__, ["LATER", *reversed(kind.__members__)])
        monkeypatch.setattr(xy, kind.__name__, grown)
    monkeypatch.setattr(rulebook, "ACTIONS", (xy.Play(15), *rulebook.ACTIONS))
    monkeypatch.setattr(xy, "adapters", xy.adapters)  # The import below replaces it.
    for name in ("", "._bits", ".encoding"):
        monkeypatch.delitem(sys.modules, f"xylotar.adapters{name}")
    later = importlib.import_module("xylotar.adapters.encoding")
    assert later is not encoding
    assert later.observation(view) == encoding.observation(view)
    assert [*map(later.index_to_action, range(later.ACTION_COUNT))] == [*_bits.ACTIONS]


def test_the_pinned_lists_hold_all_that_a_game_has_today():
    assert " ".join(_bits.COLORS) == "red orange yellow green teal blue purple pink"
    assert " ".join(_bits.PHASES) == "play may_bid choose_bid over"
    assert ({*_bits.COLORS}, {*_bits.PHASES}) == ({*xy.Color}, {*xy.Phase})
    assert {*_bits.VALUES} == {card.value for card in xy.Rules(4).deck}
    assert _bits.ACTIONS == rulebook.ACTIONS  # `legal_indices` rises only if the order is alike.


def test_bad_arguments():
    for index in (-1, 136):
        with pytest.raises(ValueError, match="from 0 to 135"):
            encoding.index_to_action(index)
    with pytest.raises(ValueError, match="never legal"):
        encoding.action_to_index(xy.Peek(3, 2))
    with pytest.raises(TypeError, match="view_for"):
        encoding.observation(xy.new_game(4))
