"""The message for an optional dependency that is not installed."""

from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def needs_extra(extra: str, module: str) -> Iterator[None]:
    """Turn a failed import inside the block into an error that names the extra to install."""
    try:
        yield
    except ModuleNotFoundError as error:
        message = f"{module} needs {error.name}: install the extra, as xylotar[{extra}]"
        raise ModuleNotFoundError(message, name=error.name) from error
