"""Everything that the game prints. It is given views and events, never the state."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import pairwise

from rich import box
from rich.cells import cell_len, set_cell_size
from rich.console import Console
from rich.control import Control
from rich.segment import ControlType
from rich.table import Table
from rich.text import Text

import xylotar as xy
from xylotar import bots, render
from xylotar.deduction import deduce

from .moves import HELP

# Each color's abbreviation in `render.text`, and its paint.
PAINT = {
    xy.Color.RED: ("red", "color(203)"),
    xy.Color.ORANGE: ("org", "color(208)"),
    xy.Color.YELLOW: ("yel", "color(220)"),
    xy.Color.GREEN: ("grn", "color(76)"),
    xy.Color.TEAL: ("tea", "color(44)"),
    xy.Color.BLUE: ("blu", "color(69)"),
    xy.Color.PURPLE: ("pur", "color(135)"),
    xy.Color.PINK: ("pnk", "color(218)"),
}


class Screen:
    def __init__(self, console: Console, rules: xy.Rules, names: Sequence[str]) -> None:
        self.console, self.rules, self.names = console, rules, names
        self.on_save: Callable[[str], None] = self.say

    def say(self, words: str, style: str = "") -> None:
        self.console.print(_painted(words, style), emoji=False)

    def ask(self, words: str) -> str:
        """One line of input, tidied. What works at every prompt is done here; 'quit' raises."""
        while True:
            try:
                typed = self.console.input(_painted(f"{words} > ", "bold")).strip()
            except UnicodeDecodeError:
                typed = "help"
            if not self.console.is_terminal:
                self.console.line()
            line = " ".join(typed.lower().split())
            if line in ("quit", "q", "exit"):
                raise EOFError
            if line in ("help", "h", "?"):
                self.say(HELP.format(bonus=self.rules.bid_bonus))
            elif line.partition(" ")[0] == "save":
                self.on_save(typed.removeprefix(typed[:4]).strip())
            else:
                return line

    def wait(self, words: str) -> None:
        """Go on at a bare Enter and nothing else, since "wait!" must not lift a curtain."""
        while self.ask(words):
            self.say("Press Enter alone.")

    def table(self, view: xy.View) -> None:
        """`render.text`, with each face-down card painted as a key two lines high."""
        self.console.rule(style="dim")
        lines = _painted(render.text(view, self.names)).split("\n")
        for line, below in pairwise(lines):
            if not re.match(r"   won \d", below.plain):
                continue
            wide = cell_len(line.plain) - len(line)  # A name may have double-width letters.
            for short, paint in PAINT.values():
                for key in re.compile(f"{short.upper()}|{short}").finditer(line.plain, 20 - wide):
                    style = f"bold color(16) on {paint}" if key[0].isupper() else f"dim {paint}"
                    below.pad_right(max(0, key.end() + wide - len(below)))
                    line.stylize(style, *key.span())
                    below.stylize(style, key.start() + wide, key.end() + wide)
        self.console.print(Text("\n").join(lines), soft_wrap=True)

    def odds(self, view: xy.View, seat: int) -> None:
        """The chance of each value, for each face-down card of one row."""
        beliefs, values = deduce(view), range(self.rules.top(self.rules.trump), -1, -1)
        name = render.seat_names(self.rules, self.names)[seat]
        grid = Table("slot", title=Text(f"{name}: each value's chance, in %"), box=box.SIMPLE_HEAD)
        for value in values:
            grid.add_column(str(value), justify="right")
        for number, slot in enumerate(view.rows[seat]):
            if slot.status is xy.SlotStatus.DOWN:
                odds = beliefs.odds(seat, number)
                cells = [_percent(odds[value]) if value in odds else "" for value in values]
                grid.add_row(_painted(f"{number:2} {slot.color}"), *cells)
        self.console.print(grid)

    def hint(self, estimates: Mapping[xy.Action, bots.Estimate]) -> None:
        # The search ends between two actions. The figures of the others are rough.
        for rank, (action, estimate) in enumerate([*estimates.items()][:2]):
            self.say(
                f"{'Or' if rank else 'Hint':>4}: {action}, for about {estimate.points:.1f} points "
                f"this round. The bid is hit {estimate.hit_chance:.0%} of the time."
            )

    def event(self, event: xy.Event) -> None:
        style = "bold" if isinstance(event, xy.TrickWon | xy.Dealt | xy.BidMade) else ""
        self.say("  " + render.describe(event, self.rules, self.names), style)

    def revealed(self, result: xy.RoundResult) -> None:
        """The finished round's rows, face up, for checking one's deductions."""
        self.console.rule("The rows were", style="dim")
        for seat in self.rules.seating:
            name = set_cell_size(render.seat_names(self.rules, self.names)[seat], 20)
            colors, values = Text(name), Text(" " * 20)
            for card in result.deal[seat]:
                short, paint = PAINT[card.color]
                value = f"={card.value}" if card == result.bids[seat] else str(card.value)
                colors.append(f" {short}", paint)
                values.append(f" {value.center(3)}", paint)
            self.console.print(colors, values, sep="\n", soft_wrap=True)

    def score_sheet(self, result: xy.RoundResult, last: xy.Trick | None) -> None:
        if last:  # The rows above may have pushed it off the screen.
            winner = render.seat_names(self.rules, self.names)[last.winner]
            cards = ", ".join([str(play.card) for play in last.plays])
            self.say(f"Last trick: {cards}. {winner} won it.")
        sheet = Table("Player", title=f"Round {result.round_number}", box=box.SIMPLE_HEAD)
        for column in ("Tricks", "Bid", "Hit", "Points", "Total"):
            sheet.add_column(column, justify="right")
        for player, name in enumerate(self.names):
            hit = f"+{self.rules.bid_bonus}" if result.hit[player] else "no"
            won, bid = result.tricks_won[player], result.bids[player].value
            cells = (name, won, bid, hit, result.points[player], result.totals[player])
            sheet.add_row(*[Text(str(cell)) for cell in cells])
        self.console.line()
        self.console.print(sheet)
        if result.verdict is not xy.Verdict.MORE_ROUNDS:
            self.say(render.explain_verdict(result, self.rules, self.names), "bold")

    @contextmanager
    def curtain(self, name: str) -> Iterator[None]:
        """Show things to one person. The alternate screen leaves nothing to scroll back to."""
        self.wait(f"Only {name} may look now. Press Enter when the others have turned away")
        if self.console.is_terminal and not self.console.is_dumb_terminal:
            with self.console.screen(hide_cursor=False):
                try:
                    self._wipe()
                    yield
                finally:
                    self._wipe()
        else:
            try:
                yield
            finally:
                self.console.line(max(self.console.height, 50))

    def _wipe(self) -> None:
        """Erase line by line: some terminals answer a full clear by scrolling it into history."""
        for line in reversed(range(self.console.height)):
            self.console.control(Control.move_to(0, line), Control((ControlType.ERASE_IN_LINE, 2)))


def _percent(chance: float) -> str:
    """Rounded, but never to 0 or 100, which would claim certainty."""
    return "100" if chance == 1 else "<1" if chance < 0.01 else str(min(99, round(100 * chance)))


def _painted(words: str, style: str = "") -> Text:
    text = Text(words, style)
    for color, (short, paint) in PAINT.items():
        text.highlight_regex(rf"\b({color}( \d+)?|{short} 0-\d+)\b", paint)
    return text
