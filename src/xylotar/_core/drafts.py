"""A quick way to build the two frozen values that every action makes.

A frozen class sets each field through a function call. Its draft has the same slots and sets them
directly. Fill in every field, and then freeze the draft by setting its `__class__`.
"""

from typing import Any


def draft_of(frozen: type) -> Any:  # `Any`, since no type describes an object that changes class.
    """The draft class for a frozen, slotted class."""
    plain = {name: getattr(object, name) for name in ("__init__", "__setattr__", "__delattr__")}
    return type(f"{frozen.__name__}Draft", (frozen,), {"__slots__": (), **plain})
