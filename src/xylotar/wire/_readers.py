"""JSON data as values, read by hooks that coerce nothing and quote no value.

cattrs finds the hook for a type, and goes through an object's fields. The hooks for numbers, texts,
lists and unions are ours, since its own coerce, or collect every fault.

A hook takes the data and its type hint, and gives the value or raises a `Fault`. What it gives is
known only at run time, so this module is loosely typed.
"""

from collections.abc import Callable
from contextlib import suppress
from enum import StrEnum
from functools import cache, lru_cache
from traceback import clear_frames
from types import NoneType
from typing import Any, Literal, TypeAlias, get_args, get_origin

import attrs
from cattrs import ClassValidationError, Converter, ForbiddenExtraKeysError
from cattrs.gen import make_dict_structure_fn

from .. import Event, FormatError, SetupError, Slot, View, XylotarError
from .._support.errors import Detail, listed
from ._faults import KINDS, Fault, shown_key, wrong_kind
from ._messages import ReturnedEvent, check_slot
from ._options import setup_fault
from ._type_hints import is_union, tag_of, text_of
from ._view import check_length
from ._writers import FORMS, write

_Hook: TypeAlias = Callable[[Any, Any], Any]

_LARGEST_INTEGER = 2**53 - 1  # What JavaScript can hold.
_LONGEST_TEXT = 200  # Of a card or an action, with its stray spaces.
_KINDS_IN_UNIONS = {int: "an integer", str: "a string", dict: "an object"}


def read(data: object, hint: Any, what: str) -> Any:
    """`data` as a value of the type `hint`, or a `FormatError` that calls it `what`."""
    try:
        return _converter().structure(data, hint)
    except Fault as fault:
        words, place, code = fault.words, fault.place, fault.code
    raise Fault(words, place, code).error(what)  # Raised here, it is not chained to the data.


@cache
def _converter() -> Converter:
    converter = Converter(forbid_extra_keys=True)
    converter.register_structure_hook(int, _read_integer)
    converter.register_structure_hook(StrEnum, _read_choice)
    for kind in bool, float, str:
        converter.register_structure_hook(kind, _read_as_it_is)
    # Each line is a test of a type hint, and what makes its hook. Of two that fit, the later wins.
    reads: Callable[..., object] = converter.register_structure_hook_factory
    reads(attrs.has, _object_reader)
    reads(lambda hint: hint in FORMS, _form_reader)
    reads(_made_of(tuple), _list_reader)
    reads(_made_of(Literal), lambda _: _read_choice)
    reads(lambda hint: hint == dict[str, str], lambda _: _read_notes)
    reads(lambda hint: hint == dict[str, Detail], lambda _: _read_details)
    reads(lambda hint: is_union(hint) and get_args(hint)[1:] != (NoneType,), _union_reader)
    reads(lambda hint: hint == ReturnedEvent, _returned_event_reader)
    reads(lambda hint: text_of(hint) is not None, _text_reader)
    return converter


def _made_of(origin: object) -> Callable[[object], bool]:
    return lambda hint: get_origin(hint) is origin


def _read_integer(data: object, _: object) -> int:
    if type(data) is not int and type(data) is not float:
        raise wrong_kind("an integer", data)
    if not abs(data) <= _LARGEST_INTEGER or data != int(data):  # Some languages write 3 as 3.0.
        raise Fault(f"must be a whole number of at most {_LARGEST_INTEGER:,}")
    return int(data)


def _read_as_it_is(data: object, kind: type) -> object:
    if not isinstance(data, kind) and (kind, type(data)) != (float, int):
        raise wrong_kind(KINDS[kind], data)
    return data


def _read_notes(data: object, _: object) -> dict[str, str]:
    if not isinstance(data, dict) or not all(isinstance(item, str) for item in data.values()):
        raise Fault("must be an object whose values are strings")
    return data


def _read_details(data: object, _: object) -> dict[str, Detail]:
    if not isinstance(data, dict) or not all(map(_is_detail, data.values())):
        raise Fault("must be an object of strings, integers and lists of integers")
    return data


def _is_detail(item: object) -> bool:
    if isinstance(item, list):
        return all(type(number) is int for number in item)
    return isinstance(item, str | int | None)


@cache
def _choices(hint: Any) -> dict[str, Any]:
    """The members of an enum, a `Literal` or a union of tagged classes, by their names in JSON."""
    return {tag_of(member) or str(member): member for member in get_args(hint) or hint}


