import json
import re
from importlib.resources import files

import pytest
from jsonschema import Draft202012Validator

import xylotar as xy
from tests.games import game
from tests.wire.schema import SCHEMA, validator
from tools.schema import generated
from xylotar import saves, wire


def test_the_shipped_files_are_what_the_classes_generate():
    Draft202012Validator.check_schema(SCHEMA)
    for path, text in generated().items():
        assert path.read_text("utf-8") == text, "run python -m tools.schema"


@pytest.mark.slow
def test_a_real_games_messages_validate(players):
    end = game(players, rounds=2)
    validator("Save").validate(json.loads(saves.dumps(end, notes={"names": "Ann Bo"})))
    for event in xy.events_for(end, 0):
        validator("Event").validate(wire.to_json(event))
    for ply, action in enumerate(end.history):
        validator("Request").validate(wire.to_json(wire.Request(action, ply)))
    for state in [*list(xy.replay(end))[::23], end]:
        validator("View").validate(wire.to_json(xy.view_for(state, state.to_act)))
        validator("ErrorMessage").validate(wire.to_json(xy.why_illegal(state, xy.Play(-1))))


@pytest.mark.parametrize(
    "data",
    [{"type": "play"}, {"type": "play", "slot": True}, {"type": "play", "slot": 1.5},
     {"type": "pass", "slot": 1}, {"type": "fold"}],
)  # fmt: skip
def test_the_schema_refuses_what_the_reader_does(data):
    assert not Draft202012Validator(SCHEMA).is_valid(data)
    with pytest.raises(xy.FormatError):
        wire.action_from_json(data)


def test_the_schema_is_shaped_for_generators():
    """Each of these faults gives a generated class a numbered name, or wraps a plain value."""
    assert [node["title"] for node in SCHEMA["$defs"].values()] == list(SCHEMA["$defs"])
    fields = json.dumps([node.get("properties") for node in SCHEMA["$defs"].values()])
    for fault in '"enum"', '"prefixItems"', '"minimum"', '$defs/Action"':
        assert fault not in fields


def test_the_schema_and_the_typescript_types_agree_on_what_may_be_null():
    types = files("xylotar.wire").joinpath("xylotar.d.ts").read_text("utf-8")
    for name, body in re.findall(r"^export interface (\w+)\S*.*? {\n(.*?)^}", types, re.S | re.M):
        for key, written in re.findall(r"(\w+)\??: (.*);", body):
            field = SCHEMA["$defs"][name]["properties"][key] | {"$defs": SCHEMA["$defs"]}
            is_nullable = Draft202012Validator(field).is_valid(None)
            assert is_nullable == written.endswith("null"), (name, key)
    assert "revision?: number | null;" in types
