"""The companion's loop: ask for what is due, and keep each answer in the notebook."""

from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import partial

import attrs

from xylotar.tracking import Tracker

from ..console.options import find_name, house_rules, rules_in_words
from ..console.running import Saver
from ..console.screen import Screen
from ..console.storage import SaveFile
from . import backs, display, scores, shorthand
from .asking import Cancelled, insist
from .fixing import fix
from .moves import enter
from .notebook import Notebook

HELP = """\
Type each card as it is turned up. Turns and passes are worked out for you.

  r8            red 8 is played; if its slot is unclear, you are asked
  4r8, 4 8      the same, from slot 4
  =g2           the player who has just played bids green 2 ('bid g2' works too)
  peek r5 o4    you peek and see these two; then type the one that you bid
  r8 r3 =g2 r1  several at once
  Enter, look   show the table
  odds, hint    your cards' chances (or 'odds NAME'); your best move
  undo, undo 3  take back the last thing typed, or the last three
  fix b1 b0     an earlier card of this round was blue 0, not blue 1
  backs         mend this round's backs, or a mis-sorted row, and keep the moves
  cancel        leave a question, and change nothing
  log, score    the tricks so far, during a round; the points so far
  review        after the game: your costliest moves, and better ones
  score only    stop following the cards, and keep just the score
  rules, save FILE, quit
"""


class Interrupted(Exception):
    """A command changed the notebook, so the question that was being asked is out of date."""


class Session:
    def __init__(self, book: Notebook, screen: Screen, file: SaveFile) -> None:
        self.book, self.screen = book, screen
        self.saver = Saver(screen, file, lambda: self.book.dumps())
        lone_words: dict[str, Callable[[], None]] = {
            "rules": lambda: screen.say(rules_in_words(book.rules)),
            "hint": lambda: display.hint(self.book, screen),
            "log": lambda: display.log(self.book, screen),
            "review": lambda: display.review(self.book, screen),
            **dict.fromkeys(["look", "l"], self._show_position),
            **dict.fromkeys(["help", "h", "?"], self._help),
        }
        for word, command in lone_words.items():
            screen.commands[word] = partial(_alone, word, command)
        screen.commands["score"] = self._score
        screen.commands["odds"] = lambda whose: display.odds(self.book, screen, whose)

    def run(self) -> None:
        """Go on until the game is over, and the person has had the chance to mend its end."""
        self.screen.say(
            "Xylotar companion (unofficial). Type 'help' or 'quit' at any time.", "bold"
        )
        for note in house_rules(self.book.rules):
            self.screen.say(note)
        self.screen.say(f"All that you type is kept in {self.saver.file}.")
        self._show_position()
        while True:
            try:
                if not self._step():
                    break
            except ValueError as refusal:
                self.screen.refuse(refusal)
            except Cancelled:
                self.screen.say("Cancelled. All that was entered before stands.")
            except Interrupted:
                self._show_position()
        self.saver.offer()

    def _step(self) -> bool:
        """Ask for whatever is due. False once all is done."""
        if self.book.pad.is_over:
            if self._ask("The game is over. Type 'review' or 'undo', or Enter to finish"):
                raise ValueError("the game is over, so that was not entered")
            return False
        if self.book.leader is None:
            answer = self._ask("Who leads the first trick?")
            self._keep(self.book.led_by(find_name(answer, self.book.names)))
            self._show_position()
        elif self.book.score_only:
            self._take_score()
        elif self.book.tracker.needs_deal:
            self._keep(backs.take_row(self.book, self.screen, self._ask))
            if not self.book.tracker.needs_deal:
                self._show_position()
        else:
            self._take_cards()
        return True

    def _take_cards(self) -> None:
        line = self._ask(display.prompt(self.book, self.screen))
        if line in ("pass", "p"):
            self.screen.say("A pass needs no typing: go on with the next card.")
        elif line:
            self._enter_all(line)
        else:
            self._show_position()

    def _enter_all(self, line: str) -> None:
        """Keep each entry in turn. Whatever stops that, say which ones were not kept."""
        try:
            entries = deque(shorthand.read_entries(line))
            while entries:
                before = self.book.tracker
                self._keep(enter(self.book, entries, self.screen))
                line = shorthand.write_entries(entries)
                display.events(self.book, self.screen, before)
            display.table_on_my_turn(self.book, self.screen)
        except ValueError as refusal:
            self.screen.refuse(refusal)
        finally:
            if line:
                with suppress(OSError):  # The window may be gone.
                    self.screen.say(f"Not entered: {line}")

    def _take_score(self) -> None:
        pad, names = self.book.pad, self.screen.names
        order = f"Round {len(pad.points) + 1}, {' '.join(names)}"
        tricks_won = scores.read_numbers(self._ask(f"{order}: tricks won"), names)
        scores.check_round(pad, tricks_won, [0] * len(names), names)  # before asking any more

        def read_bids(line: str) -> list[int]:
            bids = scores.read_numbers(line, names)
            scores.check_round(pad, tricks_won, bids, names)
            return bids

        bids = insist(self.screen, f"{order}: bids", read_bids)
        self._keep(attrs.evolve(self.book, scored=(*self.book.scored, (tricks_won, bids))))
        self._show_position()

    def _ask(self, question: str) -> str:
        """The answer, unless it is a command that changes the notebook."""
        line = self.screen.ask(question)
        word, _, rest = line.partition(" ")
        if word in ("undo", "u"):
            self._undo(rest)
        elif word == "fix":
            self._mend(fix(self.book, self.screen, rest))
        elif line == "backs":
            self._mend(backs.mend(self.book, self.screen))
        else:
            return line
        raise Interrupted

    def _undo(self, count: str) -> None:
        if count and not (count.isdecimal() and int(count)):
            raise ValueError("type 'undo', or how many things to take back, like 'undo 3'")
        book, taken = self.book, list[str]()
        for _ in range(int(count or 1)):
            book, words = book.undone()
            taken.insert(0, words)
        self._keep(book)
        self.screen.say(f"Taken back: {' '.join(taken)}", "bold")

    def _mend(self, book: Notebook) -> None:
        before = self.book.tracker
        if book.tracker == before:
            self.screen.say("That changes nothing.")
            return
        self._keep(book, unmended=before)
        self.screen.say("Corrected. If that was a mistake, type 'undo' now.", "bold")
        display.changes(self.book, self.screen, before)

    def _keep(self, book: Notebook, unmended: Tracker | None = None) -> None:
        self.book = attrs.evolve(book, unmended=unmended)
        self.saver.save()

    def _show_position(self) -> None:
        display.position(self.book, self.screen)

    def _help(self) -> None:
        self.screen.say(HELP)
        self.screen.say(shorthand.key(self.book.rules))

    def _score(self, only: str) -> None:
        if only.lower() not in ("", "only"):
            raise ValueError("type 'score' alone, or 'score only'")
        if only and not (self.book.score_only or self.book.pad.is_over):
            told = self.book.leader is not None
            self._keep(attrs.evolve(self.book, score_only=True, leader_came_first=told))
            raise Interrupted
        self.screen.show(scores.draw(self.book.pad, self.screen.names))


def _alone(word: str, command: Callable[[], None], rest: str) -> None:
    """Run a command that takes no more words, since a card typed after it would be lost."""
    if rest:
        raise ValueError(f"type {word!r} on a line of its own")
    command()
