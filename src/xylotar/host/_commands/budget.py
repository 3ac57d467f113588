"""How much thinking one line may ask for. The limits keep it to about a minute."""

from random import Random
from typing import TYPE_CHECKING

import attrs

from ..._rulebook.dealing import to_seed
from ..._support.errors import bad_argument
from .base import BaseCommand

if TYPE_CHECKING:
    from ...bots import SearchBot

MOST_FOR_A_DECISION = {"simulations": 10_000, "seconds": 30}
MOST_FOR_A_LINE = {"simulations": 40_000, "seconds": 60}
MOST_DECISIONS = 500  # Each costs something, however small its budget.


@attrs.frozen(kw_only=True)
class ThinkingCommand(BaseCommand):
    """A command with a budget for each decision."""

    simulations: int | None = None
    seconds: float | None = None
    seed: int | str | None = None

    def search_bot(self, decisions: int = 1) -> "SearchBot":
        """The search with this budget, if the line can afford it for so many decisions."""
        from ...bots import SearchBot

        for place, most in MOST_FOR_A_DECISION.items():
            if (given := getattr(self, place)) is not None and not 0 < given <= most:
                raise bad_argument(place, f"must be more than 0 and at most {most:,}", most)
        bot = SearchBot(simulations=self.simulations, seconds=self.seconds)

        # The search stops at whichever comes first, so one of the two within its limit will do.
        places = [place for place in MOST_FOR_A_LINE if getattr(bot, place) is not None]
        if all(getattr(bot, place) * decisions > MOST_FOR_A_LINE[place] for place in places):
            place, most = places[0], MOST_FOR_A_LINE[places[0]]
            words = (
                f"is for each of {decisions} decisions, which comes to more than {most:,}; "
                "ask for less, or review fewer at a time with since and until"
            )
            raise bad_argument(place, words, most // decisions or None)
        return bot

    def rng(self) -> Random:
        """A generator from the command's seed, or a fresh one, but never from the game's."""
        return Random(to_seed(self.seed))
