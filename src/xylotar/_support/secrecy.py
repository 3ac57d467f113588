"""What keeps a secret from printers, loggers and serializers that know nothing of this library.

Such tools find a value's parts in three ways: by its attrs fields, by `dir`, and among the locals
of a traceback. `sealed` closes the first two. The third needs `forgets_locals` on each function
that can refuse while it holds bare cards or a seed, and on none that calls a user's code.
"""

from collections.abc import Callable
from functools import wraps
from traceback import clear_frames
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")


def sealed(cls: type[T]) -> type[T]:
    """Make a slotted attrs class list no parts, so that it prints as just `<Name>`.

    A `__repr__` is not enough, since Rich, cattrs and `attrs.asdict` go by the fields. The class
    keeps the methods that attrs wrote, but functions such as `attrs.evolve` no longer take it.
    """
    delattr(cls, "__attrs_attrs__")
    methods = {"__repr__": lambda _: f"<{cls.__name__}>", "__dir__": lambda _: []}
    for name, method in methods.items():
        setattr(cls, name, method)
    return cls


def forgets_locals(function: Callable[P, T]) -> Callable[P, T]:
    """For a function that handles bare cards or a seed: its errors' frames show no variables."""

    @wraps(function)
    def forgetful(*args: P.args, **kwargs: P.kwargs) -> T:
        try:
            return function(*args, **kwargs)
        except Exception as error:
            del args, kwargs  # This frame is still running, so it cannot be cleared.
            clear_frames(error.__traceback__)
            raise

    return forgetful
