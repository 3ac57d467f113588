"""A cattrs converter that coerces nothing, stops at the first fault, and names its place."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import StrEnum
from functools import cache
from operator import attrgetter
from types import NoneType, UnionType
from typing import Any, Literal, TypeAlias, TypeVar, Union, get_args, get_origin

import attrs
import cattrs
from cattrs.gen import make_dict_structure_fn, make_dict_unstructure_fn

from .. import FormatError, XylotarError
from ._text import shown_key

T = TypeVar("T")
# Hooks take and give whatever a type hint says at run time, so this module is loosely typed.
_Hook: TypeAlias = Callable[[Any, Any], Any]
LARGEST_INTEGER = 2**53 - 1  # What JavaScript can hold.

converter = cattrs.Converter(forbid_extra_keys=True, unstruct_collection_overrides={Sequence: list})
TAGS: dict[type, str] = {}
"""The classes whose JSON has a "type", and that type."""
FORMS: dict[type, type] = {}
"""The classes that travel in the shape of another."""
TEXTS: dict[object, list[str]] = {}
"""The kinds of string that name a value, and all their members."""


class Fault(Exception):
    """What is wrong with a value. Each container that it leaves adds to the place."""

    def __init__(self, words: str, place: str = "") -> None:
        self.words, self.place = words, place

    def inside(self, key: str | int) -> "Fault":
        return Fault(self.words, (f"[{key}]" if isinstance(key, int) else f".{key}") + self.place)

    def error(self, what: str) -> FormatError:
        place = self.place.removeprefix(".")
        subject = f"{what}: {place}" if place else what
        return FormatError("bad_value", f"{subject} {self.words}", {"place": place})


def read(data: object, hint: Any, what: str) -> Any:
    """`data` as a value of the type `hint`, or a `FormatError` that calls it `what`."""
    try:
        return converter.structure(data, hint)
    except Fault as fault:
        error = fault.error(what)
    raise error


def tagged(cls: type[T], tag: str = "") -> type[T]:
    """Give a class's JSON a "type", by default its name in snake case."""
    TAGS[cls] = tag or re.sub(r"(?<!^)(?=[A-Z])", "_", cls.__name__).lower()
    return cls


def travels_as(
    cls: type[T], form: type, pack: Callable[[T], Any], unpack: Callable[[Any], T]
) -> None:
    """Send `cls` as `form`, which may add derived fields. Reading checks that they agree."""
    FORMS[cls] = form
    write_form, read_form = converter.get_unstructure_hook(form), converter.get_structure_hook(form)

    def structure(data: object, _: object) -> T:
        given = read_form(data, form)
        try:
            value = unpack(given)
        except XylotarError as error:
            raise Fault(f"is not possible: {error}") from None
        _check_same(write_form(given), write_form(pack(value)))
        return value

    converter.register_unstructure_hook(cls, lambda value: write_form(pack(value)))
    converter.register_structure_hook(cls, structure)


def names(hint: Any, values: Iterable[object], advice: str) -> None:
    """Make `hint`, a `NewType` of `str`, accept just what `str` writes for these values."""
    TEXTS[hint] = [str(value) for value in values]
    converter.register_structure_hook(hint, one_of({text: text for text in TEXTS[hint]}, advice))


def _check_same(given: Any, expected: Any, place: str = "") -> None:
    if given == expected:
        return
    if isinstance(given, dict) and isinstance(expected, dict) and given.keys() == expected.keys():
        for key in given:
            _check_same(given[key], expected[key], f"{place}.{key}")
    if isinstance(given, list) and isinstance(expected, list) and len(given) == len(expected):
        for index, pair in enumerate(zip(given, expected, strict=True)):
            _check_same(*pair, f"{place}[{index}]")
    raise Fault("contradicts the rest", place)


def _wrong(expected: str, data: object) -> Fault:
    kinds = {NoneType: "null", bool: "true or false", int: "a number", float: "a number"}
    kinds |= {str: "a string", list: "a list", dict: "an object"}
    return Fault(f"must be {expected}, not {kinds.get(type(data), type(data).__name__)}")


def _integer(data: object, _: object) -> int:
    if type(data) is not int and type(data) is not float:
        raise _wrong("an integer", data)
    if not abs(data) <= LARGEST_INTEGER or data != int(data):  # 3.0 is how some languages write 3.
        raise Fault(f"must be a whole number of at most {LARGEST_INTEGER:,}")
    return int(data)


def _exactly(kind: type, expected: str) -> _Hook:
    def structure(data: object, _: object) -> object:
        if not isinstance(data, kind):
            raise _wrong(expected, data)
        return data

    return structure


