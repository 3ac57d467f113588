"""Showing things to one of several people at a screen."""

from collections.abc import Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.control import Control
from rich.segment import ControlType

from ..console.screen import Screen


@contextmanager
def curtain(screen: Screen, name: str) -> Iterator[None]:
    """Show things to one person. The alternate screen leaves nothing to scroll back to."""
    screen.wait(f"Only {name} may look now. Press Enter when the others have turned away")
    console = screen.console
    if console.is_terminal and not console.is_dumb_terminal and not console.legacy_windows:
        with console.screen(hide_cursor=False):
            try:
                _wipe(console)
                yield
            finally:
                _wipe(console)
    else:
        try:
            yield
        finally:
            console.line(max(console.height, 50))


def _wipe(console: Console) -> None:
    """Erase line by line: some terminals answer a full clear by scrolling it into history."""
    for line in reversed(range(console.height)):
        console.control(Control.move_to(0, line), Control((ControlType.ERASE_IN_LINE, 2)))
