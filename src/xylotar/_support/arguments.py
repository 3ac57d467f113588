"""Checks of the Python types of arguments."""

import operator
from collections.abc import Sequence
from random import Random
from types import UnionType
from typing import SupportsIndex

from .errors import bad_argument

# Past every limit, yet short enough for Python to write into a message. Larger numbers become it.
_HUGE: int = 10**1000


def wrong_type(name: str, expected: str, value: object) -> TypeError:
    """The error for a mistyped argument. It names the type alone: the value may be a secret."""
    return TypeError(f"{name} must be {expected}, not {type(value).__name__}")


def integer(name: str, value: object) -> int:
    """`value` as a plain int. NumPy's integers count; `True` and `1.0` do not."""
    if type(value) is int and -_HUGE < value < _HUGE:
        return value
    # NumPy before 2.3 lets its own booleans pass for an index.
    if type(value).__name__ in ("bool", "bool_") or not isinstance(value, SupportsIndex):
        raise wrong_type(name, "an integer", value)
    return max(-_HUGE, min(operator.index(value), _HUGE))


def check_type(name: str, value: object, kind: type | UnionType, expected: str) -> None:
    """Raise a `TypeError` unless `value` is of this kind."""
    if not isinstance(value, kind):
        raise wrong_type(name, expected, value)


def check_sequence(name: str, value: object, expected: str) -> None:
    """Raise a `TypeError` unless `value` is a sequence, and not a text."""
    if isinstance(value, (str, bytes)) or not isinstance(value, (tuple, list, Sequence)):
        raise wrong_type(name, expected, value)


def check_rng(rng: object) -> None:
    """Raise a `TypeError` for anything but a generator from `random`."""
    check_type("rng", rng, Random, "a random.Random")


def integer_up_to(name: str, value: object, most: int) -> int:
    """`value` as an int from 0 to `most`, or a `ValueError`."""
    number = integer(name, value)
    if not 0 <= number <= most:
        raise bad_argument(name, f"must be from 0 to {most}, not {number}", most)
    return number
