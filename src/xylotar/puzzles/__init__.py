"""A position made to order, and the exact value of an ending."""

from ._compose import compose

__all__ = ["compose"]
