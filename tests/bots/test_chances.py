"""Each player's chance of winning."""

import os
import pickle
import random
import subprocess
import sys
from functools import cache, reduce
from itertools import islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import xylotar as xy
from tests.games import any_states, game, rules_for, steady, twin, viewers
from tests.tracking.following import backs, told
from xylotar import bots
from xylotar._engine.turn import step
from xylotar.bots import win_chances
from xylotar.bots._chances import playouts
from xylotar.bots._network.policy import scores_for
from xylotar.deduction import deduce
from xylotar.tracking import Tracker

PLAYERS = [2, 3, 4, 5]


def chances_at(state, viewer=None):
    return win_chances(xy.view_for(state, viewer))


def with_tricks_left(count, round_number=1):
    return lambda state: (state.round_number, state.tricks_left) == (round_number, count)


@cache
def tied(max_extra_rounds):
    """A finished game whose one regular round ended 5, 5 and 2, in a tie that stood."""
    options = {"rounds": 1, "bid_bonus": 0, "max_extra_rounds": max_extra_rounds}
    ends = (game(3, seed, **options) for seed in range(500))
    close = (end for end in ends if sorted(end.results[0].totals) == [2, 5, 5])
    return next(end for end in close if len(end.results[0].winners) != 1)


def around_the_ends_of_rounds(end):
    openings = [state.ply for state in xy.replay(end) if not state.tricks and not state.trick]
    plies = {ply + offset for ply in (*openings, end.ply) for offset in (-1, 0, 1)}
    return sorted(plies & set(range(end.ply + 1)))


def check_open(chances, players):
    assert type(chances) is tuple
    assert len(chances) == players
    assert sum(chances) == pytest.approx(1, abs=1e-12)
    assert all(0 < chance < 1 for chance in chances)


@pytest.mark.slow
@settings(max_examples=2 * settings.default.max_examples)
@given(any_states(), st.data())
def test_under_any_rules_twins_get_the_same_chances_which_add_up_to_1(state, data):
    viewer = data.draw(st.sampled_from(viewers(state)))
    chances = chances_at(state, viewer)
    if not state.is_over:
        check_open(chances, state.rules.players)
    assert chances_at(twin(state, viewer, random.Random(0)), viewer) == chances


@pytest.mark.parametrize("players", PLAYERS)
def test_twins_get_the_same_chances_while_the_round_is_played_out(players):
    states = (game(players, seed, with_tricks_left(5), rounds=1) for seed in range(100))
    pairs = ((state, twin(state, 0, random.Random(0))) for state in states)
    state, other = next((state, other) for state, other in pairs if state.deal != other.deal)
    assert chances_at(state, 0) == chances_at(other, 0)


@pytest.mark.parametrize("players", PLAYERS)
def test_only_a_finished_game_has_a_0_or_a_1(players):
    end = game(players, rounds=1, bid_bonus=100)
    for ply in range(end.ply - 6, end.ply):
        check_open(chances_at(xy.rewind(end, ply)), players)
    assert chances_at(end) == tuple(float(player in end.winners) for player in range(players))


def test_a_shared_win_counts_as_a_fraction():
    end = tied(max_extra_rounds=0)
    shares = tuple((player in end.winners) / len(end.winners) for player in range(3))
    assert chances_at(end) == shares
    assert chances_at(xy.rewind(end, end.ply - 1)) == pytest.approx(shares, abs=0.05)


def test_a_tie_between_others_gives_a_player_another_chance():
    end = tied(max_extra_rounds=None)
    last_card = next(state.ply for state in xy.replay(end) if state.round_number == 2) - 1
    (third,) = {0, 1, 2} - set(end.results[0].contenders)
    assert chances_at(xy.rewind(end, last_card))[third] > 0.01


def test_a_tie_break_is_foreseen():
    ends = (game(3, seed, rounds=1, bid_bonus=1) for seed in range(500))
    end = next(end for end in ends if end.results[0].verdict is xy.Verdict.ONLY_HIT)
    assert chances_at(xy.rewind(end, end.ply - 1))[end.winners[0]] > 0.9


@pytest.mark.parametrize("bonus", [0, 5, 100])
def test_a_lead_counts_for_less_the_more_rounds_are_left(bonus):
    leads = []
    for rounds in (3, 30, 1_000_000_000):
        state = game(2, 1, with_tricks_left(14, 3), rounds=rounds, bid_bonus=bonus)
        check_open(chances := chances_at(state), 2)
        leads.append(abs(chances[0] - 0.5))
    assert leads[0] > leads[1] > leads[2]
    assert leads[2] < 0.001


@pytest.mark.slow
def test_a_huge_lead_is_nearly_a_win():
    start = xy.new_game(xy.Rules(3, rounds=31, bid_bonus=100), seed=0)
    seated = [bots.heuristic_bot, bots.random_bot, bots.random_bot]
    end = bots.play_out(start, seated, random.Random(0))
    state = next(filter(with_tricks_left(12, 31), xy.replay(end)))
    assert state.scores[0] > max(state.scores[1:]) + 500
    check_open(chances := chances_at(state), 3)
    assert chances[0] > 0.99


def test_a_viewer_goes_by_what_they_alone_have_seen():
    state = game(4, until=with_tricks_left(12), sorter_recall=True)
    assert len({chances_at(state, viewer) for viewer in viewers(state)}) == 5


def network(view, rng):
    scores = scores_for(deduce(view))
    return max(scores, key=scores.__getitem__)


