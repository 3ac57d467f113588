import hashlib
import math
import os
import random
import subprocess
import sys
from collections import Counter
from itertools import pairwise
from traceback import TracebackException

import pytest

import xylotar as xy
from tests.games import ROOT, rules_for, steady
from tests.worked_deal import DEAL
from xylotar import bots


def test_seed_1_deals_these_cards_for_ever():
    assert xy.new_game(4, seed=1).deal == xy.new_game(4, seed="1").deal == DEAL


@pytest.mark.parametrize(
    ("size", "seed", "digest"),
    [
        (2, 0, "09b807bb398453f0"),
        (3, 0, "0668acddcebe0000"),
        (3, "müller", "03dd1ab26786bfbe"),
        (4, 7, "482c17c1a041f14f"),
        (4, "müller", "c204fed54382eae5"),
        (5, 7, "5c78165b474dac89"),
    ],
)
def test_seeds_keep_dealing_the_same_two_rounds(size, seed, digest):
    state = steady(xy.new_game(rules_for(size, rounds=2, max_extra_rounds=0), seed=seed))
    deals = [[[str(card) for card in row] for row in result.deal] for result in state.results]
    assert hashlib.sha256(str(deals).encode()).hexdigest()[:16] == digest


def chi_square_is_plausible(counts, cells):
    """Within five standard deviations of what equal chances give."""
    expected = counts.total() / cells
    statistic = sum(count**2 for count in counts.values()) / expected - counts.total()
    return abs(statistic - (cells - 1)) < 5 * math.sqrt(2 * (cells - 1))


@pytest.mark.slow
@pytest.mark.parametrize("size", [3, 4, 5])
def test_the_shuffle_is_fair_and_equal_values_lie_in_any_order(size):
    places, ties = Counter(), Counter()
    for seed in range(3000):
        for seat, row in enumerate(xy.new_game(size, seed=seed).deal):
            places.update((card, seat) for card in row)
            ties.update((a.color, b.color) for a, b in pairwise(row) if a.value == b.value)
    assert chi_square_is_plausible(places, len(xy.Rules(size).deck) * size)
    assert all(abs(n - ties[b, a]) < 5 * math.sqrt(n + ties[b, a]) for (a, b), n in ties.items())


def test_no_seed_gives_128_fresh_bits():
    seeds = {xy.new_game(4).seed for _ in range(20)}
    assert len(seeds) == 20
    assert max(int(seed, 16) for seed in seeds).bit_length() == 128


def test_supplied_deals_come_first_and_the_seed_deals_the_rest():
    plain = steady(xy.new_game(4, seed=5)).results
    given = steady(xy.new_game(4, seed=5, deals=[DEAL, DEAL[::-1]])).results
    assert [result.deal for result in given[:3]] == [DEAL, DEAL[::-1], plain[2].deal]


def test_a_traceback_that_prints_its_variables_shows_no_seed_and_no_card():
    state = xy.new_game(4, seed="hush")
    with pytest.raises(xy.IllegalActionError) as refused:
        xy.apply(state, xy.Play(0))
    report = "".join(TracebackException.from_exception(refused.value, capture_locals=True).format())
    variables = [line for line in report.splitlines() if " = " in line]
    assert any("<State" in line for line in variables)
    assert not any("hush" in line or "Card(" in line for line in variables)


def test_a_seed_of_the_greatest_length_is_kept_whole():
    assert xy.new_game(4, seed="x" * 1000).seed == "x" * 1000


@pytest.mark.parametrize(
    ("deal", "place", "words"),
    [
        (DEAL[:3], "deals[1]", "has 3 rows"),
        ([*DEAL, DEAL[0]], "deals[1]", "has 5 rows"),
        ([*DEAL[:3], DEAL[3][1:]], "deals[1][3]", "has 14 cards"),
        ([*DEAL[:3], DEAL[3] + DEAL[0][-1:]], "deals[1][3]", "has 16 cards"),
        ([*DEAL[:3], DEAL[3][:-1] + DEAL[1][-1:]], "deals[1][3][14]", "repeats a card"),
    ],
)
def test_a_bad_deal_is_refused_at_the_place_of_its_fault(deal, place, words):
    with pytest.raises(xy.SetupError, match=words) as refused:
        xy.new_game(4, deals=[DEAL, deal])
    assert (refused.value.code, refused.value.details) == ("bad_deal", {"place": place})


def test_a_supplied_deal_is_copied():
    deal = [list(row) for row in DEAL]
    state = xy.new_game(4, deals=[deal])
    deal[0].clear()
    assert state.deal == DEAL


def test_the_global_generator_is_neither_read_nor_changed():
    def played(global_seed):
        random.seed(global_seed)
        before = random.getstate()
        xy.new_game(4)
        state = bots.play_out(xy.new_game(4, seed=1), [bots.random_bot] * 4, random.Random(1))
        assert random.getstate() == before
        return state

    assert played(1) == played(2)


@pytest.mark.slow
def test_a_game_does_not_depend_on_the_hash_seed():
    code = "from tests.games import *; from xylotar import saves; print(saves.dumps(game(5)))"
    outputs = {
        subprocess.check_output(
            [sys.executable, "-c", code], cwd=ROOT, env={**os.environ, "PYTHONHASHSEED": seed}
        )
        for seed in ("1", "2")
    }
    assert len(outputs) == 1


def test_an_empty_seed_is_no_seed():
    assert len({xy.new_game(4, seed="").deal for _ in range(3)}) == 3