def _read_choice(data: object, hint: Any) -> Any:
    choices = _choices(hint)
    if isinstance(data, str) and data in choices:
        return choices[data]
    advice = listed([f'"{choice}"' for choice in choices], "or")
    raise Fault(f"must be {advice}") if isinstance(data, str) else wrong_kind(advice, data)


def _text_reader(hint: Any) -> _Hook:
    """Reads a value that travels as text, in any case and spacing."""
    text = get_args(hint)[1]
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


def _list_reader(hint: Any, converter: Converter) -> _Hook:
    """Reads a tuple whose items are alike, up to its first fault: cattrs would collect them all."""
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


def _union_reader(hint: Any, converter: Converter) -> _Hook:
    """Reads `A | B`, telling the members apart by their "type", or else by their kind of JSON."""
    if tag_of(get_args(hint)[0]):
        return _by_tag(hint, converter, forgiving=hint != Event)
    by_kind = {dict if attrs.has(member) else member: member for member in get_args(hint)}
    advice = listed([_KINDS_IN_UNIONS[kind] for kind in by_kind if kind is not NoneType], "or")

    def read(data: Any, _: object) -> object:
        kind = int if type(data) is float else type(data)
        if kind not in by_kind:
            raise wrong_kind(advice, data)
        if kind is int and str in by_kind and abs(data) > _LARGEST_INTEGER:
            raise Fault(f"must be at most {_LARGEST_INTEGER:,}; send a larger number as a string")
        return None if data is None else converter.structure(data, by_kind[kind])

    return read


def _returned_event_reader(_: object, converter: Converter) -> _Hook:
    """Reads an event that has been through a generated class, which adds nulls or drops them."""
    read = _by_tag(Event, converter, forgiving=True)
    return lambda data, _: read({"values": None, **data} if isinstance(data, dict) else data, _)


def _by_tag(union: Any, converter: Converter, forgiving: bool) -> _Hook:
    """A generated client has one class for all the members, and writes null in every unset key.

    A `forgiving` reader ignores such a null.
    """
    members = get_args(union)
    all_keys = {key for member in members for key in attrs.fields_dict(member) if forgiving}
    others_keys = {member: all_keys - attrs.fields_dict(member).keys() for member in members}

    def read(data: object, _: object) -> object:
        if not isinstance(data, dict):
            raise wrong_kind("an object", data)
        try:
            member = _read_choice(data.get("type"), union)
        except Fault as fault:
            raise fault.inside("type") from None
        return converter.structure(_without_nulls(data, others_keys[member]), member)

    return read


def _object_reader(cls: Any, converter: Converter) -> _Hook:
    """Reads an attrs class. A null in a key that has a default means that the key is absent."""
    tag, read_fields = tag_of(cls), make_dict_structure_fn(cls, converter)
    optional = {field.name for field in attrs.fields(cls) if field.default is not attrs.NOTHING}

    def read(data: object, _: object) -> object:
        if not isinstance(data, dict):
            raise wrong_kind("an object", data)
        given = _without_nulls(data, optional)
        if tag and given.pop("type", None) != tag:
            raise Fault(f'must be "{tag}"', ".type")
        try:
            value = read_fields(given, cls)
        except ClassValidationError as errors:
            clear_frames(errors.__traceback__)  # In a cycle, they would keep the data alive.
            raise _first_fault(errors, cls) from None
        return check_slot(value) if cls is Slot else value

    return read


def _first_fault(errors: ClassValidationError, cls: Any) -> Exception:
    """The first of the errors that cattrs found in an object, in words that quote no value."""
    in_fields, in_whole = errors.group_exceptions()
    match in_fields or in_whole:
        case [(Fault() as fault, field), *_]:
            return fault.inside(field.name)
        case [(KeyError(), field), *_]:
            advice = "; it may be null" if NoneType in get_args(field.type) else ""
            return Fault(f"is missing{advice}").inside(field.name)
        case [ForbiddenExtraKeysError(extra_fields=unknown)]:
            keys = ", ".join(["type"] * bool(tag_of(cls)) + list(attrs.fields_dict(cls)))
            first = min(map(shown_key, unknown))
            return Fault(f"is not a known key; the keys are {keys}").inside(first)
        case [XylotarError() as error]:
            return Fault(f"is not possible: {error}")
    return MemoryError() if errors.subgroup(MemoryError) else errors  # The data is not at fault.


def _form_reader(cls: type, converter: Converter) -> _Hook:
    """Reads a value from its form, and checks that the derived fields agree with it."""

    def read(data: object, _: object) -> object:
        if cls is View and isinstance(data, dict):
            check_length(data)
        given = converter.structure(data, FORMS[cls])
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
