"""The limits are counted without parsing, yet exactly."""

import json
import subprocess
import sys

import pytest
from hypothesis import given, settings

import xylotar as xy
from tests.games import game
from tests.wire.damage import anything
from xylotar import saves, wire
from xylotar.wire import _limits
from xylotar.wire._text import parse_within


def census(data):
    """The keys and values inside `data`. An empty list or object counts as holding one."""
    if not isinstance(data, list | dict):
        return 0
    items = list(data.values()) if isinstance(data, dict) else data
    own = len(items) * (2 if isinstance(data, dict) else 1) or 1
    return own + sum(map(census, items))


@pytest.mark.slow
@settings(max_examples=2 * settings.default.max_examples)
@given(anything)
def test_values_are_counted_exactly_whatever_the_strings_hold(data):
    data = [data, '\\"[{,:\\', {'"': "]}"}, [[]] * 33]
    values = census(data)
    text = json.dumps(data, ensure_ascii=False)
    for chunk in (1, 3, 1000):
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(_limits, "_CHUNK", chunk)
            assert parse_within(text, wire.MAX_SIZE, values)[1:] == data[1:]
            with pytest.raises(xy.FormatError, match="keys and values"):
                parse_within(text, wire.MAX_SIZE, values - 1)


@pytest.mark.slow
def test_real_messages_reach_the_limit_of_size_before_the_other_limits(players):
    end = game(players, rounds=20)
    events = [wire.to_json(event) for event in xy.events_for(end, 0)]
    played = json.loads(saves.dumps(end))
    # These are the parts that grow with a game, at their shortest.
    for data in [
        [wire.to_json(xy.view_for(end, 0))[key] for key in ("results", "history")],
        [event | {"index": 10_000, "ply": 10_000} for event in events],
        played["deals"],
        [played["deals"], played["actions"]],
    ]:
        copies = wire.MAX_SIZE / len(json.dumps(data, separators=(",", ":")))
        assert census(data) * copies < _limits.MAX_VALUES


HEAVY = """
import json, resource
resource.setrlimit(resource.RLIMIT_AS, (10**9, 10**9))
import xylotar as xy
from xylotar import host, saves
for unit in '[[[]]],', '{},', '1,', '{"a":1},', '"ab",', '"[[",', '"\\U0001f3b5",', '"pass",':
    text = ("[" + unit * (31_000_000 // len(unit.encode())) + "0]").encode()
    try:
        saves.loads(text)
    except xy.FormatError as error:
        print(error.code, json.loads(host.Host().reply(text))["error"]["code"])
keys = "".join(f',"{n:x}":1' for n in range(2_800_000))
try:
    saves.loads(saves.dumps(xy.new_game(3)).rstrip()[:-1] + keys + "}")
except xy.FormatError as error:
    print(error.code)
"""


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="caps the memory")
def test_a_heavy_text_within_the_size_limit_is_refused_in_a_gigabyte():
    done = subprocess.run([sys.executable, "-c", HEAVY], capture_output=True, text=True)
    expected = ["too_large too_large"] * 6 + ["bad_value too_large"] * 2 + ["too_large"]
    assert (done.stdout.splitlines(), done.stderr) == (expected, "")


@pytest.mark.slow
def test_a_real_save_as_long_as_the_limit_loads():
    data = json.loads(saves.dumps(xy.new_game(5, seed=1)))
    one = len(json.dumps(data["deals"][0], separators=(",", ":"))) + 1
    data["deals"] *= (wire.MAX_SIZE - 1000) // one
    text = json.dumps(data, separators=(",", ":")).ljust(wire.MAX_SIZE)
    assert saves.loads(text).deal == xy.new_game(5, seed=1).deal


@pytest.mark.parametrize(("key", "count"), [("results", 201), ("history", 30_000)])
def test_a_view_of_too_many_rounds_is_refused_before_it_is_read(key, count):
    view = wire.to_json(xy.view_for(xy.new_game(3), 0)) | {key: [None] * count}
    with pytest.raises(xy.FormatError, match="limit of 200 rounds") as refused:
        wire.view_from_json(view)
    assert (refused.value.code, refused.value.details) == ("too_large", {"place": key})


def test_so_is_a_view_that_is_padded_anywhere_else():
    view = wire.to_json(xy.view_for(xy.new_game(3), 0))
    with pytest.raises(xy.FormatError, match="limit of 100,000 values") as refused:
        wire.view_from_json(view | {"rows": [view["rows"][0] * 9_000]})
    assert refused.value.code == "too_large"


@pytest.mark.slow
def test_a_view_of_200_of_the_longest_rounds_is_read():
    state = xy.new_game(xy.Rules(4, rounds=300))
    while state.ply < 201 * 112 - 1:  # Everyone passes until their last chance to peek.
        actions = xy.legal_actions(state)
        state = xy.apply(state, actions[-1] if len(actions) == 2 else actions[0])
    view = xy.view_for(state, 0)
    assert len(view.results) == 200
    assert wire.view_from_json(wire.to_json(view)) == view
