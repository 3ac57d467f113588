"""The batch states the rules a second time, so these tests hold it to the core."""

import copy
import itertools
import pickle
import random
import sys
import tracemalloc
from contextlib import suppress
from types import SimpleNamespace

import attrs
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import xylotar as xy
from tests.games import rules_for
from xylotar.adapters import encoding

with suppress(ModuleNotFoundError):  # A run without NumPy collects these tests, and selects none.
    import numpy as np

    from xylotar.adapters import batch

pytestmark = pytest.mark.peer

OPTIONS = {
    "rounds": st.integers(1, 3) | st.just(11),
    "max_extra_rounds": st.none() | st.integers(0, 2),
    "sorter_recall": st.booleans(),
    "bid_bonus": st.sampled_from([5, 0, 100]) | st.integers(0, 100),
    "lead_ban": st.booleans(),
}


def test_the_batch_is_tested_under_every_option_of_the_rules():
    """Teach the batch a new option, and draw it above."""
    assert {"players", "two_player", *OPTIONS} == set(attrs.fields_dict(xy.Rules))


def check(games, states):
    """Everything that the batch tells is what the core tells."""
    assert games.to_act.tolist() == [-1 if s.is_over else s.to_act for s in states]
    assert games.is_over.tolist() == [state.is_over for state in states]
    assert games.scores.tolist() == [list(state.scores) for state in states]
    assert [tuple(won.nonzero()[0]) for won in games.winners] == [s.winners for s in states]
    seen = zip(states, batch.legal_masks(games), batch.observations(games), strict=True)
    for state, mask, bits in seen:
        assert mask.tobytes() == encoding.legal_mask(state)
        expected = encoding.observation(xy.view_for(state, state.to_act))
        assert bits.tobytes() == (bytes(len(expected)) if state.is_over else expected)


def choose(state, rng, patience=0.85):
    """A random index, with bids early, late and by force. A finished game gets nonsense."""
    legal = encoding.legal_indices(state) or [-1, 0, 15, 999]
    waits = state.phase is xy.Phase.MAY_BID and rng.random() < patience
    return legal[0] if waits else rng.choice(legal)


def advance(games, states, rng, patience=0.85):
    indices = [choose(state, rng, patience) for state in states]
    return batch.apply(games, indices), [
        state if state.is_over else xy.apply(state, encoding.index_to_action(index))
        for state, index in zip(states, indices, strict=True)
    ]


def start(rules, seeds):
    return batch.new_games(rules, seeds), [xy.new_game(rules, seed=seed) for seed in seeds]


