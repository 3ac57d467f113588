"""Lists in English."""

from collections.abc import Iterable


def listed(items: Iterable[object], conjunction: str = "and") -> str:
    """The items as in "a, b and c"."""
    *most, last = [str(item) for item in items] or [""]
    return f"{', '.join(most)} {conjunction} {last}" if most else last
