"""Write the JSON Schema and the TypeScript types from the message classes.

Run `python -m tools.schema` after changing a message. A test fails until you do.
"""

import inspect
import json
import textwrap
from collections.abc import Callable
from enum import StrEnum
from pathlib import Path
from types import NoneType
from typing import Any, Literal, TypeAlias, get_args, get_origin

import attrs

import xylotar as xy
from xylotar import wire
from xylotar._core.internal import SlotCode
from xylotar.host._protocol import Command, Reply, Result
from xylotar.wire.internal import (
    FORMS,
    LARGEST_INTEGER,
    ErrorMessage,
    Save,
    is_union,
    tag_of,
    text_of,
)

Node: TypeAlias = dict[str, Any]

FOLDER = Path(wire.__file__).parent
NAMED: dict[object, str] = {
    xy.Action: "Action",
    xy.Event: "Event",
    SlotCode: "SlotCode",
    xy.IllegalActionCode: "IllegalActionCode",
    Command: "Command",
    Result: "Result",
    Reply: "Reply",
}
MESSAGES = [
    *(xy.Action, wire.Request, xy.View, xy.Event, ErrorMessage),
    *(Save, Command, Reply),
]
INTEGER = {"type": "integer", "minimum": -LARGEST_INTEGER, "maximum": LARGEST_INTEGER}
SCALARS = {str: "string", bool: "boolean", NoneType: "null"}


def schema() -> Node:
    definitions: dict[str, Node] = {}

    def refer(name: str, build: Callable[[], Node]) -> Node:
        if name not in definitions:
            definitions[name] = build()
        return {"$ref": f"#/$defs/{name}"}

    def of(hint: Any) -> Node:
        if hint in NAMED:
            return refer(NAMED[hint], lambda: spelled_out(hint))
        if hint is int:
            return refer("Integer", lambda: INTEGER)
        if text := text_of(hint):
            return refer(text.name, lambda: {"enum": [str(value) for value in text.values]})
        if isinstance(hint, type) and issubclass(hint, StrEnum):
            return refer(hint.__name__, lambda: {"enum": list(hint)})
        if attrs.has(hint):
            return refer(hint.__name__, lambda: record(FORMS.get(hint, hint)))
        return spelled_out(hint)

    def spelled_out(hint: Any) -> Node:
        origin, parts = get_origin(hint), get_args(hint)
        if is_union(hint):
            named = [union for union in NAMED if {*get_args(union)} < {*parts}]
            rest = [part for part in parts if not any(part in get_args(union) for union in named)]
            return {"anyOf": [of(part) for part in (*named, *rest)]}
        if origin is Literal:
            return {"enum": list(parts)}
        if origin is dict:
            return {"type": "object", "additionalProperties": of(parts[1])}
        if origin is list or parts[1:] == (...,):
            return {"type": "array", "items": of(parts[0])}
        if origin is tuple:
            items = [of(part) for part in parts]
            return {"type": "array", "prefixItems": items, "minItems": len(items), "items": False}
        return {"type": SCALARS[hint]}

    def record(cls: Any) -> Node:
        tag = {"type": {"enum": [tag_of(cls)]}} if tag_of(cls) else {}
        fields = attrs.fields(cls)
        return {
            "description": " ".join(
                inspect.cleandoc(cls.__doc__)
                .partition(">>>")[0]
                .replace("`None`", "`null`")
                .split()
            ),
            "type": "object",
            "properties": tag | {field.name: of(field.type) for field in fields},
            "required": [*tag, *(f.name for f in fields if f.default is attrs.NOTHING)],
            "additionalProperties": False,
        }

    of(xy.IllegalActionCode)  # No field has this type, since hosts add codes of their own.
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "Xylotar messages",
        "anyOf": [of(message) for message in MESSAGES],
        "$defs": definitions,
    }


def type_of(node: Node) -> str:
    if "$ref" in node:
        return str(node["$ref"]).rpartition("/")[2].replace("Integer", "number")
    if "anyOf" in node:
        return " | ".join(map(type_of, node["anyOf"]))
    if "enum" in node:
        return " | ".join(map(json.dumps, node["enum"])) if len(node["enum"]) < 20 else "string"
    if "prefixItems" in node:
        return f"[{', '.join(map(type_of, node['prefixItems']))}]"
    if "items" in node:
        item = type_of(node["items"])
        return f"({item})[]" if "|" in item else f"{item}[]"
    if node["type"] == "object":
        return f"Record<string, {type_of(node['additionalProperties'])}>"
    return str(node["type"])


def typescript(definitions: dict[str, Node]) -> str:
    blocks = [
        "// The JSON of xylotar.wire, xylotar.saves and xylotar.host. Generated; do not edit."
    ]
    for name, node in definitions.items():
        if "properties" in node:
            comment = "\n * ".join(textwrap.wrap(node["description"], 93))
            fields = "".join(
                f"  {key}{'' if key in node['required'] else '?'}: {type_of(field)};\n"
                for key, field in node["properties"].items()
            )
            blocks.append(f"/** {comment} */\nexport interface {name} {{\n{fields}}}")
        elif node != INTEGER:
            blocks.append(f"export type {name} = {type_of(node)};")
    return "\n\n".join(blocks) + "\n"


def generated() -> dict[Path, str]:
    whole = schema()
    return {
        FOLDER / "schema.json": json.dumps(whole, indent=1) + "\n",
        FOLDER / "xylotar.d.ts": typescript(whole["$defs"]),
    }


if __name__ == "__main__":
    for path, text in generated().items():
        path.write_text(text, "utf-8")
