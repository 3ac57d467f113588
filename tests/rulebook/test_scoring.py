"""Whole games that reach each ending. The figures in a row are enough to check it by eye."""

import pytest

import xylotar as xy
from tests.games import steady
from xylotar import Verdict, render
from xylotar._rulebook.scoring import judge, win_share


def finish(seed, leader=0, **options):
    return steady(xy.new_game(xy.Rules(4, **options), seed=seed, leader=leader))


@pytest.mark.parametrize(
    ("seed", "tricks", "bids", "totals", "verdict", "contenders", "winners", "words"),
    [
        (4, (5, 7, 0, 2), (1, 2, 3, 1), (5, 7, 0, 2), "highest", (1,), (1,), "highest total, 7"),
        (23, (3, 0, 7, 4), (6, 0, 2, 2), (3, 5, 7, 4), "highest", (2,), (2,), "highest total, 7"),
        (
            0,
            (1, 7, 2, 4),
            (6, 1, 2, 0),
            (1, 7, 7, 4),
            "only_hit",
            (1, 2),
            (2,),
            "only Player 2 hit",
        ),
        # Player 2 hit with fewer tricks, but is not tied for the highest total.
        (408, (3, 3, 0, 8), (3, 2, 0, 0), (8, 3, 5, 8), "only_hit", (0, 3), (0,), "tie on 8"),
        (
            43,
            (4, 4, 2, 4),
            (5, 5, 1, 1),
            (4, 4, 2, 4),
            "shared",
            (0, 1, 3),
            (0, 1, 3),
            "None of the tied",
        ),
        (1000, (2, 3, 2, 7), (2, 1, 2, 9), (7, 3, 7, 7), "shared", (0, 2, 3), (0, 2), "fewest"),
    ],
)
def test_the_last_possible_round(seed, tricks, bids, totals, verdict, contenders, winners, words):
    state = finish(seed, rounds=1, max_extra_rounds=0)
    (result,) = state.results
    assert (result.tricks_won, tuple(bid.value for bid in result.bids)) == (tricks, bids)
    assert (state.scores, result.verdict, result.contenders) == (totals, verdict, contenders)
    assert state.winners == result.winners == winners
    assert words in render.explain_verdict(result, state.rules)


@pytest.mark.parametrize(
    ("seed", "tricks", "totals", "winner"),
    [(270, (3, 2, 5, 4), (13, 6, 13, 11), 0), (401, (3, 5, 5, 1), (3, 9, 13, 13), 3)],
)
def test_of_tied_players_who_hit_the_fewest_tricks_wins(seed, tricks, totals, winner):
    first, last = finish(seed, rounds=2).results
    assert (first.verdict, first.contenders, first.winners) == (Verdict.MORE_ROUNDS, (), ())
    assert (last.tricks_won, last.totals) == (tricks, totals)
    assert all(last.hit[player] for player in last.contenders)
    assert (last.verdict, last.winners) == (Verdict.FEWEST_TRICKS, (winner,))


@pytest.mark.parametrize(
    ("seed", "totals", "winner"),
    [
        pytest.param(5, [(4, 4, 3, 3), (7, 5, 9, 7)], 2, id="no hit, and an outsider wins"),
        pytest.param(516, [(3, 8, 8, 5), (7, 10, 11, 10)], 2, id="the fewest is shared"),
        pytest.param(21, [(7, 0, 7, 5), (8, 7, 9, 9), (14, 11, 15, 12)], 2, id="tied twice"),
    ],
)
def test_while_the_tie_stands_everyone_plays_on(seed, totals, winner):
    state = finish(seed, rounds=1)
    assert [result.totals for result in state.results] == totals
    assert {(r.verdict, r.winners) for r in state.results[:-1]} == {(Verdict.TIED, ())}
    assert state.winners == (winner,)
    assert "another round" in render.explain_verdict(state.results[0], state.rules)


@pytest.mark.parametrize("tricks_of_the_miss", [0, 2])
def test_a_tied_player_who_missed_has_no_part_in_the_fewest_tricks(tricks_of_the_miss):
    ending = judge(xy.Rules(3), 3, (20, 20, 20), (False, True, True), (tricks_of_the_miss, 5, 2))
    assert ending == (Verdict.FEWEST_TRICKS, (0, 1, 2), (2,))


@pytest.mark.parametrize(
    ("winners", "shares"), [((), [0, 0, 0]), ((1,), [0, 1, 0]), ((0, 2), [0.5, 0, 0.5])]
)
def test_the_winners_split_one_win_evenly(winners, shares):
    assert [win_share(winners, player) for player in range(3)] == shares


def test_the_cap_counts_extra_rounds_alone():
    state = finish(21, rounds=1, max_extra_rounds=1)
    assert [result.verdict for result in state.results] == [Verdict.TIED, Verdict.SHARED]
    assert (state.scores, state.winners) == ((8, 7, 9, 9), (2, 3))


@pytest.mark.parametrize(
    ("seed", "leader", "totals", "following"),
    [(8, 0, (5, 11, 5, 3), 3), (5, 0, (4, 4, 3, 3), 2), (32, 0, (1, 4, 8, 1), 3),
     (20, 1, (2, 2, 8, 7), 0), (1, 3, (9, 4, 3, 3), 2)],
)  # fmt: skip
def test_the_lowest_total_leads_and_the_last_leader_comes_last(seed, leader, totals, following):
    first, second, *_ = finish(seed, leader).results
    assert (first.leader, first.totals, second.leader) == (leader, totals, following)


def test_a_game_has_three_rounds_and_then_takes_no_action():
    state = finish(1)
    assert (state.round_number, len(state.results), state.phase) == (3, 3, xy.Phase.OVER)
    assert (state.to_act, state.seat_to_act, xy.legal_actions(state)) == (None, None, ())
    assert xy.why_illegal(state, xy.Play(99)).code == "game_over"
