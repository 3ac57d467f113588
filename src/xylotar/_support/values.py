"""The base of the library's larger immutable values, and a helper for changing a tuple."""

from typing import Any, Self, TypeVar

T = TypeVar("T")


class _Verbatim:
    """Text that prints with no quotes. Rich would quote and shorten even a subclass of `str`."""

    def __init__(self, text: str) -> None:
        self._text = text

    def __repr__(self) -> str:
        return self._text


class Value:
    """A value that is too deep to compare, copy or print field by field.

    A subclass writes `__hash__`, and a `__repr__` of the form `<Name facts>`. Unless it has an
    `__eq__` of its own, it is compared by the arguments of its `__reduce__`.
    """

    __slots__ = ()

    def __eq__(self, other: object) -> bool:
        if type(other) is not type(self):
            return NotImplemented
        return hash(self) == hash(other) and self.__reduce__() == other.__reduce__()

    def __copy__(self) -> Self:
        return self

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __rich_repr__(self) -> list[object]:
        # Without this, Rich prints the fields. It adds the class's name and the brackets itself.
        return [_Verbatim(repr(self).partition(" ")[2].removesuffix(">"))]

    vars(__rich_repr__).update(angular=True)

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:  # `Any`: IPython or Hypothesis.
        # Without this, Hypothesis prints the fields.
        printer.text(repr(self))


def replaced(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    """The tuple with `item` at `index`."""
    copy = [*items]
    copy[index] = item
    return tuple(copy)