def one_of(choices: Mapping[str, object], advice: str = "") -> _Hook:
    """A hook that reads one of these strings as its value, and never quotes another."""
    advice = advice or " or ".join(f'"{choice}"' for choice in choices)

    def structure(data: object, _: object) -> object:
        if not isinstance(data, str):
            raise _wrong(advice, data)
        if data not in choices:
            raise Fault(f"must be {advice}")
        return choices[data]

    return structure


def _list_hook(hint: Any) -> _Hook:
    item, *rest = get_args(hint)
    length, read_item = len(rest) + 1 if rest != [...] else None, converter.get_structure_hook(item)

    def structure(data: object, _: object) -> tuple[object, ...]:
        if not isinstance(data, list):
            raise _wrong("a list", data)
        if length is not None and len(data) != length:
            raise Fault(f"must have {length} items, not {len(data)}")
        items = []
        try:
            for each in data:
                items.append(read_item(each, item))
        except Fault as fault:
            raise fault.inside(len(items)) from None
        return tuple(items)

    return structure


def _text_by_text(data: object, _: object) -> dict[str, str]:
    if not isinstance(data, dict) or not all(isinstance(item, str) for item in data.values()):
        raise Fault("must be an object whose values are strings")
    return data


def _union_hook(hint: Any) -> _Hook:
    members = [member for member in get_args(hint) if member is not NoneType]
    optional = NoneType in get_args(hint)
    by_tag = one_of({TAGS[member]: member for member in members if member in TAGS})

    def structure(data: Any, _: object) -> object:
        if data is None and optional:
            return None
        if members[0] not in TAGS:  # One type, or a number that may also be a string.
            member = str if str in members and isinstance(data, str) else members[0]
        elif not isinstance(data, dict):
            raise _wrong("an object", data)
        else:
            try:
                member = by_tag(data.get("type"), None)
            except Fault as fault:
                raise fault.inside("type") from None
        return converter.structure(data, member)

    return structure


def _object_hook(cls: Any) -> _Hook:
    build, tag = make_dict_structure_fn(cls, converter), TAGS.get(cls)
    keys = ", ".join(["type"] * bool(tag) + list(attrs.fields_dict(cls)))

    def structure(data: object, _: object) -> object:
        if not isinstance(data, dict):
            raise _wrong("an object", data)
        if tag and (data := dict(data)).pop("type", None) != tag:
            raise Fault(f'must be "{tag}"', ".type")
        try:
            return build(data, cls)
        except cattrs.ClassValidationError as group:
            in_fields, others = group.group_exceptions()
        for error, note in in_fields:
            raise (error if isinstance(error, Fault) else Fault("is missing")).inside(note.name)
        if isinstance(error := others[0], cattrs.ForbiddenExtraKeysError):
            key = min(map(shown_key, error.extra_fields))
            raise Fault(f"is not a known key; the keys are {keys}").inside(key)
        raise Fault(f"is not possible: {error}")

    return structure


def _object_writer(cls: Any) -> Callable[[Any], dict[str, Any]]:
    write, tag = make_dict_unstructure_fn(cls, converter), TAGS.get(cls)
    return (lambda value: {"type": tag, **write(value)}) if tag else write


def _made_from(origin: object) -> Callable[[object], bool]:
    return lambda hint: get_origin(hint) is origin


def is_union(hint: object) -> bool:
    """Whether a type hint is `A | B`."""
    return get_origin(hint) in (Union, UnionType)


@cache
def _enum_hook(cls: type[StrEnum]) -> _Hook:
    return one_of({member.value: member for member in cls})


converter.register_structure_hook(int, _integer)
converter.register_structure_hook(bool, _exactly(bool, "true or false"))
converter.register_structure_hook(str, _exactly(str, "a string"))
converter.register_structure_hook(StrEnum, lambda data, cls: _enum_hook(cls)(data, cls))
converter.register_structure_hook_factory(
    _made_from(Literal), lambda hint: one_of({m: m for m in get_args(hint)})
)
converter.register_structure_hook_factory(_made_from(tuple), _list_hook)
converter.register_structure_hook_func(lambda hint: hint == dict[str, str], _text_by_text)
converter.register_structure_hook_factory(is_union, _union_hook)
converter.register_structure_hook_factory(attrs.has, _object_hook)
converter.register_unstructure_hook_factory(attrs.has, _object_writer)
converter.register_unstructure_hook(StrEnum, attrgetter("_value_"))
