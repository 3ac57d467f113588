"""The command line: who plays, and by which rules."""

import argparse
import os
import random
import shlex
from collections.abc import Sequence
from pathlib import Path

from rich.console import Console

import xylotar as xy

from . import storage
from .players import BOTS, Player, seat_players
from .screen import Screen
from .session import Session

WHO = "terminal_players"  # The note of a save that has each seat's name or bot, one to a line.
EXAMPLES = """examples:
  %(prog)s                  you and three bots
  %(prog)s Ann Bo bot       two people and a bot
  %(prog)s Ann hard easy    choose each bot's strength
  %(prog)s --watch          bots play a whole game

Two players is a house ruling, not the publisher's rule.
"""


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="python -m examples.terminal",
        description="Play Xylotar (unofficial), in which nobody sees their own cards.",
        epilog=EXAMPLES,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    add = parser.add_argument
    add("who", nargs="*", help="2 to 5 players, clockwise: a name, or easy, bot or hard")
    add("--players", type=int, metavar="N", help="fill the table up to N with bots (default 4)")
    add("--bots", choices=BOTS, default="bot", metavar="KIND", help="which bots fill the table")
    add("--watch", action="store_true", help="bots play the whole game")
    add("--rounds", type=int, metavar="N", help="rounds to play (default 3)")
    add("--max-extra-rounds", type=int, metavar="N", help="cap the rounds that break a tie")
    add("--sorter-recall", action="store_true", help="know the row that you would have sorted")
    add("--seed", help="repeat a game; whoever knows the seed knows every card")
    add("--save", type=Path, metavar="FILE", help="keep the game in a new file after every move")
    add("--resume", type=Path, metavar="FILE", help="go on with a saved game, and keep saving it")
    add("--delay", type=_seconds, default=0.5, metavar="S", help="pause after a bot's card")
    add("--no-color", action="store_true", help="plain text")
    return parser


def _seconds(text: str) -> float:
    if not text.replace(".", "", 1).isdecimal() or float(text) > 60:
        raise argparse.ArgumentTypeError("give seconds from 0 to 60")
    return float(text)


def _new_game(args: argparse.Namespace) -> tuple[xy.State, list[Player]]:
    count = args.players if args.players is not None else len(args.who) if args.who[1:] else 4
    rules = xy.Rules(
        count,
        rounds=3 if args.rounds is None else args.rounds,
        max_extra_rounds=args.max_extra_rounds,
        sorter_recall=args.sorter_recall,
        two_player="house" if count == 2 else None,
    )
    return xy.new_game(rules, seed=args.seed), seat_players(
        args.who, count, watch=args.watch, filler=args.bots
    )


def _resume(args: argparse.Namespace) -> tuple[xy.State, list[Player], dict[str, str]]:
    settled = (
        args.players,
        args.rounds,
        args.max_extra_rounds,
        args.seed,
        args.sorter_recall or None,
    )
    if any(option is not None for option in settled):
        raise ValueError("a saved game keeps its rules and cards; leave out those options")
    state, notes = storage.read(args.resume)
    saved, count = notes.get(WHO, "").splitlines(), state.rules.players
    players = seat_players(
        args.who or ([] if args.watch else saved), count, watch=args.watch, filler=args.bots
    )
    # A person in another's seat would be shown that player's peek.
    was = {word.lower(): seat for seat, word in enumerate(saved)}
    moved = [p for n, p in enumerate(players) if not p.bot and was.get(p.word.lower(), n) != n]
    if moved or (saved and 0 < len(args.who) < count):
        raise ValueError(f"name nobody, or all {count} in their seats: {shlex.join(saved)}")
    return state, players, notes


def main(argv: Sequence[str] | None = None) -> int:
    """Play one game and return the exit status."""
    parser = _parser()
    args = parser.parse_intermixed_args(argv)
    try:
        state, players, notes = _resume(args) if args.resume else (*_new_game(args), {})
        notes[WHO] = "\n".join([player.word for player in players])
        if args.save and args.save != args.resume and os.path.lexists(args.save):
            raise ValueError(f"{args.save} already exists; use --resume, or another name")
        # Watching bots finish a saved game must not take it from the people who were playing.
        if file := args.save or (None if args.watch else args.resume):
            storage.write(file, state, notes)
    except ValueError as error:
        parser.error(str(error))
    console = Console(color_system=None if args.no_color else "auto", highlight=False, markup=False)
    screen = Screen(console, state.rules, [player.name for player in players])
    delay = args.delay if console.is_terminal else 0
    session = Session(state, players, screen, random.Random(args.seed), delay, file, notes)
    try:
        session.run()
    except (KeyboardInterrupt, EOFError):
        screen.say("\nGame stopped. Goodbye.")
        if session.file and session.file.exists():
            screen.say(f"To go on, start the game with: --resume {shlex.quote(str(session.file))}")
    return 0
