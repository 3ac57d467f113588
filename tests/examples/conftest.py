import io
import sys

import pytest


class Keyboard(io.StringIO):
    def isatty(self):
        return True


@pytest.fixture
def run(program, monkeypatch, capsys, tmp_path):
    """Runs the test file's `program` on typed lines, in a new folder, and gives what it printed."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.delenv("FORCE_COLOR", raising=False)

    def run(arguments, *lines, piped=False):
        stream = io.StringIO if piped else Keyboard
        monkeypatch.setattr(sys, "stdin", stream("".join(f"{line}\n" for line in lines)))
        assert program(arguments.split() if isinstance(arguments, str) else arguments) == 0
        return capsys.readouterr().out

    return run
