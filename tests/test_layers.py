"""What one package may take from another. `lint-imports` checks the order of the packages."""

import ast
import graphlib
from importlib.util import resolve_name

import pytest

from tests.games import ROOT

SOURCE = ROOT / "src"
LIBRARY = sorted((SOURCE / "xylotar").rglob("*.py"))
EXAMPLES = sorted((ROOT / "examples").rglob("*.py"))


def module_of(path):
    parts = path.relative_to(SOURCE if path in LIBRARY else ROOT).with_suffix("").parts
    return ".".join(parts).removesuffix(".__init__")


def package_of(module):
    """Such as "bots". The top module is the public face of the core."""
    return [*module.split("."), "_core"][1] if module.startswith("xylotar") else "examples"


def nodes(path):
    return ast.walk(ast.parse(path.read_text("utf-8")))


def imports(path):
    """Each dotted name that the file imports, such as "xylotar.wire.parse"."""
    module = module_of(path)
    parent = module if path.stem == "__init__" else module.rpartition(".")[0]
    for node in nodes(path):
        if isinstance(node, ast.Import):
            yield from [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            source = resolve_name("." * node.level + (node.module or ""), parent)
            yield from [f"{source}.{alias.name}" for alias in node.names]


def is_private(name):
    return name.startswith("_") and not name.endswith("__")


def private_names_defined(path):
    for node in nodes(path):
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            yield node.name
        elif isinstance(node, ast.Name | ast.Attribute) and isinstance(node.ctx, ast.Store):
            yield node.id if isinstance(node, ast.Name) else node.attr


@pytest.mark.parametrize("files", [LIBRARY, EXAMPLES], ids=["library", "examples"])
def test_another_package_is_entered_by_its_public_names_or_its_one_door(files):
    faults = []
    for path in files:
        own = package_of(module_of(path))
        for name in imports(path):
            parts = name.split(".")
            if parts[0] != "xylotar" or package_of(name) == own or parts[1:2] == ["_extras"]:
                continue
            by_the_door = parts[2:3] == ["internal"]
            if own == "examples" if by_the_door else any(map(is_private, parts)):
                faults.append(f"{module_of(path)} imports {name}")
    assert faults == []


def test_no_package_reads_a_private_attribute_of_another():
    owners = {}
    for path in LIBRARY + EXAMPLES:
        for name in filter(is_private, private_names_defined(path)):
            owners.setdefault(name, set()).add(package_of(module_of(path)))
    owners.pop("_replace", None)  # It is a public method of every named tuple.
    faults = []
    for path in LIBRARY + EXAMPLES:
        own = package_of(module_of(path))
        for node in nodes(path):
            if isinstance(node, ast.Attribute) and own not in owners.get(node.attr, {own}):
                faults.append(f"{module_of(path)}, line {node.lineno}, reads {node.attr}")
    assert faults == []


def test_no_modules_of_a_package_import_each_other():
    modules = {module_of(path): path for path in LIBRARY}
    graph = {}
    for module, path in modules.items():
        targets = {name if name in modules else name.rpartition(".")[0] for name in imports(path)}
        graph[module] = {m for m in targets & modules.keys() if package_of(m) == package_of(module)}
    assert set(graphlib.TopologicalSorter(graph).static_order()) == set(modules)
