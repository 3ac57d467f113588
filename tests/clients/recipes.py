"""Runs the shell commands of the docs just as they are written."""

import os
import re
import subprocess
import sys
from pathlib import Path

from tests.games import ROOT

# Json.NET for Mono. Debian 12 has a package of it, and .ci/run takes the .NET SDK's copy.
JSON_NET = Path(
    os.environ.get("MONO_PATH", "/usr/lib/cli/Newtonsoft.Json-5.0"), "Newtonsoft.Json.dll"
)


def recipe(page, word):
    """The one `sh` block of this page that has this word."""
    text = (ROOT / "docs" / page).read_text("utf-8")
    blocks = re.findall(r"^```sh\n(.*?)^```", text, re.S | re.M)
    (block,) = [block for block in blocks if word in block]
    return block


def command(page, word):
    """The one line in this page's `sh` blocks that has this word."""
    (line,) = [line for line in recipe(page, word).splitlines() if word in line]
    return line


def shell(script, folder, *, typed="", status=0):
    """What a script prints, with this Python's programs and the folder's npm ones on the path."""
    path = [folder / "node_modules/.bin", Path(sys.executable).parent, os.environ["PATH"]]
    done = subprocess.run(
        ["bash", "-ec", script],
        cwd=folder,
        env=os.environ | {"PATH": os.pathsep.join(map(str, path))},
        input=typed,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        timeout=600,
    )
    assert done.returncode == status, done.stdout
    return done.stdout
