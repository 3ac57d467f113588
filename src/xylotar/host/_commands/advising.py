"""The commands that advise. Each works from one player's view, so none can give a card away.

The bots and the odds are slow to load, so each command imports what it needs.
"""

from itertools import islice
from typing import Literal, TypeAlias

import attrs

from ... import Action
from ..._engine.legality import game_over
from ..._support.errors import bad_argument
from ...wire._type_hints import Tagged
from .._games import OpenGames
from .base import BaseCommand, WordedCommand
from .budget import MOST_DECISIONS, ThinkingCommand

BotName: TypeAlias = Literal["random", "heuristic", "policy", "search"]


@attrs.frozen
class Choice(Tagged):
    """A bot's action, with the other fields that `act` needs."""

    player: int
    ply: int
    revision: int
    action: Action


@attrs.frozen
class AskBot(ThinkingCommand):
    """Get a bot's `Choice` for the player to act. It changes nothing; send it back with `act`.

    A `level`, from 1 to 10, weakens the bot `policy`, which is level 10.
    """

    game: int
    bot: BotName
    level: int | None = None

    def run(self, games: OpenGames) -> Choice:
        from ...bots import Bot, LevelBot, heuristic_bot, policy_bot, random_bot
        from ...bots._network.levels import TOP_LEVEL

        if self.level is not None and self.bot != "policy":
            raise bad_argument("level", 'goes only with the bot "policy"')
        if self.level is not None and not 1 <= self.level <= TOP_LEVEL:
            raise bad_argument("level", f"must be from 1 to {TOP_LEVEL}", TOP_LEVEL)
        bots: dict[BotName, Bot] = {
            "random": random_bot,
            "heuristic": heuristic_bot,
            "policy": policy_bot if self.level is None else LevelBot(self.level),
            "search": self.search_bot(),
        }
        if (player := games.status(self.game).to_act) is None:
            raise game_over()
        view = games[self.game].view(player)
        return Choice(player, view.ply, view.revision, bots[self.bot](view, self.rng()))


@attrs.frozen
class ValueChance:
    """A value that a card could have, and the chance that it does."""

    value: int
    chance: float


@attrs.frozen
class Odds(Tagged):
    """The values that each card could have, as `rows[seat][slot]`, from the highest down."""

    ply: int
    revision: int
    rows: tuple[tuple[tuple[ValueChance, ...], ...], ...]


@attrs.frozen
class GetOdds(BaseCommand):
    """Get the exact `Odds` that `player` can work out; `null` is a spectator."""

    game: int
    player: int | None

    def run(self, games: OpenGames) -> Odds:
        from ...deduction import deduce

        view = games[self.game].view(self.player)
        beliefs, rows = deduce(view), []
        for seat, row in enumerate(view.rows):
            slots = [beliefs.odds(seat, slot).items() for slot in range(len(row))]
            rows.append(tuple([tuple([ValueChance(*pair) for pair in odds]) for odds in slots]))
        return Odds(view.ply, view.revision, tuple(rows))


@attrs.frozen
class Chances(Tagged):
    """Each player's chance of winning the game, after `ply` actions. They add up to 1."""

    ply: int
    revision: int
    chances: tuple[float, ...]


@attrs.frozen
class GetChances(BaseCommand):
    """Get the `Chances` as `player` sees them now, or saw them at `ply`; `null` is a spectator."""

    game: int
    player: int | None
    ply: int | None = None

    def run(self, games: OpenGames) -> Chances:
        from ...bots import win_chances

        view = games[self.game].view(self.player)
        ply = view.ply if self.ply is None else self.ply
        return Chances(ply, view.revision, win_chances(view, ply=ply))


@attrs.frozen
class Estimate:
    """The points and the chance of a hit that an action is expected to bring this round.

    `standard_error` is that of `points`, and `null` below two simulations. `is_close` says that
    this action may be as good as the preferred one. `lead` is the points expected over the average
    opponent, and `trick_chance` the chance that the player's own seat takes the trick in play.
    `is_sure_win` says that the action is proved to win the game.
    """

    action: Action
    points: float
    hit_chance: float
    simulations: int
    standard_error: float | None
    is_close: bool
    lead: float
    trick_chance: float
    is_sure_win: bool


@attrs.frozen
class Hint(Tagged):
    """An estimate for each legal action, with the one that the search prefers first."""

    ply: int
    revision: int
    estimates: tuple[Estimate, ...]
    text: str | None = None


@attrs.frozen
class GetHint(ThinkingCommand, WordedCommand):
    """Get a `Hint` for `player`, who must be to act. With a `language`, it also has a `text`."""

    game: int
    player: int | None

    def run(self, games: OpenGames) -> Hint:
        from ...bots import explain_hint

        view, language = games[self.game].view(self.player), self.checked_language()
        found = self.search_bot().analyze(view, self.rng())
        estimates = [Estimate(action, **attrs.asdict(found[action])) for action in found]
        text = explain_hint(view, found, language=language) if self.language else None
        return Hint(view.ply, view.revision, tuple(estimates), text)


@attrs.frozen
class Decision:
    """The verdict on the action that a player took after `ply` actions.

    `best` is what a hint would prefer. `played` lost `loss` points to it, against the average
    opponent. `standard_error` is that of `loss`, or `null` below two simulations. `is_mistake`
    says that the decision is worth showing to the player, and `gave_up_win` that it threw away a
    sure win.
    """

    ply: int
    played: Action
    best: Action
    loss: float
    standard_error: float | None
    is_mistake: bool
    gave_up_win: bool
    text: str | None = None


@attrs.frozen
class Review(Tagged):
    """Each decision that a player made with more than one choice, in order."""

    decisions: tuple[Decision, ...]


@attrs.frozen
class GetReview(ThinkingCommand, WordedCommand):
    """Get a `Review` of the decisions of `player`, from ply `since` to just before `until`.

    With a `language`, each decision also has a `text`.
    """

    game: int
    player: int
    since: int = 0
    until: int | None = None

    def run(self, games: OpenGames) -> Review:
        from ...bots import explain_decision
        from ...bots._search.bot import decisions

        view, language = games[self.game].view(self.player), self.checked_language()
        found = list(islice(decisions(view, self.since, self.until), MOST_DECISIONS + 1))
        if len(found) > MOST_DECISIONS:
            most = found[-1][0].ply
            words = f"must be at most {most}, for a review of {MOST_DECISIONS} decisions"
            raise bad_argument("until", words, most)
        bot = self.search_bot(len(found))
        verdicts = []
        for each in bot.review(view, self.rng(), since=self.since, until=self.until):
            text = explain_decision(view, each, language=language) if self.language else None
            verdicts.append(Decision(**attrs.asdict(each, recurse=False), text=text))
        return Review(tuple(verdicts))
