"""Hooks for cattrs that coerce nothing, stop at the first fault, and name its place.

A hook takes and gives whatever a type hint says at run time, so this module is loosely typed.
"""

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import lru_cache
from types import NoneType
from typing import Any, TypeAlias, get_args

import attrs
from cattrs import Converter

from .. import Event, FormatError, XylotarError
from ._faults import Fault, one_of, shown_key, wrong_kind
from ._shapes import AsText, tag_of, text_of

Reader: TypeAlias = Callable[[Any, Any], Any]
"""Takes JSON data and a type hint, and gives the value or raises a `Fault`."""

LARGEST_INTEGER = 2**53 - 1  # What JavaScript can hold.
_LONGEST_TEXT = 200  # Of a card or an action, with its stray spaces.
_KINDS_IN_UNIONS = {int: "an integer", str: "a string", dict: "an object"}


def read_integer(data: object, _: object) -> int:
    if type(data) is not int and type(data) is not float:
        raise wrong_kind("an integer", data)
    if not abs(data) <= LARGEST_INTEGER or data != int(data):  # 3.0 is how some languages write 3.
        raise Fault(f"must be a whole number of at most {LARGEST_INTEGER:,}")
    return int(data)


def read_number(data: object, _: object) -> float:
    if type(data) is not int and type(data) is not float:
        raise wrong_kind("a number", data)
    return data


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
    advice = advice or one_of([f'"{choice}"' for choice in choices])

    def read(data: object, _: object) -> object:
        if not isinstance(data, str):
            raise wrong_kind(advice, data)
        if data not in choices:
            raise Fault(f"must be {advice}")
        return choices[data]

    return read


def text_reader(text: AsText) -> Reader:
    """Reads a value that travels as text, in any case and spacing. It never quotes the text."""
    parse = lru_cache(maxsize=1024)(text.parse)

    def read(data: object, _: object) -> object:
        if not isinstance(data, str):
            raise wrong_kind(text.advice, data)
        try:
            if len(data) <= _LONGEST_TEXT:
                return parse(data)
        except FormatError:
            pass
        raise Fault(f"must be {text.advice}")

    return read


def list_reader(hint: Any, converter: Converter) -> Reader:
    """Reads `tuple[T, ...]`, or a tuple of a fixed length whose items are alike."""
    item, *rest = get_args(hint)
    length = None if rest == [...] else len(rest) + 1
    read_item, text = converter.get_structure_hook(item), text_of(item)
    by_text = {str(value): value for value in text.values} if text else {}

    def read(data: object, _: object) -> tuple[object, ...]:
        if not isinstance(data, list):
            raise wrong_kind("a list", data)
        if length is not None and len(data) != length:
            raise Fault(f"must have {length} items, not {len(data)}")
        if by_text:  # A save is long lists of texts, and most are just as they were written.
            with suppress(KeyError, TypeError):
                return tuple(map(by_text.__getitem__, data))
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
    if tag_of(members[0]):
        read = _by_tag(members, converter, forgiving=hint != Event)
    elif len(members) > 1:
        read = _by_kind(members, converter)
    else:
        read = _only(members[0], converter)
    if NoneType in get_args(hint):
        return lambda data, hint: None if data is None else read(data, hint)
    return read


def returned_event_reader(_: object, converter: Converter) -> Reader:
    """Reads an event that has been through a generated class, which adds nulls or drops them."""
    read_event = _by_tag(list(get_args(Event)), converter, forgiving=True)
    return lambda data, hint: read_event(
        {"values": None, **data} if isinstance(data, dict) else data, hint
    )


def _only(member: Any, converter: Converter) -> Reader:
    return lambda data, _: converter.structure(data, member)


def _by_kind(members: list[Any], converter: Converter) -> Reader:
    by_kind = {dict if attrs.has(member) else member: member for member in members}
    advice = one_of([_KINDS_IN_UNIONS[kind] for kind in by_kind])

    def read(data: object, _: object) -> object:
        kind = int if type(data) is float else type(data)
        if kind not in by_kind:
            raise wrong_kind(advice, data)
        return converter.structure(data, by_kind[kind])

    return read


def _by_tag(members: list[Any], converter: Converter, forgiving: bool) -> Reader:
    """A generated client has one class for all the members, and writes null in every unset key.

    A `forgiving` reader ignores such a null.
    """
    read_tag = choice_reader({tag: member for member in members if (tag := tag_of(member))})
    all_keys = {key for member in members for key in attrs.fields_dict(member) if forgiving}
    others_keys = {member: all_keys - attrs.fields_dict(member).keys() for member in members}

    def read(data: object, _: object) -> object:
        if not isinstance(data, dict):
            raise wrong_kind("an object", data)
        try:
            member = read_tag(data.get("type"), None)
        except Fault as fault:
            raise fault.inside("type") from None
        return converter.structure(_without_nulls(data, others_keys[member]), member)

    return read


def object_reader(cls: Any, converter: Converter) -> Reader:
    """Reads an attrs class, which must have every key that has no default, and no other key.

    A null in a key that has a default means that the key is absent.
    """
    tag, fields = tag_of(cls), attrs.fields(cls)
    readers = [(f.name, f.type, converter.get_structure_hook(f.type)) for f in fields]
    optional = {field.name for field in fields if field.default is not attrs.NOTHING}
    keys = ["type"] * bool(tag) + [field.name for field in fields]

    # The reader that cattrs would write goes on past a fault, and its errors keep the data alive.
    def read(data: object, _: object) -> object:
        if not isinstance(data, dict):
            raise wrong_kind("an object", data)
        if tag and data.get("type") != tag:
            raise Fault(f'must be "{tag}"', ".type")
        given, values = _without_nulls(data, optional), {}
        for key, hint, read_field in readers:
            try:
                if key in given:
                    values[key] = read_field(given[key], hint)
                elif key not in optional:
                    advice = "; it may be null" if NoneType in get_args(hint) else ""
                    raise Fault(f"is missing{advice}")
            except Fault as fault:
                raise fault.inside(key) from None
        if len(given) > len(values) + bool(tag):
            unknown = min(map(shown_key, given.keys() - keys))
            raise Fault(f"is not a known key; the keys are {', '.join(keys)}").inside(unknown)
        try:
            return cls(**values)
        except XylotarError as error:
            raise Fault(f"is not possible: {error}") from None

    return read


def _without_nulls(data: dict[str, object], keys: set[str]) -> dict[str, object]:
    return {key: item for key, item in data.items() if item is not None or key not in keys}