@settings(max_examples=settings().max_examples // 3)
@given(
    options=st.fixed_dictionaries(OPTIONS),
    seeds=st.lists(st.integers() | st.text(min_size=1, max_size=5), min_size=3, max_size=6),
    patience=st.sampled_from([0.85, 0, 1]),
)
def test_the_batch_is_the_core_at_every_ply(players, options, seeds, patience):
    rules, rng = rules_for(players, **options), random.Random(str(seeds))
    games, states = start(rules, seeds)
    for _ in range(400):
        check(games, states)
        games, states = advance(games, states, rng, patience)
        if rng.random() < 0.05:
            where = [rng.random() < (0.5 if state.is_over else 0.03) for state in states]
            fresh = {n: rng.getrandbits(64) for n, chosen in enumerate(where) if chosen}
            games = batch.restart(games, where, fresh.values())
            for n, seed in fresh.items():
                states[n] = xy.new_game(rules, seed=seed)


@pytest.mark.parametrize("cap", [None, 0, 1])
def test_extra_rounds_and_shared_wins_are_the_cores(players, cap):
    """With no bonus, ties are common. So many games also span two blocks of observations."""
    rules = rules_for(players, rounds=1, max_extra_rounds=cap, bid_bonus=0)
    games, states = start(rules, range(260 if cap == 1 else 60))
    rng = random.Random(0)
    while not games.is_over.all():
        games, states = advance(games, states, rng, patience=0)
        if rng.random() < 0.05:
            check(games, states)
    check(games, states)
    assert any(state.round_number > 1 for state in states) == (cap != 0)
    assert any(len(state.winners) > 1 for state in states) == (cap is not None)


def test_every_tie_break_and_next_leader_is_the_cores(players):
    """Random play seldom reaches the last tie-breaks, so these standings are made up."""
    from xylotar._rulebook.scoring import judge, next_leader
    from xylotar.adapters.batch import _scoring

    rng, verdicts = np.random.default_rng(0), set()
    totals, tricks, hit = rng.integers(0, [[[3]], [[3]], [[2]]], (3, 500, players))
    number, leader = rng.integers(1, 4, 500), rng.integers(0, players, 500, np.uint8)
    rules = rules_for(players, rounds=2, max_extra_rounds=1)
    best = _scoring._tie_break(totals, hit == 1, tricks)
    won = best & _scoring._is_over(rules, number, best)[:, None]
    for n, follower in enumerate(_scoring._next_leader(totals, leader)):
        verdict, _, winners = judge(rules, number[n], totals[n], hit[n], tricks[n])
        assert tuple(won[n].nonzero()[0]) == winners
        assert follower == next_leader(tuple(totals[n]), int(leader[n]))
        verdicts.add(verdict)
    assert verdicts == set(xy.Verdict)


def test_an_illegal_index_raises_the_cores_error_with_the_game(players):
    rng, codes = random.Random(0), set()
    games, states = start(rules_for(players, rounds=1), range(3))
    while not games.is_over[1]:
        for index in {*rng.sample(range(136), 8), *rng.sample(range(15), 4), 0, 15}:
            if expected := xy.why_illegal(states[1], encoding.index_to_action(index)):
                with pytest.raises(xy.IllegalActionError) as refusal:
                    batch.apply(games, [choose(states[0], rng), index, 120 - index % 100])
                error = refusal.value
                assert (error.code, str(error)) == (expected.code, str(expected))
                assert error.details == expected.details | {"game": 1}
                codes.add(error.code)
        games, states = advance(games, states, rng)
    assert codes >= {"card_gone", "cannot_lead_highest", "must_follow", "not_adjacent"}


def test_no_function_and_no_array_given_out_changes_the_games():
    rng = random.Random(0)
    games, states = start(xy.Rules(3, rounds=2), range(4))
    while not games.is_over.all():
        kept = pickle.loads(pickle.dumps(games))
        after, states = advance(games, states, rng)
        batch.restart(games, [True, False, True, False], ["a", "b"])
        given_out = [games.to_act, games.is_over, games.scores, games.winners]
        for array in (*given_out, batch.legal_masks(games), batch.observations(games)):
            array.fill(1)
        assert games == kept == copy.deepcopy(games) != after
        assert hash(games) == hash(kept)
        games = after
    assert batch.restart(games, games.is_over, range(4)) == batch.new_games(
        states[0].rules, range(4)
    )


def test_no_int64_is_used_as_an_index_since_32_bit_numpy_refuses_it(monkeypatch):
    """With floats in place of every `int64`, any NumPy refuses one as an index."""
    narrow = SimpleNamespace(**vars(np) | {"int64": np.float64})
    for name, module in sys.modules.copy().items():
        if name.startswith("xylotar.adapters.batch._"):
            monkeypatch.setattr(module, "np", narrow)
    games = batch.new_games(xy.Rules(3, rounds=2, bid_bonus=99, sorter_recall=True), range(3))
    while not games.is_over.all():
        assert batch.observations(games).any()
        games = batch.apply(games, batch.legal_masks(games).argmax(axis=1))
    assert games.winners.sum() == 3


def test_the_repr_tells_no_secret():
    assert repr(batch.new_games(4, ["secret"])) == "<Games count=1 players=4 over=0>"


def test_shapes_and_types_hold_for_any_number_of_games(players):
    rules = rules_for(players)
    for count in (0, 1, 3):
        games = batch.new_games(rules, np.arange(count))
        games = batch.apply(games, np.ones(count, np.uint64))
        arrays = [batch.legal_masks(games), batch.observations(games), games.scores, games.winners]
        assert [(array.shape, array.dtype) for array in arrays] == [
            ((count, 136), bool),
            ((count, encoding.observation_size(rules)), "int8"),
            ((count, players), "int64"),
            ((count, players), bool),
        ]


def test_a_game_takes_under_a_kilobyte(players):
    batch.new_games(rules_for(players), [0])
    tracemalloc.start()
    games = batch.new_games(rules_for(players), [None] * 1000)
    size, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert size / len(games) < 1000


def test_bad_arguments_say_why():
    games = batch.new_games(4, range(2))
    for call, error, words in (
        (lambda: batch.new_games(4, 2000), TypeError, r"range\(2000\)"),
        (lambda: batch.new_games(4, np.array(2000)), TypeError, r"range\(2000\)"),
        (lambda: batch.new_games(4, "seed"), TypeError, "a seed for each game"),
        (lambda: batch.new_games(4, [1.5]), TypeError, "seed must be"),
        (lambda: batch.new_games(2, [1]), xy.SetupError, "house"),
        (lambda: batch.legal_masks(xy.new_game(4)), TypeError, "must be the Games"),
        (lambda: batch.apply(games, [1.0, 1.0]), TypeError, "integers, not float64"),
        (lambda: batch.apply(games, [True, True]), TypeError, "integers, not bool"),
        (lambda: batch.apply(games, [xy.Play(1)] * 2), TypeError, "integers, not object"),
        (lambda: batch.apply(games, 1), ValueError, r"shape \(2,\)"),
        (lambda: batch.apply(games, [[1], [1]]), ValueError, r"not \(2, 1\)"),
        (
            lambda: batch.apply(games, [1, -1]),
            ValueError,
            r"indices\[1\] must be from 0 to 135, not -1",
        ),
        (lambda: batch.apply(games, [257, 1]), ValueError, r"indices\[0\] must be .* not 257"),
        (lambda: batch.apply(games, np.uint64([1, 2**63])), ValueError, f"not {2**63}"),
        (lambda: batch.restart(games, [0, 1], [5]), TypeError, "booleans"),
        (lambda: batch.restart(games, [False, True], [5, 6]), ValueError, "where: 1, not more"),
        (lambda: batch.restart(games, [True, True], [5]), ValueError, "where: 2, not 1"),
    ):
        with pytest.raises(error, match=words):
            call()


def test_restart_refuses_endless_seeds_at_the_first_that_is_too_many():
    seeds = itertools.count()
    with pytest.raises(ValueError, match="where: 1, not more"):
        batch.restart(batch.new_games(4, [1, 2]), [False, True], itertools.islice(seeds, 1000))
    assert next(seeds) == 2
