import random
import re
import subprocess
import sys
import threading
import traceback
from collections import defaultdict
from concurrent.futures import Future, ProcessPoolExecutor, ThreadPoolExecutor
from functools import partial
from multiprocessing import get_context

import pytest

import xylotar as xy
from tests.games import ROOT, rules_for
from xylotar import saves
from xylotar.bots import BotError, LevelBot, SearchBot, arena, heuristic_bot, random_bot

SHORT = xy.Rules(3, rounds=1, max_extra_rounds=0)
MIXED = [SearchBot(simulations=8), heuristic_bot, random_bot]


def unlucky(view, rng):
    return 1 / 0 if rng.random() < 0.05 else random_bot(view, rng)


def stubborn(view, rng):
    return xy.Pass()


def unrepeatable(view, rng):
    return random_bot(view, random.Random())


def check_executor(executor):
    serial = arena(MIXED, games=12, seed=5, rules=SHORT)
    assert arena(MIXED, games=12, seed=5, rules=SHORT, executor=executor) == serial
    assert arena(MIXED, games=12, seed=6, rules=SHORT, executor=executor) != serial
    with pytest.raises(BotError, match=r"bot 1 \(stubborn\).*not a legal action") as failure:
        arena([random_bot, stubborn, random_bot], games=12, seed=5, executor=executor)
    assert saves.loads(failure.value.save).ply == failure.value.details["ply"]


@pytest.mark.slow
def test_threads_and_processes_give_the_serial_standings():
    with ThreadPoolExecutor(2) as threads, ProcessPoolExecutor(2, get_context("spawn")) as pool:
        check_executor(threads)
        check_executor(pool)


@pytest.mark.peer
def test_a_dask_cluster_gives_the_serial_standings():
    from distributed import Client

    with Client(n_workers=2, host="127.0.0.1", dashboard_address=None) as client:
        check_executor(client.get_executor())


@pytest.mark.peer
def test_dask_never_answers_one_run_with_the_results_of_another():
    from distributed import Client

    with Client(processes=False, n_workers=1, protocol="inproc", dashboard_address=None) as client:
        # Dask remembers a result while its future lives, so this makes the worst case certain.
        held, submit = [], client.submit
        client.submit = lambda *args, **options: held.append(submit(*args, **options)) or held[-1]
        play = partial(arena, [unrepeatable] * 3, games=12, seed=0, executor=client.get_executor())
        assert play() != play()
        assert len({future.key for future in held}) == 8


class Stalled:
    """An executor that finishes its first deals and no others, and then meets a Ctrl-C."""

    def __init__(self, finished, interrupt_at=None):
        self.futures, self.finished, self.interrupt_at = [], finished, interrupt_at

    def submit(self, function, *args):
        if len(self.futures) == self.interrupt_at:
            raise KeyboardInterrupt
        self.futures.append(future := Future())
        if len(self.futures) <= self.finished:
            future.set_result(function(*args))
        else:
            future.result = interrupt
        return future


def interrupt(*_):
    raise KeyboardInterrupt


@pytest.mark.parametrize(
    ("executor", "progress", "submitted"),
    [((3,), None, 3 + 256), ((3, 100), None, 100), ((3,), interrupt, 256)],
    ids=["waiting", "submitting", "reporting"],
)
def test_few_deals_are_in_flight_and_ctrl_c_cancels_them_all(executor, progress, submitted):
    executor = Stalled(*executor)
    with pytest.raises(KeyboardInterrupt):
        arena([random_bot] * 3, games=150_000, seed=0, executor=executor, progress=progress)
    assert len(executor.futures) == submitted
    assert all(future.cancelled() for future in executor.futures[3:])


def test_deals_past_the_limit_are_each_played_once(monkeypatch):
    monkeypatch.setattr("xylotar.bots._arena.tournament.MOST_IN_FLIGHT", 2)
    play, executor = partial(arena, [random_bot] * 3, games=15, seed=0, rules=SHORT), Stalled(5)
    assert (play(executor=executor), len(executor.futures)) == (play(), 5)


def test_a_thread_leaves_its_deal_once_the_arena_has_stopped():
    decisions, begun, stopped = [], threading.Event(), threading.Event()

    def slow(view, rng):
        decisions.append(view.ply)
        begun.set()
        stopped.wait(10)
        return random_bot(view, rng)

    class Interrupted(ThreadPoolExecutor):
        def submit(self, *args):
            future = super().submit(*args)
            future.result = lambda: interrupt(begun.wait(10))
            return future

    with Interrupted(1) as threads:
        with pytest.raises(KeyboardInterrupt):
            arena([slow] * 3, games=30, seed=0, executor=threads)
        stopped.set()
    assert decisions == [0]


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
     (MIXED, {"seed": ""}, "seed must be .* not empty"),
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

    quick = SearchBot(simulations=1)
    entrants = [Mine(), partial(random_bot), quick, LevelBot(2)]
    table = arena(entrants, games=1, seed=0, rules=xy.Rules(4, rounds=1, max_extra_rounds=0))
    names = ["Mine", "random_bot", repr(quick), "LevelBot(level=2)"]
    assert [bot.name for bot in table.bots] == names


@pytest.mark.slow
def test_the_example_prints_the_arenas_standings():
    command = "-m examples.tournament heuristic random random --games 6 --seed 1"
    shown = subprocess.check_output([sys.executable, *command.split()], cwd=ROOT, text=True)
    expected = arena([heuristic_bot, random_bot, random_bot], games=6, seed=1)
    assert f"{expected.bots[0].points_per_round:.2f}" in shown
