"""TypeScript types from the schema's definitions."""

import json
import textwrap
from typing import Any, TypeAlias

Node: TypeAlias = dict[str, Any]
"""A part of a JSON Schema."""


def typescript(
    definitions: dict[str, Node], results: dict[str, str], errors: dict[str, Node]
) -> str:
    """The declarations.

    `results` names each command's result, by its type. `errors` has each code's details.
    """
    blocks = [
        "// The JSON of xylotar.wire, xylotar.saves and xylotar.host. Generated; do not edit.",
        *[_declaration(name, node) for name, node in definitions.items()],
        _result_of(results),
        _known_errors(errors),
        'export type InternalError = Extract<KnownError, { code: "internal_error" }>;',
    ]
    return "\n\n".join(blocks) + "\n"


def _declaration(name: str, node: Node) -> str:
    # A reply takes the type of its error, which stays open unless a caller asks for `KnownError`.
    if name == "Reply":
        return "export type Reply<E = ErrorMessage> = Success | Failure<E>;"
    if "properties" not in node:
        return f"export type {name} = {_spelled_out(node)};"
    fields = {key: _type(field) for key, field in node["properties"].items()}
    if name == "Failure":
        name, fields = "Failure<E = ErrorMessage>", fields | {"error": "E"}
    lines = [_comment(node["description"]), f"export interface {name} {{"]
    for key, written in fields.items():
        lines.append(f"  {key}{'' if key in node['required'] else '?'}: {written};")
    return "\n".join([*lines, "}"])


def _type(node: Node) -> str:
    return node.get("title") or _spelled_out(node)


def _spelled_out(node: Node) -> str:
    if "$ref" in node:
        return str(node["$ref"]).rpartition("/")[2]
    if "anyOf" in node:
        return " | ".join(map(_type, node["anyOf"]))
    if "const" in node:
        return json.dumps(node["const"])
    if "enum" in node:
        return " | ".join(map(json.dumps, node["enum"])) if len(node["enum"]) < 20 else "string"
    if isinstance(node["type"], list):
        return " | ".join([_spelled_out(node | {"type": kind}) for kind in node["type"]])
    if node["type"] == "object":
        return f"Record<string, {_type(node['additionalProperties'])}>"
    if node["type"] == "array":
        item = _type(node["items"])
        if "maxItems" in node:
            return f"[{', '.join([item] * node['maxItems'])}]"
        return f"({item})[]" if "|" in item else f"{item}[]"
    return "number" if node["type"] == "integer" else str(node["type"])


def _result_of(results: dict[str, str]) -> str:
    lines = [
        _comment("The result of the command `C`. For example, `ResultOf<GetView>` is `View`."),
        'export type ResultOf<C extends Pick<Command, "type">> = {',
        *[f"  {command}: {result};" for command, result in results.items()],
        '}[C["type"]];',
    ]
    return "\n".join(lines)


def _known_errors(errors: dict[str, Node]) -> str:
    about = (
        "An error of the library's own, whose `details` narrow by its `code`. The host gives no "
        "other, so its replies may be read as `Reply<KnownError>`."
    )
    lines = [_comment(about), 'export type KnownError = { type: "error"; message: string } & (']
    for code, details in errors.items():
        fields = [
            f"{key}{'' if key in details['required'] else '?'}: {_type(field)}"
            for key, field in details["properties"].items()
        ]
        shape = f"{{ {'; '.join(fields)} }}" if fields else "{}"
        lines.append(f'  | {{ code: "{code}"; details: {shape} }}')
    return "\n".join([*lines, ");"])


def _comment(prose: str) -> str:
    return "/** " + "\n * ".join(textwrap.wrap(prose, 93)) + " */"
