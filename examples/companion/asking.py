"""Questions that are asked until they are answered, and the way out of every prompt."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from ..console.screen import Screen

Answer = TypeVar("Answer")


class Cancelled(Exception):
    """The person has left a question, so whatever led to it must not be kept."""


class CancellableScreen(Screen):
    def read(self, words: str) -> str:
        typed = super().read(words)
        if typed.lower() == "cancel":
            raise Cancelled
        return typed


def insist(screen: Screen, question: str, read: Callable[[str], Answer]) -> Answer:
    """Ask about an unfinished entry until `read` takes the answer without a `ValueError`."""
    while (line := screen.ask(question)) not in ("undo", "u"):
        try:
            if line.partition(" ")[0] in ("undo", "fix", "backs"):
                raise ValueError(f"{line!r} must wait until this question is answered or left")
            return read(line)
        except ValueError as refusal:
            screen.refuse(refusal)
            screen.say("Answer again, or type 'cancel' to leave this question.")
    raise Cancelled


def ask_slot(screen: Screen, question: str, labels: dict[int, str]) -> int:
    """One of the slots that have a label. If there is only one, nothing is asked."""

    def read(line: str) -> int:
        if line not in map(str, labels):
            raise ValueError(f"type {either(list(labels))}")
        return int(line)

    if len(labels) == 1:
        return next(iter(labels))
    options = [f"{slot} ({label})" for slot, label in labels.items()]
    return insist(screen, f"{question}: {either(options)}?", read)


def either(items: Sequence[object]) -> str:
    *most, last = map(str, items)
    return f"{', '.join(most)} or {last}" if most else last
