"""A quick constructor for the frozen values that every action makes.

A frozen class sets each field through a function call, which would add nearly half to the cost of
a decision. This fills in a mutable twin of the class, and then makes that the real thing.
"""

import sys
from collections.abc import Callable
from typing import ParamSpec, TypeVar, cast

import attrs

P = ParamSpec("P")
T = TypeVar("T")


def quick_constructor(frozen: Callable[P, T]) -> Callable[P, T]:
    """A function that builds what `frozen(...)` does. Type checkers see the same signature.

    The class must be slotted, and its fields must have no defaults, converters or validators.
    """
    if "free-threading" in sys.version:
        return frozen  # There, assigning `__class__` stops every thread.
    assert isinstance(frozen, type)
    assert attrs.has(frozen)
    fields = attrs.fields(frozen)
    mutable = {name: getattr(object, name) for name in ("__init__", "__setattr__", "__delattr__")}
    names = {"Frozen": frozen, "Twin": type("Twin", (frozen,), {"__slots__": (), **mutable})}
    # The function is written out, as attrs writes `__init__`, since a loop would lose the gain.
    lines = [
        f"def build({', '.join(field.alias for field in fields)}):",
        "value = Twin()",
        *[f"value.{field.name} = {field.alias}" for field in fields],
        "value.__class__ = Frozen",
        "return value",
    ]
    exec("\n    ".join(lines), names)
    return cast(Callable[P, T], names["build"])  # The checker cannot read the text above.
