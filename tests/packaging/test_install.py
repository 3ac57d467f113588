"""The package as a user gets it, installed outside the checkout."""

import json
import re
import shutil
import subprocess
import sys
import venv
import zipfile
from pathlib import Path

import pytest

import xylotar
from tests.games import ROOT

pytestmark = pytest.mark.packaging
CONSUMER = Path(__file__).with_name("consumer.py")


def run(*command, cwd, lines=""):
    return subprocess.run(
        command, cwd=cwd, input=lines, capture_output=True, text=True, check=False
    )


def install(source, folder):
    venv.create(folder / "env", with_pip=True)
    python = str(folder / "env" / "bin" / "python")
    subprocess.run([python, "-m", "pip", "install", "-q", source], cwd=folder, check=True)
    shutil.copy(CONSUMER, folder)
    return python


@pytest.fixture(scope="module")
def installed(wheel, tmp_path_factory):
    folder = tmp_path_factory.mktemp("user")
    return install(str(wheel), folder), folder


def assert_plays_and_hosts(python, folder):
    assert run(python, "consumer.py", cwd=folder).stdout.startswith("winners: (")
    commands = [
        {"type": "hello"},
        {"type": "new_game", "rules": {"players": 4}},
        {"type": "ask_bot", "game": 1, "bot": "policy"},
    ]
    lines = "".join(json.dumps(command) + "\n" for command in commands)
    replies = run(Path(python).with_name("xylotar-host"), cwd=folder, lines=lines).stdout
    hello, _, choice = [json.loads(reply)["result"] for reply in replies.splitlines()]
    assert (hello["version"], choice["action"]["type"]) == (xylotar.__version__, "play")


def test_the_wheel_plays_a_game_and_starts_the_host(installed):
    assert_plays_and_hosts(*installed)


def test_the_description_has_no_picture_or_link_that_needs_the_repository(wheel):
    with zipfile.ZipFile(wheel) as archive:
        (name,) = [name for name in archive.namelist() if name.endswith("/METADATA")]
        description = archive.read(name).decode()
    assert "The tutorial (`docs/tutorial.md`) turns" in description
    assert re.findall(r"!\[|\]\((?!https://).*", description) == []


def test_the_schema_and_the_typescript_types_ship(installed):
    python, folder = installed
    for kind, words in (("schema", '"$defs"'), ("typescript", "export interface View")):
        assert words in run(python, "-m", "xylotar.wire", kind, cwd=folder).stdout


def test_an_install_from_git_plays_a_game_and_starts_the_host(tmp_path):
    assert_plays_and_hosts(install(f"git+{ROOT.as_uri()}", tmp_path), tmp_path)


@pytest.mark.parametrize(
    "checker", [["mypy", "--strict", "--python-executable"], ["pyright", "--pythonpath"]], ids=str
)
def test_type_checkers_refuse_exactly_the_wrong_calls(installed, checker):
    python, folder = installed
    (folder / "pyrightconfig.json").write_text('{"typeCheckingMode": "strict"}')
    report = run(sys.executable, "-m", *checker, python, "consumer.py", cwd=folder).stdout
    refused = {int(line) for line in re.findall(r"consumer\.py:(\d+).*error", report)}
    lines = enumerate(CONSUMER.read_text().splitlines(), 1)
    assert refused == {number for number, line in lines if line.endswith("# wrong")}, report


@pytest.mark.parametrize(
    ("module", "extra"),
    [
        ("testing", "testing"),
        ("wire.pydantic", "pydantic"),
        ("adapters.batch", "numpy"),
        ("adapters.gymnasium", "gymnasium"),
        ("adapters.pettingzoo", "pettingzoo"),
        ("adapters.openspiel", "openspiel"),
    ],
)
def test_a_missing_extra_is_named(installed, module, extra):
    python, folder = installed
    assert f"xylotar[{extra}]" in run(python, "-c", f"import xylotar.{module}", cwd=folder).stderr


@pytest.mark.parametrize(
    ("example", "extra"),
    [
        ("terminal", "terminal"),
        ("companion", "terminal"),
        ("tournament", "terminal"),
        ("web_table", "web"),
        ("ismcts", "openspiel"),
    ],
)
def test_an_example_names_its_extra(installed, example, extra):
    assert f'".[{extra}]"' in run(installed[0], "-m", f"examples.{example}", cwd=ROOT).stderr
