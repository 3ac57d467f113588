"""Exact odds for every hidden card, and samples of whole games, from a view alone."""

from ._beliefs import Beliefs, deduce

__all__ = ["Beliefs", "deduce"]
