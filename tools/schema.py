"""Write the JSON Schema and the TypeScript types from the message classes.

Run `python -m tools.schema` after changing a message. A test fails until you do.

The schema is shaped for code generators: each definition has a title, which becomes its name;
an integer is plain; a "type" is a constant; and each set of codes is one enum.
"""

import json
from collections.abc import Callable, Mapping
from enum import StrEnum
from pathlib import Path
from types import NoneType
from typing import Any, Literal, get_args, get_origin

import attrs

import xylotar as xy
from xylotar import wire
from xylotar._engine.prompts import Prompt
from xylotar._rulebook.variant import TwoPlayer
from xylotar._support.errors import SlotCode
from xylotar.host._commands.advising import BotName
from xylotar.host._commands.showing import RenderForm
from xylotar.host._protocol import RESULTS, Command, Reply, Result
from xylotar.wire._messages import ErrorMessage, Refusal, ReturnedEvent
from xylotar.wire._save import Save
from xylotar.wire._type_hints import is_union, tag_of, text_of
from xylotar.wire._writers import FORMS

from .schema_typescript import Node, typescript

FOLDER = Path(wire.__file__).parent
MESSAGES = [xy.Action, wire.Request, xy.View, Prompt, xy.Event, ErrorMessage, Save, Command, Reply]
NAMED: dict[object, str] = {
    xy.Action: "Action",
    xy.Event: "Event",
    xy.IllegalActionCode: "IllegalActionCode",
    SlotCode: "SlotCode",
    TwoPlayer: "TwoPlayer",
    BotName: "BotName",
    RenderForm: "RenderForm",
    Command: "Command",
    Result: "Result",
    Reply: "Reply",
}
SCALARS = {int: "integer", float: "number", str: "string", bool: "boolean", NoneType: "null"}

_SLOT = {"slot": int, "allowed": list[int]}
ERRORS: dict[str, Mapping[str, object]] = {
    "game_over bad_two_player bad_seed too_late still_sorting": {},
    "stale_ply": {"ply": int, "revision": int},
    "not_your_turn": {"player": int | None, "to_act": int},
    "wrong_phase": {"phase": xy.Phase, "is_sorting?": bool},
    "no_such_slot card_gone cannot_lead_highest not_peeked": _SLOT,
    "must_follow": {**_SLOT, "color": xy.Color},
    "not_adjacent": {"left": int, "right": int, "allowed": list[int]},
    "bad_players": {"players": int},
    "bad_rounds": {"rounds?": int, "max_extra_rounds?": int},
    "bad_bonus": {"bid_bonus": int},
    "bad_leader": {"leader": int},
    "bad_deal bad_score bad_json repeated_key bad_value": {"place": str},
    "not_sorter": {"seat": int, "player": int, "allowed": list[int]},
    "newer_version": {"place": str, "version": int},
    "too_large": {"place?": str},
    "too_deep too_many_games not_known internal_error": {},
    "no_such_game": {"game": int},
    "bad_argument": {"place": str, "most": int | None},
    "impossible_backs": {"color?": xy.Color, "expected?": int, "given?": int, "seat?": int},
    "impossible_value": {"seat": int, **_SLOT},
    "wrong_values": {"expected": int, "seat?": int},
    "out_of_order": {"expected?": int},
    "wrong_event": {"index": int},
}
"""The host's codes, and their details. A key that ends in "?" may be absent."""


