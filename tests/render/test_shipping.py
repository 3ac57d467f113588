"""The catalogs arrive, with no build step, in each way in which the package does."""

import json
import os
import shutil
import subprocess
import sys
import venv

import pytest

from tests.games import ROOT

PROGRAM = """
from importlib import resources
import xylotar as xy
from xylotar import render

print(ascii(render.seat_names(xy.Rules(3), language="ru")[0]))
print("Player {number}" in (resources.files("xylotar") / "locale/xylotar.pot").read_text("utf-8"))
"""
PRINTED = f"{'Игрок 0'!a}\nTrue\n"

IN_PYODIDE = """
import { readFile } from "node:fs/promises";
import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide();
const extractDir = pyodide.runPython("import site; site.getsitepackages()[0]");
for (const wheel of process.argv.slice(2)) {
  pyodide.unpackArchive(new Uint8Array(await readFile(wheel)), "wheel", { extractDir });
}
pyodide.runPython(await readFile("program.py", "utf8"));
"""


@pytest.fixture
def run(tmp_path):
    """Runs a command beside `program.py`, out of the checkout's reach, and gives its output."""
    (tmp_path / "program.py").write_text(PROGRAM)

    def run(*command, path=""):
        environment = os.environ | {"PYTHONPATH": str(path)}
        return subprocess.check_output(command, cwd=tmp_path, env=environment, text=True)

    return run


def install(run, folder, *sources):
    venv.create(folder / "env", with_pip=True)
    run("env/bin/python", "-m", "pip", "install", "-q", *sources)


@pytest.mark.packaging
def test_a_git_url_has_the_catalogs(run, tmp_path):
    install(run, tmp_path, f"git+{ROOT.as_uri()}")
    assert run("env/bin/python", "program.py") == PRINTED


@pytest.mark.packaging
def test_the_wheel_has_the_catalogs_even_while_zipped(run, wheel):
    assert run(sys.executable, "program.py", path=wheel) == PRINTED


@pytest.mark.packaging
def test_pyinstaller_collects_the_catalogs(run, tmp_path, wheel):
    install(run, tmp_path, wheel, "pyinstaller")
    run("env/bin/pyinstaller", "--collect-data", "xylotar", "program.py")
    shutil.rmtree(tmp_path / "env")
    assert run("dist/program/program") == PRINTED


@pytest.mark.node
def test_pyodide_reads_the_catalogs(run, tmp_path, wheel):
    package = json.loads((ROOT / "tests/javascript/package.json").read_text("utf-8"))
    version = package["devDependencies"]["pyodide"]
    run("npm", "install", "--no-audit", "--no-fund", "--prefix", ".", f"pyodide@{version}")
    run(sys.executable, "-m", "pip", "wheel", "-q", wheel, "-w", "wheels")
    (tmp_path / "start.mjs").write_text(IN_PYODIDE)
    assert run("node", "start.mjs", *tmp_path.glob("wheels/*.whl")) == PRINTED


@pytest.mark.slow
def test_a_program_bundled_without_the_catalogs_still_speaks_english(run, tmp_path):
    shutil.copytree(ROOT / "src", tmp_path / "src", ignore=shutil.ignore_patterns("locale"))
    program = "import xylotar.render; print(xylotar.render.seat_names(xylotar.Rules(3))[0])"
    assert run(sys.executable, "-c", program, path=tmp_path / "src") == "Player 0\n"
