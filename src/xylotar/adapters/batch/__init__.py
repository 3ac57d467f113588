"""Thousands of games at once, as pure functions over arrays. Needs the `numpy` extra.

It states the rules a second time, so the tests hold it to the engine at every ply.
"""

from ..._support.errors import needs_extra

with needs_extra("numpy", __name__):
    from ._games import Games, apply, legal_masks, new_games, observations, restart

__all__ = ["Games", "apply", "legal_masks", "new_games", "observations", "restart"]
