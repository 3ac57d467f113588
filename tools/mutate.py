"""Plant small faults in the rulebook, one at a time, and list those that no test notices.

    pip install cosmic-ray
    python -m tools.mutate                   # every file of the rulebook
    python -m tools.mutate tricks bidding    # just these

Cosmic Ray writes the faulty copies, called mutants. Its own runner starts a new Python for each,
which takes longer than most tests need to fail, so this one forks instead and needs Linux or macOS.
The working tree is never changed.
"""

# Cosmic Ray ships no types, and only this tool needs it installed.
# mypy: disable-error-code="import-not-found, import-untyped"

import argparse
import ast
import difflib
import gc
import os
import shutil
import signal
import sys
import tempfile
from collections.abc import Iterator
from importlib import import_module
from importlib.util import cache_from_source
from itertools import count
from pathlib import Path

import pytest
from cosmic_ray.mutating import mutate_code
from cosmic_ray.plugins import get_operator, operator_names

ROOT = Path(__file__).parent.parent
RULEBOOK = ["layout", "dealing", "tricks", "bidding", "scoring", "turn", "slots", "legality"]
# The quickest come first, because a mutant's run stops at its first failure.
TESTS = [
    "tests/core/test_worked_examples.py",
    "tests/core/test_refusals.py",
    "tests/core/test_slots.py",
    "tests/core/test_scoring.py",
    "tests/core/test_setup.py",
    "tests/core/test_dealing.py",
    "tests/core/test_score_pad.py",
    "tests/test_0_headline.py",
    "tests/core/test_game.py",
]
OPTIONS = ["-xq", "--tb=no", "--hypothesis-profile=mutation"]
OPTIONS += ["-p", "no:cacheprovider", "-p", "no:unraisableexception"]
# Cosmic Ray would swap each operator for every other. Only the swaps within a group are slips that
# someone might make; the rest, such as `**` for `-`, triple the run and fail at once.
ALIKE = [
    {"Add", "Sub"},
    {"Mul", "Add"},
    {"Mul", "Div", "FloorDiv"},
    {"FloorDiv", "Mod"},
    {"BitAnd", "BitOr", "BitXor"},
    {"LShift", "RShift"},
    {"Eq", "NotEq"},
    {"Eq", "Lt", "LtE"},
    {"Eq", "Gt", "GtE"},
    {"Lt", "Gt"},
    {"Is", "IsNot"},
]
# A mutant may loop for ever. These are seconds of CPU, so a busy machine fails no test.
SECONDS_TO_IMPORT, SECONDS_PER_FILE = 2, 10


def mutants_of(source: str) -> Iterator[str]:
    """Each mutant of a module, less those that change only a type annotation."""
    seen = {without_annotations(source)}
    for name in sorted(operator_names()):
        operator = get_operator(name)
        # An operator with arguments must be told which variables to change.
        if operator.arguments() or not is_plausible(name):
            continue
        for occurrence in count():
            mutant = mutate_code(source, operator(), occurrence)
            if mutant is None:
                break
            try:
                code = without_annotations(mutant)
            except SyntaxError:
                continue
            if code not in seen:
                seen.add(code)
                yield mutant


def is_plausible(operator_name: str) -> bool:
    kind, *swapped = operator_name.split("_")
    if kind in ("core/ReplaceBinaryOperator", "core/ReplaceComparisonOperator"):
        return any(group.issuperset(swapped) for group in ALIKE)
    return True


def without_annotations(source: str) -> str:
    """The module's syntax tree as text, less what only a type checker reads."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.arg | ast.AnnAssign):
            node.annotation = ast.Constant(None)
        elif isinstance(node, ast.FunctionDef):
            node.returns = None
        elif isinstance(node, ast.ClassDef):
            node.decorator_list = [d for d in node.decorator_list if ast.unparse(d) != "final"]
    return ast.dump(tree)


def tests_pass(module: Path, source: str) -> bool:
    """Whether the tests pass with `source` written to `module`."""
    module.write_text(source, encoding="utf-8")
    # Python would take a file of the same size, written in the same second, to be unchanged.
    Path(cache_from_source(str(module))).unlink(missing_ok=True)
    if child := os.fork():
        return os.waitpid(child, 0)[1] == 0
    passed = False
    try:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        signal.setitimer(signal.ITIMER_PROF, SECONDS_TO_IMPORT)
        import_module("xylotar")
        own_tests_first = sorted(TESTS, key=lambda file: module.stem not in file)
        passed = all(file_passes(file) for file in own_tests_first)
    finally:
        os._exit(0 if passed else 1)


def file_passes(file: str) -> bool:
    signal.setitimer(signal.ITIMER_PROF, SECONDS_PER_FILE)
    return pytest.main([file, *OPTIONS]) == pytest.ExitCode.OK


def warm_up() -> None:
    """Run the tests with no mutant, which also loads all that they need from other packages."""
    if pytest.main([*TESTS, *OPTIONS]) != pytest.ExitCode.OK:
        sys.exit("the tests must pass with no mutant")
    for name in list(sys.modules):
        if name.split(".")[0] in ("xylotar", "tests"):
            del sys.modules[name]
    gc.freeze()  # Or each fork would copy all memory at its first collection.


def try_mutants(module: Path) -> None:
    """Print the change that each surviving mutant made, and then the counts."""
    source = module.read_text(encoding="utf-8")
    mutants, survivors = list(mutants_of(source)), 0
    for mutant in mutants:
        if tests_pass(module, mutant):
            survivors += 1
            lines = difflib.unified_diff(source.splitlines(), mutant.splitlines(), n=0, lineterm="")
            place, *change = list(lines)[2:]
            print(f"{module.name} {place}", *change, sep="\n", flush=True)
    if not tests_pass(module, source):  # This restores the file, and proves that a pass is seen.
        sys.exit("the tests must pass with no mutant")
    print(f"{module.name}: {survivors} of {len(mutants)} mutants survive\n", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description="List the mutants that no test notices.")
    parser.add_argument("modules", nargs="*", default=RULEBOOK, help="names in src/xylotar/_core")
    modules = parser.parse_args().modules
    for name in modules:
        if not (ROOT / "src/xylotar/_core" / f"{name}.py").is_file():
            parser.error(f"there is no module {name}; the rulebook is {', '.join(RULEBOOK)}")
    os.chdir(ROOT)
    with tempfile.TemporaryDirectory() as folder:
        package = shutil.copytree(ROOT / "src/xylotar", Path(folder, "xylotar"))
        sys.path.insert(0, folder)
        sys.pycache_prefix, sys.dont_write_bytecode = folder, False  # Compile the rest only once.
        os.environ["PYTHONPATH"] = folder  # For the tests that start another Python.
        warm_up()
        for name in modules:
            try_mutants(package / "_core" / f"{name}.py")


if __name__ == "__main__":
    main()
