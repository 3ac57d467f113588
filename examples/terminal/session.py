"""The game loop: the only part that holds the state."""

import random
import re
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext, suppress

import xylotar as xy
from xylotar import render, saves

from ..console import drawing
from ..console.options import find_name, house_rules, rules_in_words
from ..console.running import Saver
from ..console.screen import Quit, Screen
from ..console.storage import SaveFile
from .curtain import curtain
from .players import Player

HELP = """\
  4           play, or bid, the card in slot 4
  4 5         peek at slots 4 and 5
  Enter       pass: do not bid yet
  look        show the table again, with the cards that only you have seen
  odds        the chances for each card of your row; 'odds NAME' for another row
  hint        what a strong bot would do
  review      after the game: your costliest moves, and better ones
  save FILE   keep the game in a file, from now on after every move
  help, quit"""


class Session:
    def __init__(
        self,
        state: xy.State,
        players: Sequence[Player],
        screen: Screen,
        rng: random.Random,
        delay: float,
        file: SaveFile | None,
        notes: Mapping[str, str],
    ) -> None:
        self.state, self.players, self.screen = state, players, screen
        self.rng, self.delay = rng, delay
        self.saver = Saver(screen, file, lambda: saves.dumps(self.state, notes=notes))
        screen.commands |= dict.fromkeys(["help", "h", "?"], self._help)
        self.people = [number for number, player in enumerate(players) if not player.bot]
        # Whose view the open screen shows. With several people, it is a spectator's.
        self.audience = self.people[0] if len(self.people) == 1 else None

    def run(self) -> None:
        """Play to the end. Stopping early raises `Quit`, `EOFError` or `KeyboardInterrupt`."""
        self.screen.say("Xylotar (unofficial): nobody sees their own cards.", "bold")
        for note in house_rules(self.state.rules):
            self.screen.say(note)
        self._leave_rows_as_dealt()
        if self.state.is_over:
            self._tell_result(self.state.results[-1])
        elif self.people:
            self.screen.say("Type 'help', 'save' or 'quit'; on your turn, 'odds' or 'hint'.")
        else:
            self._show_table()
        while (player := self.state.to_act) is not None:
            bot = self.players[player].bot
            action = bot(xy.view_for(self.state, player), self.rng) if bot else self._turn(player)
            seen, revision = self.state.event_count, self.state.revision
            self.state = xy.apply(self.state, action)
            self._leave_rows_as_dealt()
            self.saver.save()
            self._tell(xy.events_for(self.state, self.audience, since=seen, revision=revision))
            if bot and isinstance(action, xy.Play):
                time.sleep(self.delay)
        if self.people and self.screen.has_keyboard:
            with suppress(Quit, EOFError):  # The game is over, so there is nothing to go on with.
                self._offer_review()

    def _leave_rows_as_dealt(self) -> None:
        """A save from another program may wait for players to sort the rows."""
        for player in range(len(self.players)):
            for seat, hand in xy.hands_to_sort(self.state, player).items():
                self.state = xy.arrange(self.state, seat, hand, player=player)

    def _offer_review(self) -> None:
        names = [self.screen.names[player] for player in self.people]
        command = "review NAME" if len(names) > 1 else "review"
        question = f"Type '{command}' for the costliest moves, or Enter to finish"
        while line := self.screen.ask(question):
            word, _, whose = line.partition(" ")
            if word != "review":
                continue
            try:
                players = [self.people[find_name(whose, names)]] if whose else self.people
            except ValueError as refusal:
                self.screen.refuse(refusal)
                continue
            for player in players:
                self.screen.review(
                    xy.view_for(self.state, player), xy.events_for(self.state, player)
                )

    def _tell(self, events: Sequence[xy.Event]) -> None:
        for event in events:
            if isinstance(event, xy.RoundScored):
                self._tell_result(event.result)
                if self.people and not self.state.is_over:
                    self.screen.wait("Press Enter for the next round")
            elif not isinstance(event, xy.Passed | xy.GameEnded):
                self.screen.event(event, self.audience)
        tricks = [event for event in events if isinstance(event, xy.TrickWon)]
        if tricks and not self.people and not self.state.is_over:
            self._show_table()

    def _tell_result(self, result: xy.RoundResult) -> None:
        screen, rules = self.screen, self.state.rules
        screen.show_rows(drawing.revealed(result, rules, screen.names), "The rows were")
        if last := self.state.last_trick:  # The rows may have pushed it off the screen.
            screen.say(drawing.plays("Last trick", last, screen.seat_names, "won") + "\n")
        screen.show(drawing.score_sheet(result, rules, screen.names))
        if result.verdict is not xy.Verdict.MORE_ROUNDS:
            screen.say(render.explain_verdict(result, rules, screen.names), "bold")

    def _help(self, _: str) -> None:
        self.screen.say(f"{rules_in_words(self.state.rules)}\n\n{HELP}")

    def _turn(self, player: int) -> xy.Action:
        view = xy.view_for(self.state, player)
        if view.phase is xy.Phase.CHOOSE_BID:
            with self._privately(view):
                self.screen.table(view)
                return self._choose(view, in_private=True)
        self._show_table()
        if view.phase is xy.Phase.PLAY and self._has_secrets(view):
            self.screen.say(f"{self._name(view)} has seen more: type 'look' to be reminded.")
        return self._choose(view, in_private=False)

    def _choose(self, view: xy.View, *, in_private: bool) -> xy.Action:
        """Ask until the answer is a legal action."""
        name = self._name(view)
        if view.seat_to_act != view.player:
            name += ", for your ghost"
        while True:
            line = self.screen.ask(f"{name}: {_question(view)}")
            try:
                if not (show := self._aid(line, view)):
                    return read_move(line, view)
            except ValueError as refusal:
                self.screen.refuse(refusal)
                continue
            with nullcontext() if in_private else self._privately(view):
                show()
                if not in_private and self._has_secrets(view):
                    self.screen.ask("Press Enter to hide this")

    def _aid(self, line: str, view: xy.View) -> Callable[[], None] | None:
        """What shows the help that `line` asks for, if it asks for any."""
        word, _, whose = line.partition(" ")
        if line in ("look", "l"):
            return lambda: self.screen.table(view)
        if line == "hint":
            return lambda: self.screen.hint(view)
        if word == "review":
            raise ValueError("the review comes after the game; for now, try 'hint'")
        if word == "odds":
            seat = find_name(whose, self.screen.seat_names) if whose else view.seat_to_act
            assert seat is not None
            return lambda: self.screen.show(drawing.odds(view, self.screen.names, seat))
        return None

    def _has_secrets(self, view: xy.View) -> bool:
        return view.rows != xy.view_for(self.state, self.audience).rows

    def _privately(self, view: xy.View) -> AbstractContextManager[None]:
        return curtain(self.screen, self._name(view)) if self._has_secrets(view) else nullcontext()

    def _name(self, view: xy.View) -> str:
        assert view.player is not None
        return self.screen.names[view.player]

    def _show_table(self) -> None:
        self.screen.table(xy.view_for(self.state, self.audience))


def _question(view: xy.View) -> str:
    """What may be typed now. A play has no label here, since that could give a peek away."""
    choices = render.prompt(view).choices
    match choices[-1].action:
        case xy.Peek(left, right):
            return f"Enter to pass, or two neighbors (like {left} {right}) to peek and bid"
        case xy.Bid():
            return " or ".join(choice.label for choice in choices)
    return "play slot " + " ".join(str(choice.action.slots[0]) for choice in choices)


def read_move(line: str, view: xy.View) -> xy.Action:
    """The legal action that a tidied line means, or else a `ValueError`."""
    slots = [int(number) for number in re.findall(r"(?<!\d)-?\d{1,9}", line)]
    action = xy.action_for(view, *slots)
    words = set(re.findall(r"[^\W\d]+", line)) - {"slot", "slots", "and"}
    if line in ("", "pass", "p", "no", "n"):
        action = xy.Pass()
    elif not action or len(action.slots) != len(slots) or not words <= set(str(action).split()):
        raise ValueError("type a slot's number to play or bid, two to peek, or 'help'")
    if error := xy.why_illegal(view, action):
        raise error
    return action
