"""The game loop: the only part that holds the state."""

import os
import random
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path

import xylotar as xy
from xylotar import bots, render

from . import moves, storage
from .players import Player
from .screen import Screen

ADVISER = bots.SearchBot(simulations=1000)


class Session:
    def __init__(
        self,
        state: xy.State,
        players: Sequence[Player],
        screen: Screen,
        rng: random.Random,
        delay: float,
        file: Path | None,
        notes: Mapping[str, str],
    ) -> None:
        self.state, self.players, self.screen = state, players, screen
        self.rng, self.delay, self.file, self.notes = rng, delay, file, notes
        screen.on_save = self._save_as
        self.people = [number for number, player in enumerate(players) if not player.bot]
        # Whose view the open screen shows. With several people, it is a spectator's.
        self.audience = self.people[0] if len(self.people) == 1 else None

    def run(self) -> None:
        """Play to the end. Stopping early raises `EOFError` or `KeyboardInterrupt`."""
        self.screen.say("Xylotar (unofficial): nobody sees their own cards.", "bold")
        if self.state.is_over:
            self._tell_result(self.state.results[-1])
        elif self.people:
            self.screen.say("Type 'help', 'save' or 'quit'; on your turn, 'odds' or 'hint'.")
        else:
            self._show_table()
        while (player := self.state.to_act) is not None:
            bot = self.players[player].bot
            action = bot(xy.view_for(self.state, player), self.rng) if bot else self._turn(player)
            seen, self.state = self.state.event_count, xy.apply(self.state, action)
            self._save()
            self._tell(xy.events_for(self.state, self.audience, since=seen))
            if bot and isinstance(action, xy.Play):
                time.sleep(self.delay)

    def _tell(self, events: Sequence[xy.Event]) -> None:
        for event in events:
            if isinstance(event, xy.RoundScored):
                self._tell_result(event.result)
                if self.people and not self.state.is_over:
                    self.screen.wait("Press Enter for the next round")
            elif not isinstance(event, xy.Passed | xy.GameEnded):
                self.screen.event(event)
        tricks = [event for event in events if isinstance(event, xy.TrickWon)]
        if tricks and not self.people and not self.state.is_over:
            self._show_table()

    def _tell_result(self, result: xy.RoundResult) -> None:
        self.screen.revealed(result)
        self.screen.score_sheet(result, self.state.last_trick)

    def _save_as(self, name: str) -> None:
        file = Path(os.path.expanduser(name)) if name else self.file or Path("xylotar-save.json")
        if file != self.file and os.path.lexists(file):
            self.screen.say(f"{file} already exists. Type 'save' and a new name.", "bold")
        elif self._write(file):
            self.file = file
            self.screen.say(f"Saved to {file}, and again after every move.")

    def _save(self) -> None:
        if self.file and not self._write(self.file):
            self.file = None
            self.screen.say("The game is no longer being saved. Type 'save' and a new name.")

    def _write(self, file: Path) -> bool:
        try:
            storage.write(file, self.state, self.notes)
        except ValueError as error:
            self.screen.say(f"Not possible: {error}.", "bold")
            return False
        return True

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
            line = self.screen.ask(f"{name}: {moves.prompt(view)}")
            if show := self._aid(line, view):
                with nullcontext() if in_private else self._privately(view):
                    show()
                    if not in_private and self._has_secrets(view):
                        self.screen.ask("Press Enter to hide this")
            else:
                try:
                    action = moves.read_move(line, view.phase)
                    if error := xy.why_illegal(view, action):
                        raise error
                except ValueError as refusal:
                    self.screen.say(f"Not possible: {refusal}.", "bold")
                else:
                    return action

    def _aid(self, line: str, view: xy.View) -> Callable[[], None] | None:
        """What shows the help that `line` asks for, if it asks for any."""
        word, _, whose = line.partition(" ")
        if line in ("look", "l"):
            return lambda: self.screen.table(view)
        if line == "hint":
            return lambda: self.screen.hint(ADVISER.analyze(view, random.Random(view.ply)))
        if word == "odds":
            names = render.seat_names(view.rules, self.screen.names)
            seats = {" ".join(name.lower().split()): seat for seat, name in enumerate(names)}
            if (seat := seats.get(whose) if whose else view.seat_to_act) is None:
                return lambda: self.screen.say(f"The rows are those of: {', '.join(names)}.")
            return lambda: self.screen.odds(view, seat)
        return None

    def _has_secrets(self, view: xy.View) -> bool:
        return view.rows != xy.view_for(self.state, self.audience).rows

    def _privately(self, view: xy.View) -> AbstractContextManager[None]:
        return self.screen.curtain(self._name(view)) if self._has_secrets(view) else nullcontext()

    def _name(self, view: xy.View) -> str:
        assert view.player is not None
        return self.players[view.player].name

    def _show_table(self) -> None:
        self.screen.table(xy.view_for(self.state, self.audience))
