"""The commands that advise. Each works from one player's view, so none can give a card away."""

from typing import Literal, TypeAlias

import attrs

from .. import Action, IllegalActionError, View
from .._engine.history import tables_since
from .._engine.legality import legal_at
from .._engine.position import table_of
from .._engine.table import player_to_act
from ..wire._shapes import Tagged
from ._budget import MOST_DECISIONS, ThinkingCommand
from ._checks import bad_argument, check_up_to
from ._command import BaseCommand
from ._games import Games

BotName: TypeAlias = Literal["random", "heuristic", "policy", "search"]


@attrs.frozen
class Choice(Tagged):
    """A bot's action, with the other fields that `act` needs."""

    player: int
    ply: int
    action: Action


@attrs.frozen
class AskBot(ThinkingCommand):
    """Get a bot's `Choice` for the player to act. It changes nothing; send it back with `act`."""

    game: int
    bot: BotName

    def run(self, games: Games) -> Choice:
        from ..bots import Bot, heuristic_bot, policy_bot, random_bot

        bots: dict[BotName, Bot] = {
            "random": random_bot,
            "heuristic": heuristic_bot,
            "policy": policy_bot,
            "search": self.search_bot(),
        }
        if (player := games.status(self.game).to_act) is None:
            raise IllegalActionError("game_over", "the game is over")
        view = games[self.game].view(player)
        return Choice(player, view.ply, bots[self.bot](view, self.rng()))


@attrs.frozen
class ValueChance:
    """A value that a card could have, and the chance that it does."""

    value: int
    chance: float


@attrs.frozen
class Odds(Tagged):
    """The values that each card could have, as `rows[seat][slot]`, from the highest down."""

    ply: int
    rows: tuple[tuple[tuple[ValueChance, ...], ...], ...]


@attrs.frozen
class GetOdds(BaseCommand):
    """Get the exact `Odds` that `player` can work out; `null` is a spectator."""

    game: int
    player: int | None

    def run(self, games: Games) -> Odds:
        from ..deduction import deduce

        view = games[self.game].view(self.player)
        beliefs, rows = deduce(view), []
        for seat, row in enumerate(view.rows):
            slots = [beliefs.odds(seat, slot).items() for slot in range(len(row))]
            rows.append(tuple([tuple([ValueChance(*pair) for pair in odds]) for odds in slots]))
        return Odds(view.ply, tuple(rows))


@attrs.frozen
class Estimate:
    """The points and the chance of a hit that an action is expected to bring this round.

    `standard_error` is that of `points`, and `null` below two simulations.
    """

    action: Action
    points: float
    hit_chance: float
    simulations: int
    standard_error: float | None


@attrs.frozen
class Hint(Tagged):
    """An estimate for each legal action, with the one that the search prefers first."""

    ply: int
    estimates: tuple[Estimate, ...]


@attrs.frozen
class GetHint(ThinkingCommand):
    """Get a `Hint` for `player`, who must be to act."""

    game: int
    player: int | None

    def run(self, games: Games) -> Hint:
        view = games[self.game].view(self.player)
        found = self.search_bot().analyze(view, self.rng())
        estimates = [Estimate(action, **attrs.asdict(found[action])) for action in found]
        return Hint(view.ply, tuple(estimates))


@attrs.frozen
class Decision:
    """The action that was `played` after `ply` actions, and the `best` for what was known then.

    `loss` is the expected points between them. `standard_error` is that of `loss`, and `null` if
    each action had one simulation.
    """

    ply: int
    played: Action
    best: Action
    loss: float
    standard_error: float | None


@attrs.frozen
class Review(Tagged):
    """Each decision that a player made with more than one choice, in order."""

    decisions: tuple[Decision, ...]


@attrs.frozen
class GetReview(ThinkingCommand):
    """Get a `Review` of the decisions of `player`, from ply `since` to just before `until`."""

    game: int
    player: int
    since: int = 0
    until: int | None = None

    def run(self, games: Games) -> Review:
        view = games[self.game].view(self.player)
        check_up_to("since", self.since, view.ply)
        check_up_to("until", self.until, view.ply)
        bot = self.search_bot(self._count_decisions(view))
        found = bot.review(view, self.rng(), since=self.since, until=self.until)
        return Review(tuple([Decision(**attrs.asdict(each, recurse=False)) for each in found]))

    def _count_decisions(self, view: View) -> int:
        count, until = 0, view.ply if self.until is None else self.until
        for table in tables_since(table_of(view), lambda table: table.ply >= self.since):
            if table.ply >= until:
                break
            count += player_to_act(table) == view.player and len(legal_at(table)) > 1
            if count > MOST_DECISIONS:
                words = f"must be at most {table.ply}, for a review of {MOST_DECISIONS} decisions"
                raise bad_argument("until", words, table.ply)
        return count
