"""The companion's loop: ask for what is due, and keep each answer in the notebook."""

from collections import deque
from collections.abc import Callable
from functools import partial

import attrs

import xylotar as xy
from xylotar import render

from ..console import advice, drawing
from ..console.options import find_name, house_rules, rules_in_words
from ..console.running import Saver
from ..console.screen import Screen
from ..console.storage import SaveFile
from . import backs, scores, shorthand
from .moves import after_silence, enter
from .notebook import Notebook

HELP = """\
Type each card as it is turned up. Turns and passes are worked out for you.

  r8            red 8 is played; you are asked for its slot only if that is unclear
  4r8, 4 8      the same, from slot 4
  =g2           the player who has just played bids green 2 ('bid g2' works too)
  peek r5 o4    you peek and see these two; then type the one that you bid
  r8 r3 =g2 r1  several at once
  Enter, look   show the table
  odds, hint    each card's chances ('odds NAME' for another row); your best move
  undo, undo 3  take back the last thing typed, or the last three
  backs         mend this round's backs, and keep its moves
  log, score    the tricks so far; the points so far
  score only    stop following the cards, and keep just the score
  rules, save FILE, quit
"""


class Interrupted(Exception):
    """A command changed the notebook, so the question that was being asked is out of date."""


class Session:
    def __init__(self, book: Notebook, screen: Screen, file: SaveFile) -> None:
        self.book, self.screen = book, screen
        self.saver = Saver(screen, file, lambda: self.book.dumps())
        commands: dict[str, Callable[[str], None]] = {
            "rules": lambda _: screen.say(rules_in_words(book.rules)),
            "score": self._score,
            "odds": self._odds,
            "hint": lambda _: self._hint(),
            "log": lambda _: screen.say(render.record(self._view(), screen.names)),
        }
        commands |= dict.fromkeys(["look", "l"], lambda _: self._show_table())
        commands |= dict.fromkeys(["help", "h", "?"], lambda _: self._help())
        for word, command in commands.items():
            screen.commands[word] = partial(self._attempt, command)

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
                    return self.saver.offer()
            except ValueError as refusal:
                self.screen.refuse(refusal)
            except Interrupted:
                self._show_position()

    def _step(self) -> bool:
        """Ask for whatever is due. False once all is done."""
        if self.book.pad.is_over:
            return bool(self._ask("The game is over. Press Enter to finish, or type 'undo'"))
        if self.book.leader is None:
            answer = self._ask("Who leads the first trick?")
            self._keep(self.book.led_by(find_name(answer, self.book.names)))
            self._show_outlook()
        elif self.book.score_only:
            self._take_score()
        elif self.book.tracker.needs_deal:
            self._keep(backs.take_row(self.book, self.screen, self._ask))
            if not self.book.tracker.needs_deal:
                self._show_table()
        else:
            self._take_cards()
        return True

    def _take_cards(self) -> None:
        line = self._ask(self._prompt())
        if line == "backs":
            self._keep(backs.mend(self.book, self.screen))
        if line in ("", "backs"):
            return self._show_table()
        if line in ("pass", "p"):
            return self.screen.say("A pass needs no typing: go on with the next card.")
        entries = deque(shorthand.read_entries(line))
        while entries:
            before, remaining = self.book.tracker, list(entries)
            try:
                tracker = enter(before, entries, self.screen)
            except ValueError as refusal:
                self.screen.refuse(refusal)
                if len(remaining) > 1:
                    self.screen.say(f"Not entered: {shorthand.write_entries(remaining)}")
                return None
            self._keep(attrs.evolve(self.book, tracker=tracker))
            self._tell(tracker.events[len(before.events) :])
        view = after_silence(self.book.tracker).view
        if view and not view.is_over and view.to_act == view.player:
            self._show_table()
        return None

    def _take_score(self) -> None:
        pad, names = self.book.pad, self.screen.names
        order = f"Round {len(pad.points) + 1}, {' '.join(names)}"
        tricks_won = scores.read_numbers(self._ask(f"{order}: tricks won"), names)
        scores.check_round(pad, tricks_won, [0] * len(names), names)  # before asking any more
        bids = scores.read_numbers(self._ask(f"{order}: bids"), names)
        scores.check_round(pad, tricks_won, bids, names)
        self._keep(attrs.evolve(self.book, scored=(*self.book.scored, (tricks_won, bids))))
        self._show_position()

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

    def _prompt(self) -> str:
        now, view = self._view(), self._view(passed=True)
        assert now.seat_to_act is not None
        assert view.seat_to_act is not None
        names = self.screen.seat_names
        prompt = f"{names[view.seat_to_act]} to {drawing.task(view)}"
        if now.phase is not xy.Phase.MAY_BID:
            return prompt
        return f"{prompt} ({names[now.seat_to_act]} may {'peek' if _is_mine(now) else 'bid'} first)"

    def _tell(self, events: tuple[xy.Event, ...]) -> None:
        for event in events:
            if isinstance(event, xy.RoundScored):
                self.screen.show(
                    drawing.score_sheet(event.result, self.book.rules, self.screen.names)
                )
                self._show_outlook()
            elif isinstance(event, xy.Peeked) and not event.values and event is not events[-1]:
                pass  # These two slots were not typed, but assumed.
            elif not isinstance(event, xy.Passed | xy.GameEnded):
                self.screen.event(event, self.book.tracker.player)

    def _show_position(self) -> None:
        book = self.book
        if not (book.score_only or book.tracker.needs_deal or book.pad.is_over):
            return self._show_table()
        if book.pad.points:
            self.screen.show(scores.draw(book.pad, self.screen.names))
        return self._show_outlook()

    def _show_outlook(self) -> None:
        """Why the game is over, or else who leads the next round."""
        pad, names = self.book.pad, self.screen.names
        if pad.verdict not in (None, xy.Verdict.MORE_ROUNDS):
            self.screen.say(render.explain_verdict(pad, pad.rules, names), "bold")
        if pad.next_leader is not None and self.book.leader is not None:
            self.screen.say(f"{names[pad.next_leader]} leads round {len(pad.points) + 1}.", "bold")

    def _show_table(self) -> None:
        self.screen.table(self._view(passed=True))

    def _view(self, *, passed: bool = False) -> xy.View:
        tracker = after_silence(self.book.tracker) if passed else self.book.tracker
        if self.book.score_only or tracker.view is None:
            raise ValueError("no cards are laid out now")
        return tracker.view

    def _attempt(self, command: Callable[[str], None], argument: str) -> None:
        try:
            command(" ".join(argument.lower().split()))
        except ValueError as refusal:
            self.screen.refuse(refusal)

    def _help(self) -> None:
        self.screen.say(HELP)
        self.screen.say(shorthand.key(self.book.rules))

    def _score(self, only: str) -> None:
        if only == "only" and not self.book.pad.is_over:
            self._keep(attrs.evolve(self.book, score_only=True))
            raise Interrupted
        self.screen.show(scores.draw(self.book.pad, self.screen.names))

    def _odds(self, whose: str) -> None:
        view = self._view(passed=True)
        own = view.seat_to_act if view.to_act == view.player or view.player is None else view.player
        seat = find_name(whose, self.screen.seat_names) if whose or own is None else own
        self.screen.show(drawing.odds(view, self.screen.names, seat))

    def _hint(self) -> None:
        now, passed = self._view(), self._view(passed=True)
        if _is_mine(now):
            self.screen.say(advice.hint(now))
        if _is_mine(passed) and passed.ply > now.ply:
            self.screen.say(("If you pass:\n" if _is_mine(now) else "") + advice.hint(passed))
        if not _is_mine(now) and not _is_mine(passed):
            raise ValueError("a hint is for your own turn")


def _is_mine(view: xy.View) -> bool:
    return view.player is not None and view.to_act == view.player
