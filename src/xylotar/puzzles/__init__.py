"""A position made to order, and the exact value of an ending."""

from ._compose import compose
from ._solve import solve

__all__ = ["compose", "solve"]
