"""JSON data as values. The readers coerce nothing, stop at the first fault, and name its place.

Those of cattrs would go on past a fault, and their errors would keep the data alive.
A reader gives whatever a type hint says at run time, so this module is loosely typed.
"""

from collections.abc import Callable, Mapping
from contextlib import suppress
from enum import StrEnum
from functools import cache, lru_cache
from types import NoneType
from typing import Any, Literal, TypeAlias, get_args, get_origin

import attrs

from .. import Event, FormatError, SetupError, Slot, XylotarError
from .._support.errors import listed
from ._faults import Fault, shown_key, wrong_kind
from ._options import setup_fault
from ._small_values import ReturnedEvent, check_slot
from ._type_hints import AsText, is_union, tag_of, text_of
from ._writers import FORMS, write

Reader: TypeAlias = Callable[[Any], Any]
"""Takes JSON data, and gives the value or raises a `Fault`."""

LARGEST_INTEGER = 2**53 - 1  # What JavaScript can hold.
_LONGEST_TEXT = 200  # Of a card or an action, with its stray spaces.
_KINDS_IN_UNIONS = {int: "an integer", str: "a string", dict: "an object"}


def read(data: object, hint: Any, what: str) -> Any:
    """`data` as a value of the type `hint`, or a `FormatError` that calls it `what`."""
    try:
        return _reader_for(hint)(data)
    except Fault as fault:
        words, place = fault.words, fault.place
    # Raised here, the error is not chained to the data. Nor does this frame hold the error, which
    # would keep them both in memory until the next collection.
    raise Fault(words, place).error(what)


@cache
def _reader_for(hint: Any) -> Reader:
    if hint in _PLAIN:
        return _PLAIN[hint]
    if hint in FORMS:
        return _form_reader(FORMS[hint])
    if hint == ReturnedEvent:
        return _returned_event_reader()
    if text := text_of(hint):
        return _text_reader(text)
    if is_union(hint):
        return _union_reader(hint)
    if get_origin(hint) is tuple:
        return _list_reader(hint)
    if get_origin(hint) is Literal:
        return _choice_reader({choice: choice for choice in get_args(hint)})
    if issubclass(hint, StrEnum):
        return _choice_reader({member.value: member for member in hint})
    read_fields = _object_reader(hint)
    return (lambda data: check_slot(read_fields(data))) if hint is Slot else read_fields


def _read_integer(data: object) -> int:
    if type(data) is not int and type(data) is not float:
        raise wrong_kind("an integer", data)
    if not abs(data) <= LARGEST_INTEGER or data != int(data):  # 3.0 is how some languages write 3.
        raise Fault(f"must be a whole number of at most {LARGEST_INTEGER:,}")
    return int(data)


def _read_number(data: object) -> float:
    if type(data) is not int and type(data) is not float:
        raise wrong_kind("a number", data)
    return data


def _read_notes(data: object) -> dict[str, str]:
    if not isinstance(data, dict) or not all(isinstance(item, str) for item in data.values()):
        raise Fault("must be an object whose values are strings")
    return data


def _kind_reader(kind: type, expected: str) -> Reader:
    """Takes any value of this kind as it is."""

    def read(data: object) -> object:
        if not isinstance(data, kind):
            raise wrong_kind(expected, data)
        return data

    return read


_PLAIN: dict[object, Reader] = {
    int: _read_integer,
    float: _read_number,
    bool: _kind_reader(bool, "true or false"),
    str: _kind_reader(str, "a string"),
    dict[str, str]: _read_notes,
}


def _choice_reader(choices: Mapping[str, object]) -> Reader:
    """Reads one of these strings as its value, and never quotes another."""
    advice = listed([f'"{choice}"' for choice in choices], "or")

    def read(data: object) -> object:
        if not isinstance(data, str):
            raise wrong_kind(advice, data)
        if data not in choices:
            raise Fault(f"must be {advice}")
        return choices[data]

    return read


def _text_reader(text: AsText) -> Reader:
    """Reads a value that travels as text, in any case and spacing. It never quotes the text."""
    parse = lru_cache(maxsize=1024)(text.parse)

    def read(data: object) -> object:
        if not isinstance(data, str):
            raise wrong_kind(text.advice, data)
        try:
            if len(data) <= _LONGEST_TEXT:
                return parse(data)
        except FormatError:
            pass
        raise Fault(f"must be {text.advice}")

    return read


