import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import xylotar as xy
from tests.games import ROOT, game
from xylotar import saves, wire

pytestmark = pytest.mark.node
ENDING = r"winners: \[ \d"


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, timeout=300)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    """A copy of the JavaScript and its types, with the npm packages installed."""
    folder = tmp_path_factory.mktemp("javascript")
    for part in ("examples", "src/xylotar/wire", "tests/javascript"):
        shutil.copytree(ROOT / part, folder / part)
    shutil.copy(Path(__file__).with_name("package.json"), folder)
    run("npm", "install", "--no-audit", "--no-fund", cwd=folder)
    return folder


def tsc(project, *files):
    options = "--strict --noEmit --checkJs --skipLibCheck --module nodenext --target es2022"
    return run("npx", "--no", "--", "tsc", *options.split(), "--types", "node", *files, cwd=project)


def test_the_types_pass_strict_typescript_and_fit_real_messages(project):
    state = game(2, until=lambda state: state.round_number == 3, sorter_recall=True)
    samples = {
        "View[]": [wire.to_json(xy.view_for(s, s.to_act)) for s in list(xy.replay(state))[::17]],
        "Event[]": [wire.to_json(event) for event in xy.events_for(game(3), 0)],
        "ErrorMessage": wire.to_json(xy.why_illegal(state, xy.Play(0))),
        "Save": json.loads(saves.dumps(state, notes={"a": "b"})),
    }
    lines = ['import type * as xy from "./src/xylotar/wire/xylotar.js";']
    lines += [f"({json.dumps(data)}) satisfies xy.{name};" for name, data in samples.items()]
    (project / "samples.ts").write_text("\n".join(lines))
    assert tsc(project, "samples.ts", "tests/javascript/consumer.ts") == ""


def test_the_examples_javascript_fits_the_types(project):
    assert tsc(project, *project.glob("examples/**/*.*js")) == ""


def test_node_plays_a_game_through_the_host():
    assert re.search(ENDING, run("node", "examples/javascript/host.mjs", sys.executable, cwd=ROOT))


@pytest.fixture(scope="module")
def wheels(project, wheel):
    run(sys.executable, "-m", "pip", "wheel", "-q", wheel, "-w", "wheels", cwd=project)
    return list(project.glob("wheels/*.whl"))


def test_the_wheel_plays_against_a_bot_under_pyodide(project, wheels):
    printed = run("node", "examples/javascript/pyodide.mjs", *wheels, cwd=project)
    assert "seen by: null" in printed
    assert re.search(ENDING, printed)


def test_a_save_survives_javascript(tmp_path):
    state = game(4, seed=2**64 + 1)
    (tmp_path / "save.json").write_text(saves.dumps(state))
    assert (
        saves.loads(run("node", "-p", "JSON.stringify(require('./save.json'))", cwd=tmp_path))
        == state
    )
