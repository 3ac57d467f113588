"""Twins look the same to every stock printer, logger and serializer.

Here twins are two of a kind that differ in their seeds, and in the cards that nobody has seen.
"""

import inspect
import io
import json
import pprint
import random
import re
import subprocess
import sys
import traceback
from functools import cache
from importlib import import_module

import attrs
import cattrs
import pydantic_core
import pytest
import rich
import structlog
from fastapi.encoders import jsonable_encoder
from hypothesis.vendor.pretty import pretty
from rich.console import Console
from rich.pretty import pretty_repr
from rich.traceback import Traceback

import xylotar as xy
from tests.games import game, twin
from tools.public_names import public_modules
from xylotar import bots, saves
from xylotar._engine.position import table_of
from xylotar.deduction import deduce
from xylotar.host import Host
from xylotar.tracking import Tracker


def peer(value):
    return pytest.param(value, marks=pytest.mark.peer)


def adapter(name):
    return import_module(f"xylotar.adapters.{name}")


def in_rich(show):
    console = Console(file=io.StringIO(), width=200)
    show(console)
    return console.file.getvalue()


def outcome(show, value):
    """What a tool makes of a value, without the addresses that tell any two objects apart."""
    try:
        shown = str(show(value))
    except (TypeError, ValueError, RecursionError) as error:
        shown = repr(error)
    return re.sub(r"0x[0-9a-fA-F]+", "", shown)


# Each holder of secrets is made as twin 0 or twin 1.


@cache
def state(which):
    played = game(3, seed="first secret", until=lambda state: state.round_number == 2)
    return twin(played, None, random.Random(0)) if which else played


def host(which):
    made = Host()
    assert '"ok":true' in made.reply(
        json.dumps({"type": "load", "save": saves.dumps(state(which))})
    )
    return made


def games(which):
    return adapter("batch").new_games(3, [f"secret {which}"])


def one_seat(which):
    env = adapter("gymnasium").env(3, player=state(0).to_act)
    env.reset(seed=123456 + which, options={"game": state(which)})
    return env


def every_seat(which):
    env = adapter("pettingzoo").raw_env(3)
    env.reset(seed=123456 + which, options={"game": state(which)})
    return env


def in_openspiel(which):
    made = adapter("openspiel").XylotarGame().new_initial_state()
    for card in random.Random(which).sample(range(60), 60):
        made.apply_action(card)
    return made


PRINTERS = {
    "repr": repr,
    "str": str,
    "format": format,
    "pprint": pprint.pformat,
    "rich": pretty_repr,
    "rich.inspect": lambda value: in_rich(lambda c: rich.inspect(value, console=c, private=True)),
    "hypothesis": pretty,
    "asdict": attrs.asdict,
    "astuple": attrs.astuple,
    "cattrs": cattrs.unstructure,
    "json with str": lambda value: json.dumps(value, default=str),
    "json with vars": lambda value: json.dumps(value, default=vars),
    "json with both": lambda value: json.dumps(value, default=lambda x: getattr(x, "__dict__", "")),
    "rich with vars": lambda value: pretty_repr(vars(value)),
    "pydantic": lambda value: pydantic_core.to_json(value, serialize_unknown=True),
    "fastapi": jsonable_encoder,
    "orjson": lambda value: import_module("orjson").dumps(value, default=vars),
}


@pytest.mark.parametrize("tool", [peer(name) if name == "orjson" else name for name in PRINTERS])
@pytest.mark.parametrize("holder", [state, host, *map(peer, [games, one_seat, every_seat])])
def test_twins_print_alike(holder, tool):
    shown = outcome(PRINTERS[tool], holder(0))
    assert shown == outcome(PRINTERS[tool], holder(1))
    assert len(shown) < 50_000


def test_the_twins_differ_in_their_seeds_and_their_cards():
    assert state(0).seed != state(1).seed
    assert state(0).deal != state(1).deal


def being_sorted(which):
    return xy.new_game(3, seed=f"secret {which}", sorting=True)


def unsorted_hand(state):
    return xy.arrange(state, 1, state.deal[1][::-1], player=0)


def another_hand(state):
    return xy.arrange(state, 1, state.deal[2], player=0)


def newer_save(state):
    return saves.loads(saves.dumps(state).replace('"version": ', '"version": 9'))


