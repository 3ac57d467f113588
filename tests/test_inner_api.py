"""Other packages use the engine only as docs/contributing.md allows."""

import ast

from tests.games import ROOT

SOURCE = ROOT / "src" / "xylotar"
BUILT_BY_THE_ENGINE = {"Table", "Round", "PastRound", "State", "View", "Secret"}
HOMES = {"_engine", "dealing.py"}


def reaches_past(code):
    """What this code builds that only the engine may, and the private parts that it reads."""
    for node in ast.walk(ast.parse(code)):
        match node:
            case ast.Call(ast.Name(name)) if name in BUILT_BY_THE_ENGINE:
                yield name
            case ast.Attribute(owner, "_table" | "_secret") if ast.unparse(owner) != "self":
                yield node.attr


def test_the_check_sees_each_way_to_reach_past():
    assert [*reaches_past("View(self._table, state._secret)")] == ["View", "_secret"]


def test_only_the_engine_builds_a_position_or_looks_inside_one():
    files = [path for path in SOURCE.rglob("*.py") if HOMES.isdisjoint(path.parts[-2:])]
    assert len(files) > 50
    assert [(path, name) for path in files for name in reaches_past(path.read_text("utf-8"))] == []
