"""A game in a file."""

import os
import tempfile
from collections.abc import Mapping
from pathlib import Path

import xylotar as xy
from xylotar import saves, wire


def write(path: Path, state: xy.State, notes: Mapping[str, str]) -> None:
    """Save the game; a `ValueError` that says why if that fails."""
    try:
        _replace(path.resolve(), saves.dumps(state, notes=notes))
    except OSError as error:
        raise ValueError(f"cannot save to {path}: {error.strerror}") from error


def _replace(path: Path, text: str) -> None:
    """Replace the file in one step, so that a crash leaves the old save or the new one."""
    handle, draft = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.")  # Only we may read.
    try:
        with open(handle, "w", encoding="utf-8") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        os.replace(draft, path)
    finally:
        Path(draft).unlink(missing_ok=True)


def read(path: Path) -> tuple[xy.State, dict[str, str]]:
    """The game and its notes; a `ValueError` that says why if there is none."""
    try:
        with path.open("rb") as file:
            text = file.read(wire.MAX_SIZE + 1)
        return saves.loads(text), saves.notes(text)
    except OSError as error:
        raise ValueError(f"cannot read {path}: {error.strerror}") from error
    except ValueError as error:
        raise ValueError(f"cannot resume {path}: {error}") from error
