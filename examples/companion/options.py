"""The command line: who sits at the table, and which file keeps the game."""

import argparse
import os
from collections.abc import Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path

from xylotar.tracking import Tracker

from ..console.options import (
    add_rule_flags,
    check_names,
    find_name,
    rule_options,
    rules_from,
    unquoted,
)
from ..console.running import run_until_stopped
from ..console.screen import tolerate_any_encoding
from ..console.storage import SaveFile
from .asking import CancellableScreen, Cancelled
from .notebook import Notebook
from .session import Session

USUAL_FILE = "xylotar-table-{}.json"
EXAMPLES = """examples:
  %(prog)s Ann Bo Cy               follow a game; you are Ann
  %(prog)s Ann Bo Cy --score-only  keep just the score
  %(prog)s                         go on with the last game in this folder

Two players is a house rule, not the publisher's rule.
"""


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="python -m examples.companion",
        description="Follow a game of Xylotar (unofficial) that is played with real cards.",
        epilog=EXAMPLES,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    add = parser.add_argument
    add("names", nargs="*", type=unquoted, help="2 to 5 players, clockwise")
    add("--leader", type=unquoted, metavar="NAME", help="who leads first (default: ask)")
    whose = parser.add_mutually_exclusive_group().add_argument
    whose("--me", type=unquoted, metavar="NAME", help="who you are (default: the first name)")
    whose("--watch", action="store_true", help="you are not playing")
    add("--score-only", action="store_true", help="keep the score, and follow no cards")
    add("--save", type=SaveFile, metavar="FILE", help="keep the game in this new file")
    add("--resume", type=SaveFile, metavar="FILE", help="go on with the game in this file")
    add("--no-color", action="store_true", help="plain text")
    add_rule_flags(parser)
    return parser


def _new_game(args: argparse.Namespace) -> tuple[Notebook, SaveFile]:
    rules = rules_from(args, len(args.names))
    check_names(rules, args.names)
    me = None if args.watch else find_name(args.me, args.names) if args.me else 0
    book = Notebook(tuple(args.names), Tracker(rules, me), score_only=args.score_only)
    if args.leader:
        book = book.led_by(find_name(args.leader, args.names))
    usual_names = map(USUAL_FILE.format, count(1))
    file = args.save or SaveFile(next(name for name in usual_names if not os.path.lexists(name)))
    file.write(book.dumps())
    return book, file


def _resume(args: argparse.Namespace) -> tuple[Notebook, SaveFile]:
    file = args.resume or _last_file()
    if args.names or args.me or args.watch or args.leader or args.score_only or rule_options(args):
        raise ValueError(f"{file} has its own players and rules; for a new game, give only names")
    text = file.read()
    try:
        book = Notebook.loads(text)
    except ValueError as error:
        raise ValueError(f"cannot resume {file}: {error}") from error
    if args.save and args.save.path != file.path:
        file = args.save
        file.write(book.dumps())
    return book, file


def _last_file() -> SaveFile:
    files = [path for path in Path().glob(USUAL_FILE.format("*")) if path.is_file()]
    if not files:
        raise ValueError("name the players clockwise, starting with yourself, like: Ann Bo Cy")
    return SaveFile(str(max(files, key=os.path.getmtime)))


def main(argv: Sequence[str] | None = None) -> int:
    """Follow one game and return the exit status."""
    tolerate_any_encoding()
    parser = _parser()
    args = parser.parse_intermixed_args(argv)
    try:
        book, file = _new_game(args) if args.names and not args.resume else _resume(args)
    except ValueError as error:
        parser.error(str(error))
    session = Session(
        book, CancellableScreen(book.rules, book.names, color=not args.no_color), file
    )
    while True:
        with suppress(Cancelled):  # At "Save the game first?", it leads back to the game.
            run_until_stopped(session.run, session.saver)
            return 0
