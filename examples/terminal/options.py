"""The command line: who plays, and by which rules."""

import argparse
import os
import random
import shlex
from collections.abc import Sequence

import xylotar as xy
from xylotar import saves

from ..console.options import add_rule_flags, rule_options, rules_from
from ..console.running import run_until_stopped
from ..console.screen import Screen, tolerate_any_encoding
from ..console.storage import SaveFile
from .players import BOTS, LEVELS, Player, seat_players
from .session import Session

WHO = "terminal_players"  # The note of a save that has each seat's name or bot, one to a line.
# The note that has the people's names alone. Saves without it are from before these were levels.
PEOPLE, NEWER_LEVELS = "terminal_people", ("skilled", "policy")
EXAMPLES = f"""examples:
  %(prog)s                  you and three bots
  %(prog)s Ann Bo bot       two people and a bot
  %(prog)s Ann hard easy    choose each bot's strength
  %(prog)s --watch          bots play a whole game

The levels, weakest first: {", ".join(LEVELS)}. "bot" is normal.
Two players is a house rule, not the publisher's rule.
"""


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="python -m examples.terminal",
        description="Play Xylotar (unofficial), in which nobody sees their own cards.",
        epilog=EXAMPLES,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    add = parser.add_argument
    add("who", nargs="*", help="2 to 5 players, clockwise: a name, or a level for a bot")
    add("--players", type=int, metavar="N", help="fill the table up to N with bots (default 4)")
    add("--bots", choices=BOTS, default="bot", metavar="LEVEL", help="the level of the other bots")
    add("--watch", action="store_true", help="bots play the whole game")
    add("--seed", help="repeat a game; whoever knows the seed knows every card")
    add("--save", type=SaveFile, metavar="FILE", help="save to a new file after every move")
    add("--resume", type=SaveFile, metavar="FILE", help="go on with a save, and keep saving to it")
    add("--delay", type=_seconds, default=0.5, metavar="S", help="pause after a bot's card")
    add("--no-color", action="store_true", help="plain text")
    add_rule_flags(parser)
    return parser


def _seconds(text: str) -> float:
    if not text.replace(".", "", 1).isdecimal() or float(text) > 60:
        raise argparse.ArgumentTypeError("give seconds from 0 to 60")
    return float(text)


def _new_game(args: argparse.Namespace) -> tuple[xy.State, list[Player]]:
    count = args.players
    if count is None:
        count = len(args.who) if len(args.who) > 1 else 4
    rules = rules_from(args, count)
    players = seat_players(args.who, rules, watch=args.watch, filler=args.bots)
    return xy.new_game(rules, seed=args.seed), players


def _resume(args: argparse.Namespace) -> tuple[xy.State, list[Player], dict[str, str]]:
    if args.players is not None or args.seed is not None or rule_options(args):
        raise ValueError("a saved game keeps its rules and cards; leave out those options")
    text = args.resume.read()
    try:
        state, notes = saves.loads(text), saves.notes(text)
    except ValueError as error:
        raise ValueError(f"cannot resume {args.resume}: {error}") from error
    saved, count = notes.get(WHO, "").splitlines(), state.rules.players
    who = args.who or ([] if args.watch else saved)
    people = [word for word in saved if word.lower() in NEWER_LEVELS]
    if PEOPLE in notes:
        people = notes[PEOPLE].splitlines()
    players = seat_players(who, state.rules, watch=args.watch, filler=args.bots, people=people)
    # A person in another's seat would be shown that player's peek.
    was = {word.lower(): seat for seat, word in enumerate(saved)}
    moved = [p for n, p in enumerate(players) if not p.bot and was.get(p.word.lower(), n) != n]
    if moved or (saved and 0 < len(args.who) < count):
        raise ValueError(f"name nobody, or all {count} in their seats: {shlex.join(saved)}")
    return state, players, notes


def _file(args: argparse.Namespace, text: str) -> SaveFile | None:
    """Where the game is to be kept. A new file is written at once, so that a bad name shows."""
    if args.save and not (args.resume and args.save.path == args.resume.path):
        if os.path.lexists(args.save.path):
            raise ValueError(f"{args.save} already exists; use --resume, or another name")
        args.save.write(text)
        file: SaveFile = args.save
        return file
    # Watching bots finish a saved game must not take it from the people who were playing.
    return None if args.watch and not args.save else args.resume


def main(argv: Sequence[str] | None = None) -> int:
    """Play one game and return the exit status."""
    tolerate_any_encoding()
    parser = _parser()
    args = parser.parse_intermixed_args(argv)
    try:
        state, players, notes = _resume(args) if args.resume else (*_new_game(args), {})
        notes[WHO] = "\n".join([player.word for player in players])
        notes[PEOPLE] = "\n".join([player.word for player in players if not player.bot])
        file = _file(args, saves.dumps(state, notes=notes))
    except ValueError as error:
        parser.error(str(error))
    screen = Screen(state.rules, [player.name for player in players], color=not args.no_color)
    delay = args.delay if screen.console.is_terminal else 0
    session = Session(state, players, screen, random.Random(args.seed), delay, file, notes)
    run_until_stopped(session.run, session.saver)
    return 0
