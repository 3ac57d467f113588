"""Whatever a public function or method is given of the wrong type, it raises a `TypeError`."""

import inspect
import random
from importlib import import_module

import pytest

import xylotar as xy
from tests.games import act, game
from tools.public_names import public_modules
from xylotar import bots, host, render, saves, testing, wire
from xylotar.deduction import deduce
from xylotar.tracking import Tracker

START = xy.new_game(3, seed=1)
STATE = act(START, "play 2", "pass")
VIEW, END = xy.view_for(STATE, 1), game(3, rounds=1)
PLAY, SEARCH = xy.legal_actions(STATE)[0], bots.SearchBot(simulations=1)
SORTING = xy.new_game(3, seed=1, sorting=True)
RIGHT = {
    "state": STATE,
    "position": STATE,
    "view": VIEW,
    "rules": STATE.rules,
    "players": 3,
    "player": 1,
    "seat": 1,
    "slot": 0,
    "left": 0,
    "right": 1,
    "picked": (),
    "ply": 2,
    "action": PLAY,
    "index": 0,
    "level": 1,
    "color": xy.Color.TEAL,
    "value": 1,
    "card": STATE.deal[0][0],
    "cards": STATE.deal[0][:1],
    "event": xy.events_for(STATE, 1)[0],
    "result": END.results[0],
    "error": xy.why_illegal(STATE, xy.Pass()),
    "rng": random.Random(0),
    "bots": [bots.random_bot] * 3,
    "games": 1,
    "seed": 1,
    "estimates": SEARCH.analyze(VIEW, random.Random(0)),
    "line": "{}",
    "text": saves.dumps(START),
    "tricks_won": [6, 4, 2],
    "bids": [5, 4, 0],
    "backs": [[card.color for card in row] for row in START.deal],
}
OWN = {
    xy.parse_action: {"text": "pass"},
    xy.Card.parse: {"text": "red 1"},
    xy.arrange: {"state": SORTING, "seat": 2, "cards": SORTING.deal[2]},
    wire.to_json: {"value": PLAY},
    bots.explain_decision: {
        "view": xy.view_for(STATE, 0),
        "decision": SEARCH.review(xy.view_for(STATE, 0), random.Random(0))[0],
    },
}
MODULES = [name for name in public_modules() if ".adapters." not in name or "encoding" in name]
NAMES = [getattr(module, name) for module in map(import_module, MODULES) for name in module.__all__]
CLASSES = [xy.Rules, xy.Card, xy.Play, xy.Peek, xy.Bid, xy.ScorePad, Tracker, wire.Request]
METHODS = [
    *[xy.Card.parse, xy.ScorePad(3).add, host.Host().reply, deduce(VIEW).odds, deduce(VIEW).sample],
    *[getattr(STATE.rules, name) for name in ("top", "is_ghost", "controller", "sorter")],
    *[bots.LevelBot, bots.LevelBot(1), bots.SearchBot, SEARCH, SEARCH.analyze, SEARCH.review],
    *[Tracker.from_view, Tracker(3, 1).lay_out, Tracker.from_view(VIEW).rewind],
    Tracker.from_view(VIEW).reveals,
]


def is_swept(function):
    """Readers of JSON give a `FormatError` instead, and the others here have tests of their own."""
    others = ("xylotar.puzzles", testing.__name__)
    return not function.__name__.endswith("_from_json") and not function.__module__.startswith(
        others
    )


FUNCTIONS = [each for each in NAMES if inspect.isfunction(each) and is_swept(each)]


@pytest.mark.parametrize(
    "call", FUNCTIONS + CLASSES + METHODS, ids=lambda call: getattr(call, "__name__", repr(call))
)
def test_an_argument_of_the_wrong_type_is_a_type_error(call):
    parameters = inspect.signature(call).parameters
    names = [name for name, each in parameters.items() if each.kind is not each.VAR_POSITIONAL]
    needed = [name for name in names if parameters[name].default is inspect.Parameter.empty]
    right = {name: (RIGHT | OWN.get(call, {}))[name] for name in needed}
    if names:
        call(**right)
    for name in names:
        with pytest.raises(TypeError):
            call(**right | {name: object()})


@pytest.mark.parametrize("kind", [xy.Play, xy.Bid])
def test_a_subclass_of_an_action_is_refused(kind):
    action = type("Mine", (kind,), {})(PLAY.slot)
    for use in xy.why_illegal, xy.apply, lambda _, action: render.label(action, VIEW):
        with pytest.raises(TypeError, match="action must be"):
            use(STATE, action)
