"""A game in a file."""

import os
import shlex
import tempfile
from collections.abc import Sequence
from pathlib import Path

import xylotar as xy
from xylotar import saves, wire


def write(path: Path, state: xy.State, who: Sequence[str]) -> None:
    """Replace the file in one step, so that a crash leaves the old save or the new one."""
    text, path = saves.dumps(state, notes={"players": shlex.join(who)}), path.resolve()
    handle, draft = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.")  # Only we may read.
    try:
        with open(handle, "w", encoding="utf-8") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        os.replace(draft, path)
    finally:
        Path(draft).unlink(missing_ok=True)


def read(path: Path) -> tuple[xy.State, list[str]]:
    """The game and who was playing it; a `ValueError` that says why if there is none."""
    try:
        with path.open("rb") as file:
            text = file.read(wire.MAX_SIZE + 1)
        return saves.loads(text), shlex.split(saves.notes(text).get("players", ""))
    except OSError as error:
        raise ValueError(f"cannot read {path}: {error.strerror}") from error
    except ValueError as error:
        raise ValueError(f"cannot resume {path}: {error}") from error
