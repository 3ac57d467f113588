"""The commands that advise. Each works from one player's view, so none can give a card away."""

from random import Random
from typing import TYPE_CHECKING, Literal, TypeAlias

import attrs

from .. import Action, IllegalActionError
from .._core.internal import to_seed
from ..wire.internal import Tagged
from ._checks import bad_argument
from ._command import BaseCommand
from ._games import Games

if TYPE_CHECKING:
    from ..bots import Bot, SearchBot

BotName: TypeAlias = Literal["random", "heuristic", "policy", "search"]

# What one line may spend.
MOST_SIMULATIONS = 50_000
MOST_SECONDS = 30


@attrs.frozen(kw_only=True)
class _Thinking(BaseCommand):
    """A command with a budget for each decision."""

    simulations: int | None = None
    seconds: float | None = None
    seed: int | str | None = None

    def search_bot(self) -> "SearchBot":
        from ..bots import SearchBot

        for place, most in ("simulations", MOST_SIMULATIONS), ("seconds", MOST_SECONDS):
            if (given := getattr(self, place)) is not None and not 0 < given <= most:
                raise bad_argument(place, f"must be more than 0 and at most {most:,}", most)
        return SearchBot(simulations=self.simulations, seconds=self.seconds)

    def rng(self) -> Random:
        """A generator from the command's seed, or a fresh one, but never from the game's."""
        return Random(to_seed(self.seed))


@attrs.frozen
class Choice(Tagged):
    """A bot's action, with the other fields that `act` needs."""

    player: int
    ply: int
    action: Action


@attrs.frozen
class AskBot(_Thinking):
    """Get a bot's `Choice` for the player to act. It changes nothing; send it back with `act`."""

    game: int
    bot: BotName

    def run(self, games: Games) -> Choice:
        from ..bots import heuristic_bot, policy_bot, random_bot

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
class GetHint(_Thinking):
    """Get a `Hint` for `player`, who must be to act."""

    game: int
    player: int | None

    def run(self, games: Games) -> Hint:
        view = games[self.game].view(self.player)
        found = self.search_bot().analyze(view, self.rng())
        estimates = [Estimate(action, **attrs.asdict(found[action])) for action in found]
        return Hint(view.ply, tuple(estimates))
