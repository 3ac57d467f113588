"""What deduction shares with the library's other packages. None of it is public."""

import random

from .. import Deal
from ._beliefs import Beliefs
from ._fit import with_value
from ._lattice import fits, misplaced_slot

__all__ = ["all_odds", "fits", "misplaced_slot", "sample_deal", "with_value"]


def all_odds(beliefs: Beliefs) -> list[list[dict[int, float]]]:
    """Every card's odds, by seat and slot. They are not copies, so leave them unchanged."""
    return beliefs._odds


def sample_deal(beliefs: Beliefs, rng: random.Random) -> Deal:
    """The cards of `beliefs.sample`, without the game around them."""
    return beliefs._sample_deal(rng)
