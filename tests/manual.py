"""The pages of the manual, and the code in them."""

import re

from tests.games import ROOT

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")), *sorted(ROOT.glob("examples/*/*.md"))]


def name_of(page):
    return page.relative_to(ROOT).as_posix()


def fenced(page):
    return re.findall(r"^```(.*?)\n(.*?)^```", page.read_text("utf-8"), re.S | re.M)


def blocks(page):
    return [(kind, code) for kind, code in fenced(page) if kind in ("python", "pycon")]
