"""The last release's names still work. Every name is on the API page, with an example that runs."""

import doctest
import importlib
import inspect
import json
import re

import pytest

from tests.games import ROOT
from tools.public_names import public_modules, public_names

NEED_A_PEER = ("batch", "gymnasium", "openspiel", "pettingzoo")
MODULES = [
    pytest.param(name, marks=[pytest.mark.peer] * name.endswith(NEED_A_PEER))
    for name in public_modules()
]
RELEASED = json.loads((ROOT / "tests" / "frozen" / "names.json").read_text("utf-8"))
MADE_BY_THE_LIBRARY_ALONE = {"State", "View", "Beliefs", "Games", "Frame"}


def breaks(released, now):
    """The parameters for which a call that worked might now fail, or mean something else."""
    by_name = {name: (place, kind, default) for place, (name, kind, default) in enumerate(now)}
    for place, (name, kind, default) in enumerate(released):
        new_place, new_kind, new_default = by_name.pop(name, (None, None, None))
        if kind == "keyword_only":
            reachable = new_kind in ("keyword_only", "positional_or_keyword")
        else:
            reachable = (new_place, new_kind) == (place, kind)
        if not reachable or default not in (None, new_default):
            yield name
    for name, (_, kind, default) in by_name.items():
        if default is None and not kind.startswith("var_"):
            yield name


def test_the_check_of_signatures_sees_each_kind_of_break():
    a, b = ("a", "positional_or_keyword", None), ("b", "positional_or_keyword", "1")
    assert [*breaks([a], [a, b])] == []
    assert [*breaks([a, b], [a])] == ["b"]
    assert [*breaks([a, b], [b, a])] == ["a", "b"]
    assert [*breaks([a, b], [a, ("b", "keyword_only", "1")])] == ["b"]
    assert [*breaks([a, b], [a, ("b", "positional_or_keyword", "2")])] == ["b"]
    assert [*breaks([b], [b, a])] == ["a"]


def test_every_released_module_is_still_there():
    released = {key.partition(":")[0] for key in RELEASED}
    assert "xylotar.saves" in released
    assert released - set(public_modules()) == set()


@pytest.mark.parametrize("module", MODULES)
def test_every_released_name_takes_the_calls_that_it_took(module):
    now, faults = public_names(module), []
    for key, parameters in RELEASED.items():
        home, _, name = key.partition(":")
        if home != module:
            continue
        if name not in now:
            faults.append(f"{name} is gone")
        elif parameters is not None and name not in MADE_BY_THE_LIBRARY_ALONE:
            faults += [f"{name} changed its {p}" for p in breaks(parameters, now[name] or [])]
    assert faults == []


def section_of(module):
    """The part of the API page under the heading of this module."""
    page = (ROOT / "docs" / "api.md").read_text("utf-8")
    (section,) = re.findall(rf"^## `{re.escape(module)}`\n(.*?)(?=^## |\Z)", page, re.S | re.M)
    return section


@pytest.mark.parametrize("module", MODULES)
def test_the_api_page_has_a_row_for_every_public_name(module):
    section, names = section_of(module), public_names(module)
    first_cells = re.findall(r"^\| (.*?) \|", section, re.M)
    rows = {name for cell in first_cells for name in re.findall(r"`(\w+)[`(]", cell)}
    assert {name for name in names if "." not in name} - rows == set()
    if not module.endswith(NEED_A_PEER):  # Those classes' members are defined by the peers.
        in_code = set(re.findall(r"`(?:\w*\.)?(\w+)[`(\[]", section))
        assert {name for name in names if name.rpartition(".")[2] not in in_code} == set()


def as_written(parameters):
    """A signature as the API page writes it, such as `state, player, *, since=0`."""
    words = []
    for name, kind, default in parameters:
        if kind == "keyword_only" and not any(word.startswith("*") for word in words):
            words.append("*")
        star = "*" if kind == "var_positional" else ""
        words.append(star + name + ("" if default is None else "=" + default.replace("'", '"')))
    return ", ".join(word for word in words if word != "self")


@pytest.mark.parametrize("module", MODULES)
def test_each_row_of_the_api_page_is_a_public_name_with_its_true_signature(module):
    names = public_names(module)
    real = {name.rpartition(".")[2]: parameters for name, parameters in names.items()} | names
    tables = re.findall(r"^\| (?:name|attribute).*?\n\n", section_of(module), re.S | re.M)
    cells = " ".join(re.findall(r"^\| (.*?) \|", "".join(tables), re.M))
    rows = re.findall(r"`(\w+)(\(.*?\))?`", cells)
    assert rows
    assert [name for name, _ in rows if name not in real] == []
    written = {name: call for name, call in rows if call}
    assert written == {name: f"({as_written(real[name])})" for name in written}


@pytest.mark.parametrize("module", MODULES)
def test_every_public_function_and_class_has_an_example_that_runs_as_it_is(module):
    imported = importlib.import_module(module)
    finder, runner = doctest.DocTestFinder(), doctest.DocTestRunner(optionflags=doctest.ELLIPSIS)
    tests = doctest.DocTestFinder(recurse=False).find(imported, globs={})
    for name in imported.__all__:
        value = getattr(imported, name)
        if inspect.isfunction(value) or inspect.isclass(value):
            assert ">>>" in value.__doc__, f"{name} has no example"
            tests += finder.find(value, name, module=False, globs={})
    assert [test.name for test in tests if runner.run(test).failed] == []
