"""The companion's loop: ask for what is due, and keep each answer in the notebook."""

from collections import deque

import attrs

from ..console.options import find_name, house_rules, rules_in_words
from ..console.running import Saver
from ..console.screen import Screen
from ..console.storage import SaveFile
from . import backs, display, scores, shorthand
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
  backs         mend this round's backs, and keep its moves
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
        screen.commands |= {
            "rules": lambda _: screen.say(rules_in_words(book.rules)),
            "score": self._score,
            "odds": lambda whose: display.odds(self.book, screen, whose),
            "hint": lambda _: display.hint(self.book, screen),
            "log": lambda _: display.log(self.book, screen),
            "review": lambda _: display.review(self.book, screen),
        }
        screen.commands |= dict.fromkeys(["look", "l"], lambda _: self._show_position())
        screen.commands |= dict.fromkeys(["help", "h", "?"], lambda _: self._help())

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
            except Interrupted:
                self._show_position()
        self.saver.offer()

    def _step(self) -> bool:
        """Ask for whatever is due. False once all is done."""
        if self.book.pad.is_over:
            return bool(self._ask("The game is over. Type 'review' or 'undo', or Enter to finish"))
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
        if line == "backs":
            self._keep(backs.mend(self.book, self.screen))
            self._show_position()
        elif line in ("pass", "p"):
            self.screen.say("A pass needs no typing: go on with the next card.")
        elif line:
            self._enter_all(deque(shorthand.read_entries(line)))
        else:
            self._show_position()

    def _enter_all(self, entries: deque[shorthand.Entry]) -> None:
        """Keep each entry in turn, as far as the first that is refused."""
        while entries:
            before, remaining = self.book.tracker, list(entries)
            try:
                tracker = enter(before, entries, self.screen)
            except ValueError as refusal:
                self.screen.refuse(refusal)
                if len(remaining) > 1:
                    self.screen.say(f"Not entered: {shorthand.write_entries(remaining)}")
                return
            self._keep(attrs.evolve(self.book, tracker=tracker))
            display.events(self.book, self.screen, before)
        display.table_on_my_turn(self.book, self.screen)

    def _take_score(self) -> None:
        pad, names = self.book.pad, self.screen.names
        order = f"Round {len(pad.points) + 1}, {' '.join(names)}"
        tricks_won = scores.read_numbers(self._ask(f"{order}: tricks won"), names)
        scores.check_round(pad, tricks_won, [0] * len(names), names)  # before asking any more
        # Here 'undo' takes back just these tricks, which are not yet in the notebook.
        while (line := self.screen.ask(f"{order}: bids")) not in ("undo", "u"):
            try:
                bids = scores.read_numbers(line, names)
                scores.check_round(pad, tricks_won, bids, names)
            except ValueError as refusal:
                self.screen.refuse(refusal)
            else:
                self._keep(attrs.evolve(self.book, scored=(*self.book.scored, (tricks_won, bids))))
                self._show_position()
                return

    def _ask(self, question: str) -> str:
        """The answer, unless it is a command that changes the notebook."""
        line = self.screen.ask(question)
        word, _, count = line.partition(" ")
        if word not in ("undo", "u"):
            return line
        if count and not (count.isdecimal() and int(count)):
            raise ValueError("type 'undo', or how many things to take back, like 'undo 3'")
        book, taken = self.book, list[str]()
        for _ in range(int(count or 1)):
            book, words = book.undone()
            taken.insert(0, words)
        self._keep(book)
        self.screen.say(f"Taken back: {' '.join(taken)}", "bold")
        raise Interrupted

    def _keep(self, book: Notebook) -> None:
        self.book = book
        self.saver.save()

    def _show_position(self) -> None:
        display.position(self.book, self.screen)

    def _help(self) -> None:
        self.screen.say(HELP)
        self.screen.say(shorthand.key(self.book.rules))

    def _score(self, only: str) -> None:
        if only.lower() == "only" and not self.book.pad.is_over:
            self._keep(attrs.evolve(self.book, score_only=True))
            raise Interrupted
        self.screen.show(scores.draw(self.book.pad, self.screen.names))
