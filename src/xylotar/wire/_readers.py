"""Hooks for cattrs that coerce nothing, stop at the first fault, and name its place.

A hook takes and gives whatever a type hint says at run time, so this module is loosely typed.
"""

from collections.abc import Callable, Mapping
from types import NoneType
from typing import Any, TypeAlias, get_args

import attrs
from cattrs import ClassValidationError, Converter, ForbiddenExtraKeysError
from cattrs.gen import make_dict_structure_fn

from ._faults import Fault, shown_key, wrong_kind
from ._shapes import AsText, tag_of

Reader: TypeAlias = Callable[[Any, Any], Any]
"""Takes JSON data and a type hint, and gives the value or raises a `Fault`."""

LARGEST_INTEGER = 2**53 - 1  # What JavaScript can hold.


def read_integer(data: object, _: object) -> int:
    if type(data) is not int and type(data) is not float:
        raise wrong_kind("an integer", data)
    if not abs(data) <= LARGEST_INTEGER or data != int(data):  # 3.0 is how some languages write 3.
        raise Fault(f"must be a whole number of at most {LARGEST_INTEGER:,}")
    return int(data)


def read_notes(data: object, _: object) -> dict[str, str]:
    if not isinstance(data, dict) or not all(isinstance(item, str) for item in data.values()):
        raise Fault("must be an object whose values are strings")
    return data


def kind_reader(kind: type, expected: str) -> Reader:
    """Takes any value of this kind as it is."""

    def read(data: object, _: object) -> object:
        if not isinstance(data, kind):
            raise wrong_kind(expected, data)
        return data

    return read


def choice_reader(choices: Mapping[str, object], advice: str = "") -> Reader:
    """Reads one of these strings as its value, and never quotes another."""
    advice = advice or " or ".join(f'"{choice}"' for choice in choices)

    def read(data: object, _: object) -> object:
        if not isinstance(data, str):
            raise wrong_kind(advice, data)
        if data not in choices:
            raise Fault(f"must be {advice}")
        return choices[data]

    return read


def text_reader(text: AsText) -> Reader:
    """Reads a value that travels as text."""
    return choice_reader({str(value): value for value in text.values}, text.advice)


def list_reader(hint: Any, converter: Converter) -> Reader:
    """Reads `tuple[T, ...]`, or a tuple of a fixed length whose items are alike."""
    item, *rest = get_args(hint)
    length = None if rest == [...] else len(rest) + 1
    read_item = converter.get_structure_hook(item)

    def read(data: object, _: object) -> tuple[object, ...]:
        if not isinstance(data, list):
            raise wrong_kind("a list", data)
        if length is not None and len(data) != length:
            raise Fault(f"must have {length} items, not {len(data)}")
        items = []
        try:
            for each in data:
                items.append(read_item(each, item))
        except Fault as fault:
            raise fault.inside(len(items)) from None
        return tuple(items)

    return read


def union_reader(hint: Any, converter: Converter) -> Reader:
    """Reads `A | B`, telling the members apart by their "type", or else by their kind of JSON."""
    members = [member for member in get_args(hint) if member is not NoneType]
    make_reader = _by_tag if tag_of(members[0]) else _by_kind
    read = make_reader(members, converter)
    if NoneType in get_args(hint):
        return lambda data, hint: None if data is None else read(data, hint)
    return read


def _by_kind(members: list[Any], converter: Converter) -> Reader:
    by_kind = {dict if attrs.has(member) else member: member for member in members}
    return lambda data, _: converter.structure(data, by_kind.get(type(data), members[0]))


def _by_tag(members: list[Any], converter: Converter) -> Reader:
    read_tag = choice_reader({tag: member for member in members if (tag := tag_of(member))})

    def read(data: object, _: object) -> object:
        if not isinstance(data, dict):
            raise wrong_kind("an object", data)
        try:
            member = read_tag(data.get("type"), None)
        except Fault as fault:
            raise fault.inside("type") from None
        return converter.structure(data, member)

    return read


def object_reader(cls: Any, converter: Converter) -> Reader:
    """Reads an attrs class, which must have every key that has no default, and no other key."""
    build, tag = make_dict_structure_fn(cls, converter), tag_of(cls)
    keys = ", ".join(["type"] * bool(tag) + list(attrs.fields_dict(cls)))

    def read(data: object, _: object) -> object:
        if not isinstance(data, dict):
            raise wrong_kind("an object", data)
        given = dict(data)
        if tag and given.pop("type", None) != tag:
            raise Fault(f'must be "{tag}"', ".type")
        try:
            return build(given, cls)
        except ClassValidationError as group:
            fault = _first_fault(group, keys)
        raise fault

    return read


def _first_fault(group: ClassValidationError, keys: str) -> Fault:
    in_fields, others = group.group_exceptions()
    if in_fields:
        error, note = in_fields[0]
        return (error if isinstance(error, Fault) else Fault("is missing")).inside(note.name)
    if isinstance(others[0], ForbiddenExtraKeysError):
        key = min(map(shown_key, others[0].extra_fields))
        return Fault(f"is not a known key; the keys are {keys}").inside(key)
    return Fault(f"is not possible: {others[0]}")
