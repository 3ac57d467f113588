"""The library's types, as Pydantic and FastAPI take them. Needs the `pydantic` extra.

To a type checker each is the library's own type. It accepts an instance or its JSON, and is
written as `to_json` writes it. Bad data is a `ValidationError` that names the place.

>>> from pydantic import BaseModel
>>> from xylotar.wire.pydantic import Action
>>> class Move(BaseModel):
...     action: Action
...     ply: int
>>> Move.model_validate_json('{"action": {"type": "play", "slot": 3}, "ply": 0}')
Move(action=Play(slot=3), ply=0)

FastAPI looks in the query for any parameter that is not a model. So put these in a model, or
write `Annotated[Request, Body()]`. Give a field's default as `Field(default_factory=...)`, since
Pydantic warns that it cannot write one of these values into a schema.
"""

import re
from collections.abc import Callable
from types import UnionType
from typing import Annotated, Any, TypeAlias

import attrs

import xylotar as xy

from .. import wire
from .._engine import prompts
from .._support.errors import needs_extra
from . import _messages
from ._readers import read

with needs_extra("pydantic", __name__):
    from pydantic import GetJsonSchemaHandler, ValidationError
    from pydantic_core import (
        CoreSchema,
        PydanticCustomError,
        PydanticSerializationUnexpectedValue,
        core_schema,
    )

__all__ = ["Action", "Event", "Prompt", "Refusal", "Request", "Rules", "View"]

_DEFINITIONS = wire.schema()["$defs"]
_LIST_KEYS = "items", "minItems", "maxItems"


@attrs.frozen
class _Json:
    """Tells Pydantic how one kind of value is read, written and described."""

    kind: type | UnionType
    read: Callable[[object], object]
    definition: str

    def __get_pydantic_core_schema__(self, source: object, handler: object) -> CoreSchema:
        writer = core_schema.wrap_serializer_function_ser_schema(
            self._write, schema=core_schema.any_schema()
        )
        return core_schema.no_info_plain_validator_function(self._validate, serialization=writer)

    def __get_pydantic_json_schema__(self, _: object, handler: GetJsonSchemaHandler) -> Any:
        return _reference(self.definition, handler)

    def _validate(self, data: object) -> object:
        try:
            return data if isinstance(data, self.kind) else self.read(data)
        except xy.FormatError as error:
            # Pydantic puts the location of an inner error after the field's own.
            steps = re.findall(r"[^.\[\]]+", str(error.details["place"]))
            location = tuple([int(step) if step.isdigit() else step for step in steps])
            fault = PydanticCustomError(error.code, str(error))
        raise ValidationError.from_exception_data(  # With its input, a server would echo the body.
            self.definition, [{"type": fault, "loc": location, "input": None}]
        )

    def _write(self, value: Any, filtered: Callable[[object], object]) -> object:
        if not issubclass(type(value), self.kind | xy.State):  # `to_json` refuses a state itself.
            # In a union, this sends Pydantic on to the next member.
            raise PydanticSerializationUnexpectedValue(f"expected {self.definition}")
        return filtered(wire.to_json(value))  # This is where `include` and `exclude` apply.


def _reference(name: str, handler: GetJsonSchemaHandler) -> Any:
    """A reference to one of our definitions, which Pydantic then lists beside its models."""

    def describe(_: object, handler: GetJsonSchemaHandler) -> object:
        return _relinked(_DEFINITIONS[name], handler)

    named = core_schema.any_schema(
        ref=f"xylotar.{name}", metadata={"pydantic_js_functions": [describe]}
    )
    return handler(core_schema.list_schema(named))["items"]  # Only a nested type gets a reference.


def _relinked(node: object, handler: GetJsonSchemaHandler) -> object:
    """A copy of a part of our schema, whose references lead into Pydantic's document."""
    match node:
        case {"$ref": str(path), **rest}:
            return _reference(path.removeprefix("#/$defs/"), handler) | rest
        case {"type": list(kinds), **rest}:  # FastAPI 0.111 refuses a list of types.
            of_list = {key: rest.pop(key) for key in _LIST_KEYS if key in rest}
            members = [{"type": kind} | (of_list if kind == "array" else {}) for kind in kinds]
            return _relinked({"anyOf": members, **rest}, handler)
        case dict():
            return {key: _relinked(item, handler) for key, item in node.items()}
        case list():
            return [_relinked(item, handler) for item in node]
    return node


def _read_prompt(data: object) -> object:
    return read(data, prompts.Prompt, "the prompt")


def _read_refusal(data: object) -> object:
    given = read(data, _messages.Refusal, "the refusal")
    return xy.IllegalActionError(given.code, given.message, given.details)


Action: TypeAlias = Annotated[xy.Action, _Json(xy.Action, wire.action_from_json, "Action")]
Event: TypeAlias = Annotated[xy.Event, _Json(xy.Event, wire.event_from_json, "Event")]
Prompt: TypeAlias = Annotated[prompts.Prompt, _Json(prompts.Prompt, _read_prompt, "Prompt")]
Refusal: TypeAlias = Annotated[
    xy.IllegalActionError, _Json(xy.IllegalActionError, _read_refusal, "Refusal")
]
Request: TypeAlias = Annotated[wire.Request, _Json(wire.Request, wire.request_from_json, "Request")]
Rules: TypeAlias = Annotated[xy.Rules, _Json(xy.Rules, wire.rules_from_json, "Setup")]
View: TypeAlias = Annotated[xy.View, _Json(xy.View, wire.view_from_json, "View")]
