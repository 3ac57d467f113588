"""How far one bot leads a table of another: `python -m tools.strength policy heuristic`.

The lead is the bot's points in a one-round game, less the mean of its opponents'. Each deal is
played once from every seat, and a deal is the unit of the standard error. Searches count their
seconds in processor time, so a busy machine does not weaken them.
"""

import argparse
import hashlib
import math
import random
import statistics
import sys
import time
from collections.abc import Iterator

import xylotar as xy
from xylotar import bots
from xylotar.bots._search import clock

KINDS = ["random", "heuristic", "policy", "search", *[f"level-{level}" for level in range(1, 11)]]


def bot_of(kind: str, seconds: float) -> bots.Bot:
    """The bot of one of the `KINDS`."""
    if kind == "search":
        return bots.SearchBot(seconds=seconds)
    if kind.startswith("level-"):
        return bots.LevelBot(int(kind.removeprefix("level-")))
    plain = {"random": bots.random_bot, "heuristic": bots.heuristic_bot, "policy": bots.policy_bot}
    return plain[kind]


def play_game(rules: xy.Rules, seated: list[bots.Bot], seed: str) -> xy.State:
    """A whole game, which `seed` deals and makes repeatable."""
    # A generator can give its seed away, so the bots' is not the deal's.
    rng = random.Random(hashlib.sha256(seed.encode()).digest())
    return bots.play_out(xy.new_game(rules, seed=seed), seated, rng)


def play(seated: list[bots.Bot], seed: str) -> xy.RoundResult:
    """One round, dealt by `seed`."""
    players = len(seated)
    rules = xy.Rules(
        players, rounds=1, max_extra_rounds=0, two_player="house" if players == 2 else None
    )
    return play_game(rules, seated, seed).results[0]


def rotate(
    bot: bots.Bot, others: bots.Bot, players: int, seed: str
) -> Iterator[tuple[float, bool]]:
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
    vars(clock)["perf_counter"] = time.process_time
    bot, others = bot_of(args.bot, args.seconds), bot_of(args.others, args.seconds)
    deals = []
    for deal in range(1, args.deals + 1):
        deals.append(list(rotate(bot, others, args.players, f"{args.seed} {deal}")))
        if deal % 10 == 0 and deal < args.deals:
            print(summary(deals), file=sys.stderr)
    setting = f"{args.players} players, {args.seconds} s for a search, seed {args.seed!r}"
    print(f"{args.bot} against {args.others}, {setting}, {summary(deals)}")


if __name__ == "__main__":
    main()