class Definitions:
    """The `$defs` of the schema, which grow as types are described."""

    def __init__(self) -> None:
        self.by_name: dict[str, Node] = {}

    def describe(self, hint: Any) -> Node:
        """The schema of a type hint. One that has a name is defined once, and referred to."""
        hint = xy.Event if hint == ReturnedEvent else hint
        if hint in NAMED:
            reference = self.define(hint)
            # Generators wrap a union in a class if it is referred to, but not if it is in place.
            return self.by_name[NAMED[hint]] if is_union(hint) else reference
        if text := text_of(hint):
            return self._refer(text.name, lambda: _enum(*text.values))
        if isinstance(hint, type) and issubclass(hint, StrEnum):
            return self._refer(hint.__name__, lambda: _enum(*hint))
        if attrs.has(hint):
            form = FORMS.get(hint, hint)
            return self._refer(form.__name__.removesuffix("Form"), lambda: self._record(form))
        return self._spell_out(hint)

    def define(self, hint: Any) -> Node:
        """A reference to the definition of a type that has a name."""
        if hint in NAMED:
            return self._refer(NAMED[hint], lambda: self._spell_out(hint))
        return self.describe(hint)

    def _refer(self, name: str, build: Callable[[], Node]) -> Node:
        if name not in self.by_name:
            self.by_name[name] = {"title": name, **build()}
        return {"$ref": f"#/$defs/{name}"}

    def _spell_out(self, hint: Any) -> Node:
        origin, parts = get_origin(hint), get_args(hint)
        if is_union(hint):
            return self._union(parts)
        if origin is Literal:
            return _enum(*parts) if hint in NAMED else _constant(*parts)
        if origin is dict:
            return {"type": "object", "additionalProperties": self.describe(parts[1])}
        if origin in (list, tuple):
            array = {"type": "array", "items": self.describe(parts[0])}
            if origin is tuple and ... not in parts:
                return array | {"minItems": len(parts), "maxItems": len(parts)}
            return array
        return {"type": SCALARS[hint]}

    def _union(self, parts: tuple[object, ...]) -> Node:
        members = [self.describe(part) for part in parts]
        if all("type" in member for member in members):  # A list of types generates plainer code.
            merged = {key: value for member in members for key, value in member.items()}
            return merged | {"type": [member["type"] for member in members]}
        return {"anyOf": members}

    def _record(self, cls: Any) -> Node:
        tag = {"type": _constant(name)} if (name := tag_of(cls)) else {}
        fields = attrs.fields(cls)
        prose = cls.__doc__.partition(">>>")[0].replace("`None`", "`null`")
        return {
            "description": " ".join(prose.split()),
            "type": "object",
            "properties": tag | {field.name: self._field(field) for field in fields},
            "required": [*tag, *(f.name for f in fields if f.default is attrs.NOTHING)],
            "additionalProperties": False,
        }

    def _field(self, field: Any) -> Node:
        """An optional field may be null, which means that it is absent."""
        if field.default is attrs.NOTHING:
            return self.describe(field.type)
        default = {"default": field.default} if type(field.default) in SCALARS else {}
        return self.describe(field.type | None) | default


def _enum(*values: object) -> Node:
    return {"type": "string", "enum": [str(value) for value in values]}


def _constant(value: object) -> Node:
    return {"type": SCALARS[type(value)], "const": value}


def schema() -> Node:
    definitions = Definitions()
    definitions.describe(Refusal)  # It is one kind of `ErrorMessage`, and so no message of its own.
    messages = [definitions.define(message) for message in MESSAGES]
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "Message",
        "description": "Any JSON of xylotar.wire, xylotar.saves and xylotar.host.",
        "anyOf": messages,
        "$defs": definitions.by_name,
    }


def error_details() -> dict[str, Node]:
    """By an error's code, the schema of its details."""
    describe = Definitions().describe
    return {
        code: {
            "properties": {key.removesuffix("?"): describe(hint) for key, hint in details.items()},
            "required": [key for key in details if not key.endswith("?")],
            "additionalProperties": False,
        }
        for codes, details in ERRORS.items()
        for code in codes.split()
    }


def generated() -> dict[Path, str]:
    whole = schema()
    results = {str(tag_of(command)): result.__name__ for command, result in RESULTS.items()}
    return {
        FOLDER / "schema.json": json.dumps(whole, indent=1) + "\n",
        FOLDER / "xylotar.d.ts": typescript(whole["$defs"], results, error_details()),
    }


if __name__ == "__main__":
    for path, text in generated().items():
        path.write_text(text, "utf-8")