REFUSALS = {
    "apply": (state, lambda state: xy.apply(state, xy.Pass())),
    "apply_as": (state, lambda state: xy.apply_as(state, xy.Pass(), player=None, ply=0)),
    "arrange, unsorted": (being_sorted, unsorted_hand),
    "arrange, another hand": (being_sorted, another_hand),
    "view_for": (being_sorted, lambda state: xy.view_for(state, 0)),
    "play_out": (state, lambda s: bots.play_out(s, [lambda *_: xy.Pass()] * 3, random.Random())),
    "new_game": (state, lambda state: xy.new_game(4, seed=state.seed, deals=[state.deal])),
    "loads": (state, newer_save),
    "batch.apply": (games, lambda games: adapter("batch").apply(games, [15])),
    "batch.restart": (games, lambda games: adapter("batch").restart(games, [True], [None] * 2)),
    "gymnasium step": (one_seat, lambda env: env.step(136)),
    "gymnasium reset": (one_seat, lambda env: env.reset(seed=-1)),
    "pettingzoo step": (every_seat, lambda env: env.step(136)),
    "pettingzoo reset": (every_seat, lambda env: env.reset(options=env.game)),
    "openspiel": (in_openspiel, lambda state: state.apply_action(15)),
}


def is_ours(name):
    return REFUSALS[name][0] in (state, being_sorted)


def refused(name, which):
    """The error, with the frames of the attempt and of the library."""
    holder, attempt = REFUSALS[name]
    with pytest.raises(Exception, match=r"\w") as caught:
        attempt(holder(which))
    return caught.value.with_traceback(caught.tb.tb_next)


def in_structlog(*processors):
    def show(error):
        logger = structlog.wrap_logger(structlog.ReturnLogger(), processors)
        return logger.error("refused", exc_info=error)

    return show


def in_loguru(error):
    from loguru import logger

    lines = []
    sink = logger.add(lines.append, format="{message}", diagnose=True, backtrace=False)
    logger.opt(exception=error).error("refused")
    logger.remove(sink)
    return lines


def in_rich_traceback(error):
    trace = Traceback.extract(type(error), error, error.__traceback__, show_locals=True)
    frames = [frame for stack in trace.stacks for frame in stack.frames]
    return [{name: str(node) for name, node in frame.locals.items()} for frame in frames]


LOGGERS = {
    "traceback": lambda error: list(
        traceback.TracebackException.from_exception(error, capture_locals=True).format()
    ),
    "rich": in_rich_traceback,
    "structlog": in_structlog(
        structlog.processors.dict_tracebacks, structlog.processors.JSONRenderer()
    ),
    "structlog's console": in_structlog(structlog.dev.ConsoleRenderer()),
    "loguru": in_loguru,
}
MARKS = {"loguru": pytest.mark.peer, "structlog's console": pytest.mark.slow}


@pytest.mark.parametrize("tool", [pytest.param(n, marks=MARKS.get(n, ())) for n in LOGGERS])
@pytest.mark.parametrize("name", [name if is_ours(name) else peer(name) for name in REFUSALS])
def test_twins_refusals_are_logged_alike(name, tool):
    shown = outcome(LOGGERS[tool], refused(name, 0))
    assert shown == outcome(LOGGERS[tool], refused(name, 1))
    assert len(shown) > 50  # A logger that failed would show just its own error.


TAKE_A_STATE = {
    function
    for module in map(import_module, [m for m in public_modules() if ".adapters." not in m])
    for function in [getattr(module, name) for name in module.__all__]
    if inspect.isfunction(function) and "state" in inspect.signature(function).parameters
} - {xy.replay}  # It refuses no state.


@pytest.mark.parametrize("function", sorted(TAKE_A_STATE, key=repr), ids=lambda f: f.__name__)
def test_every_function_of_a_state_refuses_twins_alike(function):
    """Each other argument is made wrong in turn, by its range or by its type."""
    others = [name for name in inspect.signature(function).parameters if name != "state"]
    logs = [], []
    for wrong in others or [None]:
        for which, log in enumerate(logs):
            bad = None if wrong == "revision" else -1  # With no `since`, any number will do.
            with pytest.raises((TypeError, ValueError)) as caught:
                function(state(which), **{name: bad if name == wrong else 0 for name in others})
            error = caught.value.with_traceback(caught.tb.tb_next)
            log.append(outcome(LOGGERS["traceback"], error))
    assert logs[0] == logs[1]


@pytest.mark.slow
def test_pytest_shows_no_seed_among_the_locals(tmp_path):
    (tmp_path / "test_it.py").write_text(
        "import xylotar as xy\n"
        "def test_it():\n"
        "    xy.apply(xy.new_game(4, seed='seed'.upper() * 2), xy.Pass())\n"
    )
    command = [sys.executable, "-m", "pytest", "--showlocals", "-vv"]
    report = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout
    assert "<Secret>" in report
    assert "SEEDSEED" not in report
    assert "Card(" not in report


def test_every_value_that_holds_a_table_prints_short():
    end = game(4)
    view = xy.view_for(end, 0)
    tracker = Tracker.from_view(view)
    for value in (end, view, tracker, tracker.score_pad, deduce(view), table_of(view)):
        assert pretty_repr(value, max_width=200) == repr(value)
        assert len(pretty(value)) < 200


def test_a_serializer_of_fields_does_not_walk_through_a_views_history():
    view = xy.view_for(game(4), 0)
    assert len(str(attrs.asdict(view))) < 10_000
