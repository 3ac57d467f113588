"""A tournament between bots: `python -m examples.tournament policy heuristic random`."""

import argparse
import multiprocessing
import sys
from concurrent.futures import ProcessPoolExecutor

import xylotar as xy
from xylotar import bots

try:
    from rich import box
    from rich.console import Console
    from rich.progress import Progress
    from rich.table import Table
except ModuleNotFoundError as error:
    sys.exit(f'The tournament needs {error.name}. Install the extra: pip install ".[terminal]"')

OPPONENTS: dict[str, bots.Bot] = {
    "random": bots.random_bot,
    "heuristic": bots.heuristic_bot,
    "policy": bots.policy_bot,
    **{f"level-{level}": bots.LevelBot(level) for level in range(1, 11)},
}


def show(standings: bots.Standings) -> None:
    title = f"{standings.games} games, with 95% intervals"
    columns = "bot", "wins, %", "points a round", "bids hit, %"
    table = Table(*columns, title=title, box=box.SIMPLE_HEAD, show_edge=False, padding=(0, 1, 0, 0))
    for bot in standings.bots:
        wins, hits = f"{bot.win_rate:.1%}", f"{bot.hit_rate:.1%}"
        cells = wins.replace("%", ""), f"{bot.points_per_round:.2f}", hits.replace("%", "")
        table.add_row(bot.name, *cells)
    Console().print(table)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m examples.tournament", description=__doc__)
    add = parser.add_argument
    add(
        "bots",
        nargs="+",
        choices=[*OPPONENTS, "search"],
        metavar="bot",
        help="random, heuristic, policy, search, or level-1 to level-10; "
        "one for each of 2 (a house rule) to 5 players",
    )
    add("--games", type=int, default=100, help="rounded up to whole rotations (default 100)")
    add("--seed", default="tournament", help="chooses the deals and the bots' luck")
    add("--simulations", type=int, help="the search's budget for a decision; repeatable")
    add("--seconds", type=float, help="the search's time for a decision")
    add("--processes", type=int, help="games to play at once (default: one for each core)")
    args = parser.parse_args()
    try:
        search = bots.SearchBot(simulations=args.simulations, seconds=args.seconds)
        known = OPPONENTS | {"search": search}
        entrants = {f"{n} {kind}": known[kind] for n, kind in enumerate(args.bots)}
        rules = xy.Rules(len(entrants), two_player="house" if len(entrants) == 2 else None)
        pool = ProcessPoolExecutor(args.processes)
        with Progress(transient=True) as bar:
            task = bar.add_task("Playing", total=args.games)
            standings = bots.arena(
                entrants,
                games=args.games,
                seed=args.seed,
                rules=rules,
                executor=pool,
                progress=lambda done, total: bar.update(task, completed=done, total=total),
            )
    except ValueError as error:
        parser.error(str(error))
    except KeyboardInterrupt:
        for worker in multiprocessing.active_children():  # Do not wait for their games to end.
            worker.terminate()
        sys.exit("Stopped.")
    pool.shutdown()
    show(standings)


if __name__ == "__main__":
    main()
