"""Computer players. A bot sees only a view, so it cannot cheat."""

from ._play import Bot, play_out, random_bot

__all__ = ["Bot", "play_out", "random_bot"]
