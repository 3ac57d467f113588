"""Xylotar for research tools.

`encoding` needs no extra. `batch`, `gymnasium`, `pettingzoo` and `openspiel` each need their own.
"""

from . import encoding

__all__ = ["encoding"]
