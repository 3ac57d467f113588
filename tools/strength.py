"""How far one bot leads a table of another: `python -m tools.strength policy heuristic`.

The lead is the bot's points in a one-round game, less the mean of its opponents'. Each deal is
played once from every seat, and a deal is the unit of the standard error. Searches count their
seconds in processor time, so a busy machine does not weaken them. A bot named `released-...` is
run from release 0.2.0, which is taken from Git.
"""

import argparse
import hashlib
import importlib
import io
import math
import random
import statistics
import subprocess
import sys
import tempfile
import time
import zipfile
from collections.abc import Iterator
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple

import xylotar as xy

RELEASE = "6681fcf"
KINDS = ["random", "heuristic", "policy", "search", "released-policy", "released-search"]
KINDS += [f"level-{level}" for level in range(1, 11)]


class Entrant(NamedTuple):
    """A bot, and the copy of the library whose views it takes."""

    library: ModuleType
    bot: Any


def enter(kind: str, seconds: float, folder: Path) -> Entrant:
    """The bot of this kind. The release is unpacked into `folder` if it is needed."""
    package, name = "xylotar", kind.removeprefix("released-")
    if name != kind:
        package = "xylotar_released"
        _unpack_release(folder / package)
    bots = importlib.import_module(f"{package}.bots")
    vars(sys.modules[f"{package}.bots._search.clock"])["perf_counter"] = time.process_time
    if name == "search":
        bot = bots.SearchBot(seconds=seconds)
    elif name.startswith("level-"):
        bot = bots.LevelBot(int(name.removeprefix("level-")))
    else:
        bot = getattr(bots, f"{name}_bot")
    return Entrant(sys.modules[package], bot)


def _unpack_release(package: Path) -> None:
    command = ["git", "archive", "--format=zip", f"{RELEASE}:src/xylotar"]
    git = subprocess.run(command, cwd=Path(__file__).parents[1], capture_output=True, check=False)
    if git.returncode:
        sys.exit(f"Cannot take commit {RELEASE} from Git: {git.stderr.decode().strip()}")
    zipfile.ZipFile(io.BytesIO(git.stdout)).extractall(package)
    # It finds its weights by the package's name, and would otherwise be given today's.
    network = package / "bots" / "_network.py"
    network.write_bytes(network.read_bytes().replace(b'"xylotar.bots"', b"__package__"))
    sys.path.append(str(package.parent))


def play(seated: list[Entrant], seed: str) -> xy.RoundResult:
    """One round. Each copy of the library follows it in a game of its own, dealt by `seed`."""
    players, states = len(seated), {}
    options = {"rounds": 1, "max_extra_rounds": 0, "two_player": "house" if players == 2 else None}
    for library in [xy, *[entrant.library for entrant in seated]]:
        states[library] = library.new_game(library.Rules(players, **options), seed=seed)
    # A generator can give its seed away, so the bots' is not the deal's.
    rng = random.Random(hashlib.sha256(seed.encode()).digest())
    while (player := states[xy].to_act) is not None:
        library, bot = seated[player]
        action = str(bot(library.view_for(states[library], player), rng))
        states = {lib: lib.apply(state, lib.parse_action(action)) for lib, state in states.items()}
    result: xy.RoundResult = states[xy].results[0]
    return result


def rotate(bot: Entrant, others: Entrant, players: int, seed: str) -> Iterator[tuple[float, bool]]:
    """The bot's lead, and whether it hit, from each seat of one deal."""
    for player in range(players):
        result = play([bot if seat == player else others for seat in range(players)], seed)
        points = result.points[player]
        yield points - (sum(result.points) - points) / (players - 1), result.hit[player]


def summary(deals: list[list[tuple[float, bool]]]) -> str:
    """The mean lead with its standard error, and the share of bids hit."""
    leads = [statistics.fmean([lead for lead, _ in games]) for games in deals]
    hits = [hit for games in deals for _, hit in games]
    error = statistics.stdev(leads) / math.sqrt(len(leads))
    lead = f"{statistics.fmean(leads):+.2f} +- {error:.2f}"
    return f"{len(deals)} deals: lead {lead}, bids hit {statistics.fmean(hits):.1%}"


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.strength", description=__doc__)
    add = parser.add_argument
    add("bot", choices=KINDS, metavar="bot", help=f"one of {', '.join(KINDS)}")
    add("others", choices=KINDS, metavar="others", help="plays every other seat")
    add("--players", type=int, choices=(2, 3, 4, 5), default=4, help="default %(default)s")
    add("--deals", type=int, default=100, help="default %(default)s")
    add("--seconds", type=float, default=0.1, help="for a search's decision; default %(default)s")
    add("--seed", default="report", help="chooses the deals; tune with any but the default")
    args = parser.parse_args(arguments)
    if args.deals < 2 or not 0 < args.seconds < math.inf:
        parser.error("--deals must be 2 or more, and --seconds more than 0")
    with tempfile.TemporaryDirectory() as folder:
        bot, others = [enter(kind, args.seconds, Path(folder)) for kind in (args.bot, args.others)]
        deals = []
        for deal in range(1, args.deals + 1):
            deals.append(list(rotate(bot, others, args.players, f"{args.seed} {deal}")))
            if deal % 10 == 0 and deal < args.deals:
                print(summary(deals), file=sys.stderr)
    setting = f"{args.players} players, {args.seconds} s for a search, seed {args.seed!r}"
    print(f"{args.bot} against {args.others}, {setting}, {summary(deals)}")


if __name__ == "__main__":
    main()