@pytest.mark.slow
@pytest.mark.parametrize("players", PLAYERS)
@pytest.mark.parametrize("recall", [False, True])
def test_each_seat_plays_a_deal_out_as_the_network_would_from_its_own_view(players, recall):
    for seed in range(4):
        state = game(players, seed, with_tricks_left(6), rounds=1, sorter_recall=recall)
        beliefs = deduce(xy.view_for(state, 0))
        for result, _ in playouts.endings(beliefs):
            start = xy.new_game(state.rules, deals=[result.deal])
            world = reduce(xy.apply, state.history, start)
            assert bots.play_out(world, [network] * players, random.Random(0)).results[0] == result


def test_nobody_within_two_tricks_of_the_lead_is_written_off_with_five_to_go():
    states = (game(3, seed, with_tricks_left(5), rounds=1) for seed in range(100))
    close = (state for state in states if max(state.tricks_won) - min(state.tricks_won) <= 2)
    assert min([min(chances_at(state)) for state in islice(close, 12)]) > 0.01


def test_the_global_generator_is_neither_read_nor_changed():
    state, answers = game(3, until=with_tricks_left(6), rounds=1), set()
    for seed in range(2):
        random.seed(seed)
        before = random.getstate()
        answers.add(chances_at(state))
        assert random.getstate() == before
    assert len(answers) == 1


@pytest.mark.slow
@pytest.mark.parametrize("hash_seed", ["1", "2"])
def test_another_process_gets_the_same_answer(hash_seed):
    end = game(4, rounds=1)
    plies = range(0, end.ply, 10)
    code = (
        "import pickle, sys, xylotar.bots; view = pickle.load(sys.stdin.buffer); "
        f"print([xylotar.bots.win_chances(view, ply=ply) for ply in {plies}])"
    )
    view, environment = xy.view_for(end, 1), os.environ | {"PYTHONHASHSEED": hash_seed}
    shown = subprocess.check_output(
        [sys.executable, "-c", code], input=pickle.dumps(view), env=environment
    )
    assert shown.decode().strip() == str([win_chances(view, ply=ply) for ply in plies])


@pytest.mark.parametrize("max_extra_rounds", [0, None])
def test_a_ply_at_the_end_of_a_round_means_the_next_opening(max_extra_rounds):
    end = tied(max_extra_rounds)
    for ply in around_the_ends_of_rounds(end):
        assert win_chances(xy.view_for(end, 0), ply=ply) == chances_at(xy.rewind(end, ply), 0)


@pytest.mark.slow
@pytest.mark.parametrize("players", PLAYERS)
@pytest.mark.parametrize("recall", [False, True])
def test_a_ply_gives_what_that_viewer_would_have_been_told_then(players, recall):
    now = game(players, 3, with_tricks_left(2, 3), sorter_recall=recall)
    plies = {*around_the_ends_of_rounds(now), *range(0, now.ply, 13)}
    for state in xy.replay(now):
        if state.ply in plies or state.phase is xy.Phase.CHOOSE_BID:
            viewer = state.to_act if state.ply % 3 else viewers(now)[state.ply % (players + 1)]
            assert win_chances(xy.view_for(now, viewer), ply=state.ply) == chances_at(state, viewer)


@pytest.mark.parametrize(("player", "recall"), [(None, False), (1, False), (1, True)])
def test_a_tracker_gets_the_chances_of_the_game_that_it_follows(player, recall):
    now = game(3, 0, with_tricks_left(8, 2), sorter_recall=recall)
    tracker = Tracker(now.rules, player)
    for state, action in zip(xy.replay(now), now.history, strict=False):
        if tracker.needs_deal:
            tracker = tracker.lay_out(backs(state, player))
        tracker = told(tracker, state, action)
    for ply in (7, *around_the_ends_of_rounds(now)):
        assert win_chances(tracker.view, ply=ply) == chances_at(xy.rewind(now, ply), player)


def test_a_ply_replays_no_round_but_its_own():
    end = steady(xy.new_game(rules_for(3, rounds=12), seed=0))
    opening = next(filter(with_tricks_left(12, 5), xy.replay(end)))
    closing = next(filter(with_tricks_left(12, 6), xy.replay(end))).ply - 1

    def rounds_stepped(view, ply):
        rounds = []

        def note(frame, event, _):
            if event == "call" and frame.f_code is step.__code__:
                rounds.append(frame.f_locals["table"].round.number)

        sys.setprofile(note)
        try:
            win_chances(view, ply=ply)
        finally:
            sys.setprofile(None)
        return rounds

    for ply in (opening.ply, opening.ply + 20, closing):
        then = rounds_stepped(xy.view_for(xy.rewind(end, ply), 0), None)
        assert rounds_stepped(xy.view_for(end, 0), ply) == [5] * (ply - opening.ply + len(then))


@pytest.mark.parametrize("ply", [-1, 1, 10**5000], ids=["negative", "next", "huge"])
def test_a_ply_that_the_game_has_not_reached_is_refused(ply):
    with pytest.raises(ValueError, match="ply must be from 0 to 0") as caught:
        win_chances(xy.view_for(xy.new_game(3), 0), ply=ply)
    assert caught.value.code == "bad_argument"


@pytest.mark.parametrize("ply", [False, 0.0, "0"])
def test_a_ply_must_be_an_integer(ply):
    with pytest.raises(TypeError, match="ply must be an integer"):
        win_chances(xy.view_for(xy.new_game(3), 0), ply=ply)


def test_a_state_is_refused():
    with pytest.raises(TypeError, match="must be a View"):
        win_chances(xy.new_game(3))
