"""Saving after every move, and stopping without losing anything."""

import signal
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress

from .screen import Quit, Screen
from .storage import SaveFile


class Saver:
    """Keeps the text that `contents` gives in a file, and answers 'save' at every prompt."""

    def __init__(self, screen: Screen, file: SaveFile | None, contents: Callable[[], str]) -> None:
        self.screen, self.file, self.contents = screen, file, contents
        self.is_saved = file is not None  # whether stopping now would lose nothing
        screen.commands["save"] = self.save_as

    def save(self) -> None:
        """Call after each move. A failure is told once, and the next move tries again."""
        was_saved, self.is_saved = self.is_saved, False
        if not self.file:
            return
        try:
            self.file.write(self.contents())
        except ValueError as error:
            if was_saved:
                self.screen.say(f"NOT SAVED: {error}. Type 'save' and a new name.", "bold")
        else:
            self.is_saved = True
            if not was_saved:
                self.screen.say(f"Saving to {self.file} works again.")

    def save_as(self, name: str) -> None:
        """Save now and from now on: under this name, or else where the game was last saved."""
        file = SaveFile(name or "xylotar-save.json")
        if self.file and (not name or file.path == self.file.path):
            file = self.file
        try:
            file.write(self.contents())
        except ValueError as error:
            self.screen.refuse(f"{error}. Type 'save' and a new name")
        else:
            self.file, self.is_saved = file, True
            self.screen.say(f"Saved to {file}, and again after every move.")

    def offer(self) -> None:
        """Ask until the game is saved, or the person says that it need not be."""
        while self.screen.has_keyboard and not self.is_saved:
            answer = self.screen.read("Save the game first? Type yes, no, or 'save FILE'")
            word, _, rest = answer.partition(" ")
            match word.lower():
                case "n" | "no" | "q" | "quit" | "exit":
                    return
                case "" | "y" | "yes":
                    self.save_as("")
                case "save":
                    self.save_as(rest)


def run_until_stopped(run: Callable[[], None], saver: Saver) -> None:
    """Call `run`. If it is stopped early, say how to go on."""
    with suppress(KeyboardInterrupt, EOFError), _kills_as_interrupts():
        try:
            run()
        except Quit:
            saver.offer()
        else:
            return
    with suppress(OSError):  # The window may be gone.
        saver.screen.say("\nGame stopped. Goodbye.")
        if saver.file and saver.is_saved:
            saver.screen.say(f"To go on, start again with: --resume {saver.file.argument}")


@contextmanager
def _kills_as_interrupts() -> Iterator[None]:
    """Treat `kill` and a closed window as Ctrl-C, so that a half-written draft is cleared away."""
    with ExitStack() as afterwards:
        for name in ("SIGTERM", "SIGHUP"):
            number = getattr(signal, name, None)  # Windows has no SIGHUP.
            if number and signal.getsignal(number) is signal.SIG_DFL:
                signal.signal(number, signal.default_int_handler)
                afterwards.callback(signal.signal, number, signal.SIG_DFL)
        yield
