"""What a search makes of a position, in words."""

import random

import xylotar as xy
from xylotar import bots

ADVISER = bots.SearchBot(simulations=1000)


def hint(view: xy.View) -> str:
    """The best move for the viewer. One position always gets the same hint."""
    action, estimate = next(iter(ADVISER.analyze(view, random.Random(view.ply)).items()))
    return f"Hint: {action}, for about {estimate.points:.1f} points this round."
