"""The README and the docs are true: their code runs, and their links lead somewhere."""

import doctest
import re
import subprocess
import sys

import pytest

import xylotar as xy
from tests.games import ROOT, game
from tests.manual import PAGES, blocks, fenced, name_of
from xylotar import render, saves

PEER_PAGES = {"research.md"}
OTHER_KINDS = {"html", "js", "nginx", "sh", "text", "ts"}
TRIES = "p\n" + "".join(f"{slot}\n" for slot in range(13))  # One of them is always legal.


def outside_blocks(page):
    return re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.S)


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_no_block_is_skipped_for_a_mistyped_or_indented_fence(page):
    kinds = [kind.partition(" ")[0] for kind, _ in fenced(page)]
    assert set(kinds) - {"python", "pycon"} - OTHER_KINDS == set()
    assert page.read_text("utf-8").count("```") == 2 * len(kinds)


@pytest.mark.parametrize(
    "page",
    [
        pytest.param(page, id=name_of(page), marks=[pytest.mark.peer] * (page.name in PEER_PAGES))
        for page in PAGES
        if blocks(page)
    ],
)
def test_the_code_runs(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {"__name__": "docs"}
    for kind, code in blocks(page):
        if kind == "python":
            exec(compile(code, page.name, "exec"), names)
        else:
            session = doctest.DocTestParser().get_doctest(code, names, page.name, None, 0)
            runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS)
            assert runner.run(session, clear_globs=False).failed == 0
            names = session.globs


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_links_lead_somewhere(page):
    prose = re.sub(r"`[^`]*`", "", outside_blocks(page))
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)", prose):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", outside_blocks(target).lower(), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", h).replace(" ", "-") for h in headings]


def test_the_readme_links_to_every_page():
    linked = set(re.findall(r"\]\(((?:docs|examples)/[\w/-]+\.md)", PAGES[0].read_text("utf-8")))
    assert linked == set(map(name_of, PAGES[1:]))


def run_the_tutorials_files(folder, *arguments, typed="", change=("", "")):
    page = (ROOT / "docs" / "tutorial.md").read_text("utf-8")
    for name, code in re.findall(r'^```python title="(.*?)"\n(.*?)^```', page, re.S | re.M):
        (folder / name).write_text(code.replace(*change), "utf-8")
    command = [sys.executable, *arguments]
    return subprocess.run(command, cwd=folder, input=typed, capture_output=True, text=True)


@pytest.mark.slow
def test_the_tutorials_frontend_stops_goes_on_and_plays_to_the_end(tmp_path):
    stopped = run_the_tutorials_files(tmp_path, "game.py", typed="play\n0\n3\n")
    assert (stopped.stdout.count("Type one of"), stopped.returncode) == (2, 0)
    assert saves.loads((tmp_path / "game.json").read_bytes()).history == (xy.Play(3),)
    finished = run_the_tutorials_files(tmp_path, "game.py", typed=TRIES * 30)
    assert (finished.returncode, (tmp_path / "game.json").exists()) == (0, False)


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["undone", "finished"])
def test_the_tutorials_frontend_plays_another_save_to_its_end(tmp_path, kind):
    state = game(3, rounds=1, max_extra_rounds=0)
    kept = xy.rewind(state, state.ply - 4) if kind == "undone" else state
    (tmp_path / "game.json").write_text(saves.dumps(kept))
    ended = run_the_tutorials_files(tmp_path, "game.py", typed=TRIES * 5)
    assert (ended.stderr, (tmp_path / "game.json").exists()) == ("", False)
    assert render.prompt(xy.view_for(state, 0)).heading in " ".join(ended.stdout.split())


@pytest.mark.slow
@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (saves.dumps(xy.new_game(3, sorting=True)), "arranged"),
        (saves.dumps(xy.new_game(4), notes={"by": "Ann"}), "4"),
        (saves.dumps(xy.new_game(4, leader=1)), "4"),
        ("{", "JSON"),
    ],
    ids=["sorting", "four players", "four players and a bot's turn", "damaged"],
)
def test_the_tutorials_frontend_keeps_a_save_that_it_cannot_play_and_says_why(
    tmp_path, text, cause
):
    (tmp_path / "game.json").write_text(text)
    ended = run_the_tutorials_files(tmp_path, "game.py", typed=TRIES)
    assert re.fullmatch(f"Cannot play game.json: .*{cause}.*\n", ended.stderr)
    assert (tmp_path / "game.json").read_text() == text


@pytest.mark.slow
def test_the_tutorials_save_outlives_a_write_that_is_cut_short(tmp_path):
    run_the_tutorials_files(tmp_path, "game.py", typed="3\n")
    kept = (tmp_path / "game.json").read_bytes()
    full_disk = (
        "import game, resource; resource.setrlimit(resource.RLIMIT_FSIZE, (99, 99)); game.main()"
    )
    assert "OSError" in run_the_tutorials_files(tmp_path, "-c", full_disk, typed="p\n").stderr
    assert (tmp_path / "game.json").read_bytes() == kept


@pytest.mark.slow
def test_the_tutorials_property_passes_and_sees_the_leak_that_it_describes(tmp_path):
    assert "1 passed" in run_the_tutorials_files(tmp_path, "-m", "pytest").stdout
    leak = "events_for(after, ME", "events_for(after, before.to_act"
    assert "1 failed" in run_the_tutorials_files(tmp_path, "-m", "pytest", change=leak).stdout


def test_ci_runs_the_readmes_test_command():
    (command,) = re.findall(r"^python3 .*pytest$", PAGES[0].read_text("utf-8"), re.M)
    assert command in (ROOT / ".ci" / "run").read_text("utf-8").splitlines()
