import random
import re
import subprocess
import sys
import traceback
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from functools import partial
from multiprocessing import get_context

import pytest

import xylotar as xy
from tests.games import ROOT, rules_for
from xylotar import saves
from xylotar.bots import BotError, SearchBot, arena, heuristic_bot, random_bot
from xylotar.bots._standings import Tally, standings

SHORT = xy.Rules(3, rounds=1, max_extra_rounds=0)
MIXED = [SearchBot(simulations=8), heuristic_bot, random_bot]


def unlucky(view, rng):
    return 1 / 0 if rng.random() < 0.05 else random_bot(view, rng)


def stubborn(view, rng):
    return xy.Pass()


def check_executor(executor):
    serial = arena(MIXED, games=12, seed=5, rules=SHORT)
    assert arena(MIXED, games=12, seed=5, rules=SHORT, executor=executor) == serial
    assert arena(MIXED, games=12, seed=6, rules=SHORT, executor=executor) != serial
    with pytest.raises(BotError, match=r"bot 1 \(stubborn\).*not a legal action") as failure:
        arena([random_bot, stubborn, random_bot], games=12, seed=5, executor=executor)
    assert saves.loads(failure.value.save).ply == failure.value.details["ply"]


def test_threads_and_processes_give_the_serial_standings():
    with ThreadPoolExecutor(2) as threads, ProcessPoolExecutor(2, get_context("spawn")) as pool:
        check_executor(threads)
        check_executor(pool)


@pytest.mark.peer
def test_a_dask_cluster_gives_the_serial_standings():
    from distributed import Client

    with Client(n_workers=2, host="127.0.0.1", dashboard_address=None) as client:
        check_executor(client.get_executor())


def test_each_bot_plays_each_deal_from_each_seat(players):
    seats, told = defaultdict(set), []

    def entrant(number):
        def bot(view, rng):
            backs = tuple(slot.color for row in view.rows for slot in row)
            seats[backs].add((number, view.player))
            return random_bot(view, rng)

        return bot

    table = arena(
        {f"bot {number}": entrant(number) for number in range(players)},
        games=players + 1,
        seed=0,
        rules=rules_for(players, rounds=1, max_extra_rounds=0),
        progress=lambda *counts: told.append(counts),
    )
    assert [len(pairs) for pairs in seats.values()] == [players**2] * 2
    assert told == [(players, 2 * players), (table.games, table.games)]
    assert sum(bot.win_rate.mean for bot in table.bots) == pytest.approx(1)
    assert str(table).splitlines()[2].startswith("bot 1 ")


def test_pairing_cancels_the_luck_of_the_cards():
    table = arena([heuristic_bot] * 3, games=9, seed=0, rules=SHORT)
    assert len({(bot.points_per_round, bot.hit_rate) for bot in table.bots}) == 1
    assert [bot.win_rate.mean for bot in table.bots] == pytest.approx([1 / 3] * 3)


def test_intervals_cover_the_truth_when_a_deals_games_go_together():
    rng, covered = random.Random(0), [0, 0]
    for _ in range(1000):
        lucks = [rng.random() < 0.3 for _ in range(25)]  # All four games of a deal end alike.
        deals = [[Tally(4, 4 * luck, 12, 12 * rng.randint(3, 9), 0)] for luck in lucks]
        (bot,) = standings(["bot"], deals).bots
        covered[0] += bot.win_rate.low <= 0.3 <= bot.win_rate.high
        covered[1] += bot.points_per_round.low <= 6 <= bot.points_per_round.high
    assert all(930 < count < 985 for count in covered)


def test_a_bot_that_raises_is_named_with_a_way_to_see_it_again():
    with pytest.raises(BotError, match=r"bot 2 \(unlucky\).*ZeroDivisionError") as failure:
        arena([random_bot, random_bot, unlucky], games=30, seed=0)
    assert traceback.format_exception_only(failure.value)[0].startswith("xylotar.bots.BotError: ")
    state = saves.loads(failure.value.save)
    with pytest.raises(ZeroDivisionError):
        unlucky(xy.view_for(state, state.to_act), random.Random(failure.value.rng_seed))


@pytest.mark.parametrize(
    ("entrants", "options", "words"),
    [(MIXED, {"games": 0}, "games must be 1"), (MIXED, {"rules": 4}, "give 4 bots"),
     (MIXED[:2], {}, "house"), ([*MIXED, "bot"], {}, r"bots\[3\] must be"),
     (MIXED, {"seed": None}, "seed must be"), (MIXED, {"progress": True}, "progress must be"),
     (MIXED, {"executor": ProcessPoolExecutor}, "executor must be")],
)  # fmt: skip
def test_a_bad_tournament_says_why(entrants, options, words):
    with pytest.raises((TypeError, ValueError), match=words):
        arena(entrants, **{"games": 3, "seed": 0} | options)


def test_a_bots_generator_does_not_carry_the_arenas_seed():
    with pytest.raises(BotError) as failure:
        arena([stubborn] * 3, games=3, seed="secret")
    assert re.fullmatch("[0-9a-f]{64}", failure.value.rng_seed)


def test_default_names_are_the_same_in_every_run():
    class Mine:
        __call__ = staticmethod(random_bot)

    table = arena([Mine(), partial(random_bot), MIXED[0]], games=1, seed=0, rules=SHORT)
    assert [bot.name for bot in table.bots] == ["Mine", "random_bot", repr(MIXED[0])]


def test_the_example_prints_the_arenas_standings():
    command = "-m examples.tournament heuristic random random --games 6 --seed 1"
    shown = subprocess.check_output([sys.executable, *command.split()], cwd=ROOT, text=True)
    expected = arena([heuristic_bot, random_bot, random_bot], games=6, seed=1)
    assert f"{expected.bots[0].points_per_round:.2f}" in shown
