"""A file that is rewritten after every move, and that never loses progress."""

import glob
import os
import shlex
import stat
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path

from xylotar import wire

from .options import unquoted


class SaveFile:
    """It replaces only the bytes that it last read or wrote.

    So of two programs on one file, the one that falls behind is refused. That takes no lock, which
    would work differently on each system and could outlive a crash.
    """

    def __init__(self, name: str) -> None:
        self.path = Path(os.path.expanduser(unquoted(name)))
        self._known: bytes | None = None  # None while the file is yet to be made

    def __str__(self) -> str:
        return str(self.path)

    @property
    def argument(self) -> str:
        """The file's name, as it is typed in this system's shell."""
        return subprocess.list2cmdline([self.path]) if os.name == "nt" else shlex.quote(str(self))

    def read(self) -> bytes:
        """What the file holds; a `ValueError` that says why if it cannot be read."""
        try:
            self._known = _contents(self.path)
        except OSError as error:
            raise ValueError(f"cannot read {self}: {error.strerror}") from error
        _remove_drafts(Path(os.path.realpath(self.path)))
        return self._known

    def write(self, text: str) -> None:
        """Replace the file in one step, so that a crash leaves the old save or the new one.

        Raises a `ValueError` that says why if that fails, or would destroy something.
        """
        data = text.encode()
        try:
            self._replace(Path(os.path.realpath(self.path)), data)
        except OSError as error:
            raise ValueError(f"cannot save to {self}: {error.strerror}") from error
        self._known = data

    def _replace(self, target: Path, data: bytes) -> None:
        if self._known is None:
            self._check_replaceable()
            _remove_drafts(target)
        handle, draft = tempfile.mkstemp(".draft", _draft_prefix(target), target.parent)
        try:
            with open(handle, "wb") as file:  # Only its owner may read it, as it holds secrets.
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            self._check_replaceable()  # After the slow part, so that the answer is still true.
            os.replace(draft, target)
        finally:
            Path(draft).unlink(missing_ok=True)

    def _check_replaceable(self) -> None:
        if not os.path.lexists(self.path):
            return
        if self._known is None:
            raise ValueError(f"{self} already exists")
        mode = self.path.stat().st_mode
        if not stat.S_ISREG(mode) or not mode & 0o222 or not os.access(self.path, os.W_OK):
            raise ValueError(f"{self} is read-only")
        if _contents(self.path) != self._known:
            raise ValueError(f"{self} was changed by another program, perhaps in another window")


def _contents(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(wire.MAX_SIZE + 1)


def _draft_prefix(target: Path) -> str:
    return f".{target.name[:50]}.xylotar-"  # Cut, so that the draft's name is never too long.


def _remove_drafts(target: Path) -> None:
    """Clear away what a program left when it was killed in the middle of saving."""
    for draft in target.parent.glob(glob.escape(_draft_prefix(target)) + "*.draft"):
        with suppress(OSError):
            draft.unlink()
