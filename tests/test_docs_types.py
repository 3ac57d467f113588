"""The docs' typed code passes strict mypy. A function or a page with no annotations is let be."""

import doctest
import re
import subprocess
import sys
from collections import defaultdict

import pytest

from tests.games import ROOT
from tests.manual import PAGES, fenced, name_of

pytestmark = pytest.mark.peer  # A page may import the peers.


def programs_of(page):
    """By file name: each block that is titled as a file, and all the others as one program."""
    programs, untitled = defaultdict(str), re.sub(r"\W", "_", name_of(page)) + ".py"
    for kind, code in fenced(page):
        if kind.startswith("python"):
            programs[kind.partition('title="')[2].removesuffix('"') or untitled] += code
        elif kind == "pycon":  # A session is not for copying, but later blocks may use its names.
            for example in doctest.DocTestParser().get_examples(code):
                if re.match(r"import |from |[\w, ]+ = ", example.source):
                    programs[untitled] += example.source
    return programs


def test_the_typed_code_of_every_page_passes_strict_mypy(tmp_path):
    for page in PAGES:
        for name, code in programs_of(page).items():
            if ") -> " in code:
                (tmp_path / name).write_text(code, "utf-8")
    (tmp_path / "wrong.py").write_text("import xylotar\nxylotar.new_game('4')\n")
    options = ["--allow-untyped-defs", "--allow-untyped-calls", "--no-check-untyped-defs"]
    command = [sys.executable, "-m", "mypy", *options, "--pretty", *sorted(tmp_path.glob("*.py"))]
    report = subprocess.run(command, cwd=ROOT, capture_output=True, text=True).stdout
    assert re.findall(r"(\w+)\.py:\d+: error", report) == ["wrong"], report
