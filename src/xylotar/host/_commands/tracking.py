"""The commands for a game that is dealt elsewhere: a score pad, and a tracker."""

import attrs

from ... import Action, Card, Color, RoundScored, ScorePad, SetupError, Verdict, View
from ..._support.arguments import integer_up_to
from ..._support.errors import TrackingError, bad_argument
from ...wire._faults import Fault
from ...wire._messages import ReturnedEvent
from ...wire._options import Setup
from ...wire._type_hints import Tagged
from ...wire._view import MOST_ROUNDS, too_many_rounds
from .._games import OpenGames, Status, TrackedGame
from .base import BaseCommand, WordedCommand
from .playing import Hand


@attrs.frozen
class ScoredRound:
    """Each player's tricks and bid in one round. A bid is a card, or just its value."""

    tricks_won: tuple[int, ...]
    bids: tuple[int | Card, ...]


@attrs.frozen
class Scores(Tagged):
    """A score pad, with `points[round][player]`.

    `verdict` is `null` before the first round, and `next_leader` once the game is over.
    """

    TAG = "score_pad"
    points: tuple[tuple[int, ...], ...]
    totals: tuple[int, ...]
    contenders: tuple[int, ...]
    winners: tuple[int, ...]
    is_over: bool
    verdict: Verdict | None
    next_leader: int | None


@attrs.frozen
class Score(BaseCommand):
    """Get the `Scores` after these `rounds`, of which `leader` led the first. It opens no game."""

    rules: Setup
    rounds: tuple[ScoredRound, ...] = ()
    leader: int = 0

    def run(self, games: OpenGames) -> Scores:
        pad = ScorePad(self.rules.restore(), leader=self.leader)
        for number, round_ in enumerate(self.rounds):
            try:
                pad = pad.add(round_.tricks_won, round_.bids)
            except SetupError as error:
                where = f"rounds[{number}]"
                place = where if pad.is_over else f"{where}.{error.details['place']}"
                raise SetupError(error.code, f"in {where}, {error}", {"place": place}) from None
        return Scores(**{name: getattr(pad, name) for name in attrs.fields_dict(Scores)})


@attrs.frozen
class Track(BaseCommand):
    """Follow a game that is dealt elsewhere, and get its `Status` under a new game number.

    Give the `rules`, the `player` (`null` is a spectator) and any `events`; or just a `view`.
    """

    rules: Setup | None = None
    player: int | None = None
    leader: int = 0
    events: tuple[ReturnedEvent, ...] = ()
    view: View | None = None

    def run(self, games: OpenGames) -> Status:
        from ...tracking import Tracker

        if self.view:
            for field in attrs.fields(Track):
                if field.name not in ("id", "view") and getattr(self, field.name) != field.default:
                    raise bad_argument(field.name, "must be left out when a view is given")
            return games.open(TrackedGame(Tracker.from_view(self.view)))
        if not self.rules:
            raise Fault("is missing; give either it or a view", "rules").error("the command")
        if sum([isinstance(event, RoundScored) for event in self.events]) > MOST_ROUNDS:
            raise too_many_rounds().inside("events").error("the command")
        tracker = Tracker(self.rules.restore(), self.player, leader=self.leader)
        return games.open(TrackedGame(tracker.feed(*self.events)))


@attrs.frozen
class TrackBacks(BaseCommand):
    """Tell a tracked game a round's colors, as `backs[seat][slot]`, and get its `Status`.

    Under `sorter_recall`, `known` has the rows that its player sorted.
    """

    game: int
    backs: tuple[tuple[Color, ...], ...]
    known: tuple[Hand, ...] = ()

    def run(self, games: OpenGames) -> Status:
        game = games.tracked(self.game)
        rows: list[tuple[Color | Card, ...]] = list(self.backs)
        for number, hand in enumerate(self.known):
            integer_up_to(f"known[{number}].seat", hand.seat, len(game.rules.seating) - 1)
            colors = tuple([card.color for card in hand.cards])
            if hand.seat >= len(rows) or colors != rows[hand.seat]:
                words = f"must be given once, with the colors of backs[{hand.seat}]"
                raise bad_argument(f"known[{number}].cards", words)
            rows[hand.seat] = hand.cards
        return games.put(self.game, TrackedGame(game.tracker.lay_out(rows)))


@attrs.frozen
class TrackAction(WordedCommand):
    """Tell a tracked game an action and the `values` that it showed, and get its `Status`.

    With a `language`, the `message` of an illegal action is a sentence for the player.
    """

    game: int
    action: Action
    values: tuple[int, ...] = ()

    def run(self, games: OpenGames) -> Status:
        tracker = games.tracked(self.game).tracker
        with self.explaining_refusals():
            if tracker.needs_deal:  # The tracker's own words would name Python's methods.
                message = "this round has not been dealt yet; send its backs with track_backs"
                raise TrackingError("out_of_order", message)
            tracker = tracker.act(self.action, *self.values)
        return games.put(self.game, TrackedGame(tracker))
