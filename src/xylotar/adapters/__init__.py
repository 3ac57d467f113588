"""Xylotar for research tools: `encoding`, and with their extras `pettingzoo` and `openspiel`."""

from . import encoding

__all__ = ["encoding"]