def _list_reader(hint: Any) -> Reader:
    """Reads `tuple[T, ...]`, or a tuple of a fixed length whose items are alike."""
    item, *rest = get_args(hint)
    length = None if rest == [...] else len(rest) + 1
    read_item, text = _reader_for(item), text_of(item)
    by_text = {str(value): value for value in text.values} if text else {}

    def read(data: object) -> tuple[object, ...]:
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
                items.append(read_item(each))
        except Fault as fault:
            raise fault.inside(len(items)) from None
        return tuple(items)

    return read


def _union_reader(hint: Any) -> Reader:
    """Reads `A | B`, telling the members apart by their "type", or else by their kind of JSON."""
    members = [member for member in get_args(hint) if member is not NoneType]
    if tag_of(members[0]):
        read = _by_tag(members, forgiving=hint != Event)
    elif len(members) > 1:
        read = _by_kind(members)
    else:
        read = _reader_for(members[0])
    if NoneType in get_args(hint):
        return lambda data: None if data is None else read(data)
    return read


def _returned_event_reader() -> Reader:
    """Reads an event that has been through a generated class, which adds nulls or drops them."""
    read_event = _by_tag(list(get_args(Event)), forgiving=True)
    return lambda data: read_event({"values": None, **data} if isinstance(data, dict) else data)


def _by_kind(members: list[Any]) -> Reader:
    by_kind = {dict if attrs.has(member) else member: member for member in members}
    advice = listed([_KINDS_IN_UNIONS[kind] for kind in by_kind], "or")

    def read(data: object) -> object:
        kind = int if type(data) is float else type(data)
        if kind not in by_kind:
            raise wrong_kind(advice, data)
        return _reader_for(by_kind[kind])(data)

    return read


def _by_tag(members: list[Any], forgiving: bool) -> Reader:
    """A generated client has one class for all the members, and writes null in every unset key.

    A `forgiving` reader ignores such a null.
    """
    read_tag = _choice_reader({tag: member for member in members if (tag := tag_of(member))})
    all_keys = {key for member in members for key in attrs.fields_dict(member) if forgiving}
    others_keys = {member: all_keys - attrs.fields_dict(member).keys() for member in members}

    def read(data: object) -> object:
        if not isinstance(data, dict):
            raise wrong_kind("an object", data)
        try:
            member = read_tag(data.get("type"))
        except Fault as fault:
            raise fault.inside("type") from None
        return _reader_for(member)(_without_nulls(data, others_keys[member]))

    return read


def _object_reader(cls: Any) -> Reader:
    """Reads an attrs class, which must have every key that has no default, and no other key.

    A null in a key that has a default means that the key is absent.
    """
    tag, fields = tag_of(cls), attrs.fields(cls)
    readers = [(f.name, f.type, _reader_for(f.type)) for f in fields]
    optional = {field.name for field in fields if field.default is not attrs.NOTHING}
    keys = ["type"] * bool(tag) + [field.name for field in fields]

    def read(data: object) -> object:
        if not isinstance(data, dict):
            raise wrong_kind("an object", data)
        if tag and data.get("type") != tag:
            raise Fault(f'must be "{tag}"', ".type")
        given, values = _without_nulls(data, optional), {}
        for key, hint, read_field in readers:
            try:
                if key in given:
                    values[key] = read_field(given[key])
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


def _form_reader(form: Any) -> Reader:
    """Reads a value from its form, and checks that the derived fields agree with it."""
    read_form = _object_reader(form)

    def read(data: object) -> object:
        given = read_form(data)
        try:
            value = given.restore()
        except SetupError as error:
            raise setup_fault(error) from None
        _check_same(write(given), write(value))
        return value

    return read


def _check_same(given: object, expected: object, place: str = "") -> None:
    if given == expected:
        return
    if isinstance(given, dict) and isinstance(expected, dict) and given.keys() == expected.keys():
        for key in given:
            _check_same(given[key], expected[key], f"{place}.{key}")
    if isinstance(given, list) and isinstance(expected, list) and len(given) == len(expected):
        for index, pair in enumerate(zip(given, expected, strict=True)):
            _check_same(*pair, f"{place}[{index}]")
    raise Fault("contradicts the rest", place)


def _without_nulls(data: dict[str, object], keys: set[str]) -> dict[str, object]:
    return {key: item for key, item in data.items() if item is not None or key not in keys}
