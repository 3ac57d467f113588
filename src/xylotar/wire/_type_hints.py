"""How a class or a type hint declares its JSON. The converter and the schema both read this."""

import re
from collections.abc import Callable, Sequence
from types import UnionType
from typing import Annotated, ClassVar, Union, get_args, get_origin

import attrs

from .. import Action, Event, View
from .._engine.prompts import Prompt


class Tagged:
    """The base of a class whose JSON has a "type": its `TAG`, or else its name in snake case."""

    __slots__ = ()
    TAG: ClassVar[str] = ""


def tag_of(cls: object) -> str | None:
    """The "type" in the JSON of a class, if it has one."""
    if not isinstance(cls, type) or not issubclass(cls, Tagged | Action | Event | View | Prompt):
        return None
    return getattr(cls, "TAG", "") or re.sub(r"(?<!^)(?=[A-Z])", "_", cls.__name__).lower()


@attrs.frozen(eq=False)
class AsText:
    """In `Annotated[Card, AsText(...)]`, it says that the value travels as `str` writes it."""

    name: str
    values: Sequence[object]
    parse: Callable[[str], object]
    advice: str


def text_of(hint: object) -> AsText | None:
    """How a value of this type travels as text, if it does."""
    note = get_args(hint)[1] if get_origin(hint) is Annotated else None
    return note if isinstance(note, AsText) else None


def is_union(hint: object) -> bool:
    """Whether a type hint is `A | B`."""
    return get_origin(hint) in (Union, UnionType)
