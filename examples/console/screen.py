"""Printing and asking. A screen is given views and events, never the state."""

import io
import random
import sys
from collections.abc import Callable, Sequence
from itertools import pairwise

from rich.console import Console, RenderableType

import xylotar as xy
from xylotar import bots, render
from xylotar.tracking import Tracker

from . import drawing
from .drawing import painted

ADVISER = bots.SearchBot(simulations=400)
REVIEWER = bots.SearchBot(simulations=100)  # at most, for each of a game's many decisions
MOST_MISTAKES = 5


class Quit(Exception):
    """Someone typed 'quit'. An `EOFError`, by contrast, means that nobody is left to ask."""


class Screen:
    def __init__(self, rules: xy.Rules, names: Sequence[str], *, color: bool) -> None:
        self.console = Console(color_system="auto" if color else None, highlight=False)
        self.rules = rules
        self.names = [self._writable(name, player) for player, name in enumerate(names)]
        self.seat_names = render.seat_names(rules, self.names)
        # What works at every prompt, by its first word. Each is given the rest of the line, and
        # refuses with a `ValueError`.
        self.commands: dict[str, Callable[[str], None]] = {}

    @property
    def has_keyboard(self) -> bool:
        """False if the input is a pipe or a file, whose script expects no further questions."""
        return sys.stdin is not None and not sys.stdin.closed and sys.stdin.isatty()

    def say(self, words: str, style: str = "") -> None:
        self.console.print(painted(words, style))

    def refuse(self, reason: object) -> None:
        self.say(f"Not possible: {reason}.", "bold")

    def show(self, picture: RenderableType) -> None:
        self.console.print(picture)

    def show_rows(self, picture: RenderableType, title: str = "") -> None:
        self.console.rule(title, style="dim")
        self.console.print(picture, soft_wrap=True)

    def table(self, view: xy.View, *, mark_peeks: bool = True) -> None:
        self.show_rows(drawing.table(view, self.names, mark_peeks=mark_peeks))
        self.show(drawing.turn(view, self.names))

    def event(self, event: xy.Event, viewer: int | None) -> None:
        style = "bold" if isinstance(event, xy.TrickWon | xy.Dealt | xy.BidMade) else ""
        self.say("  " + render.describe(event, self.rules, self.names, viewer=viewer), style)

    def hint(self, view: xy.View) -> None:
        self.say(bots.explain_hint(view, _advice(view)))

    def review(self, view: xy.View, events: Sequence[xy.Event]) -> None:
        """The viewer's costliest mistakes in a finished game."""
        assert view.player is not None
        name, count, mistakes = self.names[view.player], 0, list[bots.Decision]()
        starts = [event.ply for event in events if isinstance(event, xy.Dealt)]
        for number, (since, until) in enumerate(pairwise([*starts, view.ply]), 1):
            self.say(f"Judging round {number} by what {name} knew at each move...")
            decisions = REVIEWER.review(view, random.Random(0), since=since, until=until)
            mistakes += [each for each in decisions if each.is_mistake and not _hinted(view, each)]
            count += len(decisions)
        mistakes.sort(key=lambda mistake: (mistake.gave_up_win, mistake.loss), reverse=True)
        self.say(f"{name} made {count} decisions, and {len(mistakes)} had a clearly better move.")
        for mistake in mistakes[:MOST_MISTAKES]:
            self.say(bots.explain_decision(view, mistake))

    def ask(self, words: str) -> str:
        """The next line that is not one of `commands`, in lower case and with single spaces."""
        while True:
            typed = self.read(words)
            line = " ".join(typed.lower().split())
            if line in ("quit", "q", "exit"):
                raise Quit
            first_word = line.partition(" ")[0]
            if first_word not in self.commands:
                return line
            try:
                self.commands[first_word](typed[len(first_word) :].strip())
            except ValueError as refusal:
                self.refuse(refusal)

    def read(self, words: str) -> str:
        """One line as it was typed; an `EOFError` if the input has ended or is closed."""
        try:
            typed = self.console.input(painted(f"{words} > ", "bold"))
        except (OSError, RuntimeError, ValueError) as error:  # Each is a way of having no input.
            raise EOFError from error
        if not self.console.is_terminal:
            self.console.line()
        return typed.strip()

    def wait(self, words: str) -> None:
        """Go on at a bare Enter and nothing else, since "wait!" must not lift a curtain."""
        while self.ask(words):
            self.say("Press Enter alone.")

    def _writable(self, name: str, player: int) -> str:
        """A name that the output can hold. Its number keeps two names of all '?' apart."""
        encoding = self.console.encoding
        written = name.encode(encoding, "replace").decode(encoding)
        return name if written == name else f"{written} {player}"


def _advice(view: xy.View) -> dict[xy.Action, bots.Estimate]:
    """What a hint rests on. The generator's seed is fixed, so that asking again gives the same."""
    return ADVISER.analyze(view, random.Random(view.ply))


def _hinted(view: xy.View, decision: bots.Decision) -> bool:
    """Whether the hint gave that move, or one that it may equal. A review must not blame those."""
    then = Tracker.from_view(view).rewind(decision.ply).view
    assert then is not None
    return _advice(then)[decision.played].is_close


def tolerate_any_encoding() -> None:
    """Write, or read, a stand-in for each character that the terminal's encoding lacks."""
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper) and not stream.closed:
            stream.reconfigure(errors="replace")
