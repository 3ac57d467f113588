"""This checkout beside an earlier commit: python -m tools.benchmarks.release COMMIT

Each side has a process of its own. They take short turns on one core, so that a busy moment slows
both alike. Where a process lies in memory sways its speed too, so several pairs are started.
"""

import argparse
import multiprocessing
import os
import random
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import contextmanager
from functools import cache, partial
from pathlib import Path
from statistics import median

import xylotar as xy
from xylotar import bots, saves

from . import work
from .timing import Work, cost, report

ROOT = Path(__file__).parents[2]
PAIRS = 7
SECONDS = 1  # for which a pair takes turns at each row
# Each row prepares its work, which should be the same in every turn, and brief.
ROWS: dict[str, Callable[[], Work]] = {
    "a decision, µs": lambda: partial(work.decisions, 5),
    "a view, µs": lambda: work.views(xy.new_game(4, seed=0)),
    "reading a view, µs": work.reading_views,
    "reading a save, µs": work.reading_saves,
    "a batch step of 300 games, µs a game": lambda: work.batch_decisions(300),
    "a one-round game of policy bots, µs": lambda: partial(work.policy_games, 4),
}
# A review takes seconds, so each pair has one turn, at a game of its own. Both review the same one.
REVIEWS = {
    "a review of hinted play, µs a decision": False,
    "a review of careless play, µs a decision": True,
}


@cache
def prepared(row: str) -> Work:
    ready = ROWS[row]()
    ready()  # The first turn fills caches.
    return ready


def take_turn(row: str) -> float:
    return cost(prepared(row))


def save_to_review(seed: int, careless: bool) -> str:
    return saves.dumps(work.advised_game(seed, careless=careless))


def time_review(save: str) -> float:
    bots.policy_bot(xy.view_for(xy.new_game(4), 0), random.Random())  # It reads the weights.
    return cost(partial(work.review, save))


def library() -> Path:
    return Path(xy.__file__)


def start(source: Path) -> Executor:
    """A process that imports the library from `source`."""
    sys.path.insert(0, str(source))  # A spawned process takes its path from this one.
    process = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"))
    assert process.submit(library).result().is_relative_to(source)
    del sys.path[0]
    return process


@contextmanager
def source_of(commit: str) -> Iterator[Path]:
    """A folder with the library as it was."""
    with tempfile.TemporaryDirectory() as folder:
        archive = Path(folder, "src.tar")
        if subprocess.run(["git", "archive", "-o", archive, commit, "src"], cwd=ROOT).returncode:
            sys.exit(f"git cannot give the source of {commit}")
        shutil.unpack_archive(archive, folder)
        yield Path(folder, "src")


def keep_to_one_core() -> None:
    if sys.platform == "linux":
        os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})


def compare(theirs: Path, only: str) -> None:
    wanted = [row for row in [*ROWS, *REVIEWS] if re.search(only, row)]
    turns: dict[str, list[list[float]]] = {row: [] for row in wanted}
    for pair in range(PAIRS):
        with start(ROOT / "src") as new, start(theirs) as old:
            if pair == 0:
                sizes = [side.submit(work.bytes_per_state).result() for side in (new, old)]
            for row in turns.keys() & ROWS:
                end = time.monotonic() + SECONDS
                while time.monotonic() < end:
                    turns[row].append([side.submit(take_turn, row).result() for side in (new, old)])
            for row in turns.keys() & REVIEWS:
                save = old.submit(save_to_review, pair, REVIEWS[row]).result()  # Both can read it.
                turns[row].append([side.submit(time_review, save).result() for side in (new, old)])
    rows = [
        (row, *map(min, zip(*costs, strict=True)), median(now / then for now, then in costs))
        for row, costs in {**turns, "a kept state, bytes": [sizes]}.items()
    ]
    report(("work", "now, at best", "then, at best", "now ÷ then, in the median turn"), rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("commit")
    parser.add_argument("--only", default="", help="measure just the rows that match this pattern")
    arguments = parser.parse_args()
    keep_to_one_core()
    with source_of(arguments.commit) as theirs:
        compare(theirs, arguments.only)


if __name__ == "__main__":
    main()
