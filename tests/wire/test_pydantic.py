"""The types for Pydantic, in models and in a real FastAPI application."""

import json
import re
from typing import Annotated

import pytest
from fastapi import Body, FastAPI
from fastapi.testclient import TestClient
from jsonschema import Draft202012Validator
from pydantic import BaseModel, TypeAdapter, ValidationError

import xylotar as xy
from tests.games import choosing, game
from xylotar import render, wire
from xylotar.wire.pydantic import Action, Event, Prompt, Refusal, Request, Rules, View

STATE = game(3, until=lambda state: state.round_number == 2 and choosing(state))
VIEW = xy.view_for(STATE, STATE.to_act)
EVENTS = list({type(event): event for event in xy.events_for(game(3), 0)}.values())
VALUES = [
    (Action, xy.Peek(2, 5)),
    (Request, wire.Request(xy.Pass(), 3)),
    (Rules, xy.Rules(2, two_player="house", bid_bonus=7)),
    (View, VIEW),
    (Prompt, render.prompt(VIEW)),
    *[(Event, event) for event in EVENTS],
]


class Card(BaseModel):
    """An application's own model, with the name of one of our definitions."""

    number: str


class Update(BaseModel):
    view: View
    events: list[Event]
    rules: Rules
    hint: Action | None = None
    paid_with: Card | None = None


app = FastAPI()


@app.post("/echo")
def echo(update: Update) -> Update:
    return update


@app.post("/act")
def act(request: Annotated[Request, Body()]) -> View:
    return xy.view_for(xy.apply(STATE, request.action), 0)


client = TestClient(app)
UPDATE = Update(view=VIEW, events=EVENTS, rules=VIEW.rules, paid_with=Card(number="1"))


@pytest.mark.parametrize(("hint", "value"), VALUES, ids=[type(v).__name__ for _, v in VALUES])
def test_a_type_takes_an_instance_or_its_json_and_writes_its_json(hint, value):
    adapter, data = TypeAdapter(hint), wire.to_json(value)
    assert adapter.validate_python(value) is value
    assert adapter.validate_python(data) == adapter.validate_json(json.dumps(data)) == value
    assert adapter.dump_python(value) == json.loads(adapter.dump_json(value)) == data


@pytest.mark.parametrize("mode", ["validation", "serialization"])
@pytest.mark.parametrize(("hint", "value"), VALUES[:6], ids=range(6))
def test_a_types_schema_describes_its_json(hint, value, mode):
    validator = Draft202012Validator(TypeAdapter(hint).json_schema(mode=mode))
    validator.validate(wire.to_json(value))
    assert not validator.is_valid(wire.to_json(value) | {"seed": "1"})


@pytest.mark.parametrize(
    "hint", [Action, Event, Prompt, Refusal, Request, Rules, View], ids=range(7)
)
def test_a_state_is_neither_read_nor_written(hint):
    with pytest.raises(ValidationError, match="must be an object, not State"):
        TypeAdapter(hint).validate_python(STATE)
    with pytest.raises(ValueError, match="State is secret"):
        TypeAdapter(hint).dump_json(STATE)


@pytest.mark.parametrize("value", [xy.Pass(), EVENTS[1], 4])
def test_the_types_may_stand_in_a_union(value):
    adapter = TypeAdapter(Action | Event | int)
    assert adapter.validate_json(adapter.dump_json(value)) == value


@pytest.mark.parametrize(
    ("change", "place"),
    [
        ({"hint": {"type": "play", "slot": "3"}}, ["hint", "slot"]),
        ({"hint": "play 3"}, ["hint"]),
        ({"rules": {"players": 6}}, ["rules", "players"]),
        ({"events": [{"type": "passed", "index": 1, "ply": 1}]}, ["events", 0, "seat"]),
        ({"view": wire.to_json(VIEW) | {"scores": [0, 0.5, 0]}}, ["view", "scores", 1]),
    ],
)
def test_bad_json_is_a_422_that_names_the_place(change, place):
    reply = client.post("/echo", json=UPDATE.model_dump() | change)
    assert reply.status_code == 422
    assert [fault["loc"] for fault in reply.json()["detail"]] == [["body", *place]]


@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("/echo", UPDATE.model_dump()),
        ("/act", wire.to_json(wire.Request(xy.legal_actions(STATE)[0], STATE.ply))),
    ],
)
def test_requests_and_replies_fit_the_openapi_document(path, body):
    document, reply = client.get("/openapi.json").json(), client.post(path, json=body).json()
    route = document["paths"][path]["post"]
    for part, data in ((route["requestBody"], body), (route["responses"]["200"], reply)):
        schema = part["content"]["application/json"]["schema"]
        validator = Draft202012Validator(schema | {"components": document["components"]})
        validator.validate(data)
        assert not validator.is_valid({})


def test_the_openapi_document_names_our_definitions_and_every_reference_leads_to_one():
    document = app.openapi()
    defined = document["components"]["schemas"]
    referred = set(re.findall(r'"\$ref": "(.*?)"', json.dumps(document)))
    assert referred == {f"#/components/schemas/{name}" for name in defined}
    names = {name.removesuffix("-Input") for name in defined}  # as older releases of Pydantic add
    assert {"View", "Event", "Action", "Play", "Setup", "Trick"} <= names
    assert "Save" not in defined


def through_text(model, **options):
    return json.loads(model.model_dump_json(**options))


@pytest.mark.parametrize("dump", [Update.model_dump, through_text])
def test_include_and_exclude_reach_inside_our_types(dump):
    whole = wire.to_json(VIEW)
    del whole["rows"], whole["rules"]["trump"]
    assert dump(UPDATE, exclude={"view": {"rows": True, "rules": {"trump"}}})["view"] == whole
    assert dump(UPDATE, include={"view": {"ply"}}) == {"view": {"ply": VIEW.ply}}


def test_a_refusal_does_not_carry_the_body_back():
    long = wire.to_json(VIEW) | {"history": ["pass"] * 30_000}
    reply = client.post("/echo", json=UPDATE.model_dump() | {"view": long})
    (fault,) = reply.json()["detail"]
    assert (fault["type"], fault["loc"]) == ("too_large", ["body", "view", "history"])
    assert len(reply.content) < 300


def test_a_list_that_may_be_null_has_its_items_inside_the_choice():
    fields = Update.model_json_schema()["$defs"]["View"]["properties"]
    pair = {"type": "array", "items": {"type": "integer"}, "minItems": 2, "maxItems": 2}
    assert fields["peeks"]["items"] == {"anyOf": [pair, {"type": "null"}]}


def test_a_refusal_is_an_illegal_action_error_and_no_other():
    adapter, error = TypeAdapter(Refusal), xy.why_illegal(xy.new_game(3), xy.Play(0))
    data = json.loads(adapter.dump_json(error))
    Draft202012Validator(adapter.json_schema()).validate(data)
    again = adapter.validate_python(data)
    assert (type(again), wire.to_json(again)) == (xy.IllegalActionError, wire.to_json(error))
    for change in {"code": "bad_value"}, {"details": {"allowed": ["1"]}}, {"details": []}:
        with pytest.raises(ValidationError):
            adapter.validate_python(data | change)
