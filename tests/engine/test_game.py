"""States as values, the guards for servers, and the way back."""

import copy
import pickle
import random
from concurrent.futures import ProcessPoolExecutor
from itertools import accumulate
from multiprocessing import get_context

import attrs
import pytest

import xylotar as xy
from tests.games import act, choosing, game, play, rules_for, steady


def test_a_ghost_is_played_by_its_controller():
    state = act(xy.new_game(rules_for(2)), "play 1", "pass")
    action = xy.legal_actions(state)[0]
    assert xy.apply_as(state, action, player=0, ply=2) == xy.apply(state, action)
    with pytest.raises(xy.IllegalActionError, match="player 0's turn"):
        xy.apply_as(state, action, player=2, ply=2)


def test_replay_and_rewind_give_back_every_state(players):
    end = game(players, seed=3)
    states = list(accumulate(end.history, xy.apply, initial=xy.new_game(end.rules, seed=3)))
    assert list(xy.replay(end)) == states
    for state in states:
        again = xy.rewind(end, state.ply)
        assert (again, hash(again), again.deal) == (state, hash(state), state.deal)
        assert xy.view_for(again, 0) == xy.view_for(state, 0)
    for ply in (-1, end.ply + 1):
        with pytest.raises(ValueError, match=f"from 0 to {end.ply}"):
            xy.rewind(end, ply)


def test_equality_does_not_depend_on_where_a_deal_came_from():
    seeded = xy.new_game(4, seed=1)
    first, second, *_ = [result.deal for result in steady(seeded).results]
    supplied = xy.new_game(4, seed=1, deals=[first, second])
    assert (supplied, hash(supplied)) == (seeded, hash(seeded))
    assert xy.new_game(4, seed=1, deals=[first, first]) != seeded
    assert xy.new_game(4, seed=2, deals=[first]) != seeded
    assert xy.new_game(4, seed=1, leader=1) != seeded
    assert xy.new_game(xy.Rules(4, rounds=2), seed=1) != seeded
    assert act(seeded, "play 1") != act(seeded, "play 2")
    assert xy.view_for(seeded, 0) not in (xy.view_for(seeded, 1), seeded)


def values():
    state = game(4, until=lambda state: state.round_number == 2 and choosing(state))
    events = {type(event): event for event in xy.events_for(game(3), 0)}
    parts = [state.rules, state.results[0], state.last_trick, state.deal[0][0], *state.history[-2:]]
    return [state, xy.view_for(state, state.to_act), *parts, *events.values()]


def test_values_are_frozen_and_hash_copy_and_pickle():
    for value in values():
        for same in (copy.copy(value), copy.deepcopy(value), pickle.loads(pickle.dumps(value))):
            assert (same, hash(same)) == (value, hash(value))
        assert not hasattr(value, "__dict__")
        with pytest.raises(attrs.exceptions.FrozenInstanceError):
            value.ply = 0


def test_a_result_is_built_by_keyword_alone():
    result = game(3).results[0]
    fields = attrs.asdict(result, recurse=False)
    assert xy.RoundResult(**fields) == result
    with pytest.raises(TypeError, match="positional"):
        xy.RoundResult(*fields.values())


@pytest.mark.slow
def test_values_and_errors_cross_a_process_pool():
    state = xy.new_game(4)
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        assert pool.submit(list, values()).result() == values()
        for call, code in [
            ((xy.apply, state, xy.Play(0)), "cannot_lead_highest"),
            ((xy.new_game, 9), "bad_players"),
            ((xy.Card.parse, "joker"), "bad_card"),
        ]:
            assert pool.submit(*call).exception().code == code
        error = pool.submit(xy.apply, state, xy.Play(0)).exception()
    assert error.details == {"slot": 0, "allowed": list(range(1, 15))}


@pytest.mark.slow
def test_a_thousand_rounds_need_no_recursion():
    state = play(xy.new_game(xy.Rules(3, rounds=1000), seed=0), random.Random(0))
    for value in (state, xy.view_for(state, 0)):
        same = pickle.loads(pickle.dumps(value))
        assert (same, hash(same), repr(same)) == (copy.deepcopy(value), hash(value), repr(value))
    assert len(state.results) >= 1000
    assert xy.rewind(state, 5).history == state.history[:5]


def test_an_argument_out_of_range_is_a_refusal_that_a_server_can_send():
    with pytest.raises(xy.XylotarError) as refused:
        xy.events_for(xy.new_game(4), 0, since=2)
    error = pickle.loads(pickle.dumps(refused.value))
    assert isinstance(error, ValueError)
    assert (error.code, error.details) == ("bad_argument", {"place": "since", "most": 1})


@pytest.mark.parametrize(
    ("actions", "slots", "expected"),
    [
        ((), (), None),
        ((), (0,), xy.Play(0)),
        ((), (1, 99), xy.Play(99)),
        (("play 2",), (), None),
        (("play 2",), (3,), None),
        (("play 2",), (7, 3, 1), xy.Peek(1, 3)),
        (("play 2",), (4, 4), xy.Peek(4, 4)),
        (("play 2", "peek 1 3"), (1, 5), xy.Bid(5)),
    ],
)
def test_picked_slots_mean_an_action_by_the_phase_whether_or_not_it_is_legal(
    actions, slots, expected
):
    state = act(xy.new_game(4), *actions)
    assert xy.action_for(state, *slots) == xy.action_for(xy.view_for(state, 1), *slots) == expected


def test_an_actions_slots_pick_that_action_and_the_tricks_left_count_down(players):
    end = game(players, rounds=1, max_extra_rounds=0)
    for state, action in zip(xy.replay(end), end.history, strict=False):
        assert (xy.action_for(state, *action.slots) or xy.Pass()) == action
        assert state.tricks_left == end.rules.tricks_per_round - len(state.tricks) > 0
    assert (end.tricks_left, xy.action_for(end, 1)) == (0, None)
