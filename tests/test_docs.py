"""The README and the docs are true: their code runs, and their links lead somewhere."""

import doctest
import re

import pytest

import xylotar as xy
from tests.games import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
PEER_PAGES = {"adapters.md"}


def blocks(page):
    return re.findall(r"^```(python|pycon)\n(.*?)^```", page.read_text("utf-8"), re.S | re.M)


@pytest.mark.parametrize(
    "page",
    [
        pytest.param(page, id=page.name, marks=[pytest.mark.peer] * (page.name in PEER_PAGES))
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


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```|`[^`]*`", "", page.read_text("utf-8"), flags=re.S)
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)", prose):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8").lower(), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", h).replace(" ", "-") for h in headings]


def test_the_api_page_has_every_public_name():
    words = set(re.findall(r"\w+", (ROOT / "docs" / "api.md").read_text("utf-8")))
    assert set(xy.__all__) - words == set()


def test_ci_runs_the_readmes_test_command():
    (command,) = re.findall(r"^python3 .*pytest$", PAGES[0].read_text("utf-8"), re.M)
    assert command in (ROOT / ".ci" / "run").read_text("utf-8").splitlines()
