"""The one converter between values and JSON data, which is built when it is first needed."""

from collections.abc import Callable, Sequence
from enum import StrEnum
from functools import cache
from operator import attrgetter
from typing import Any, Literal, NoReturn, TypeAlias, get_args, get_origin

import attrs
from cattrs import Converter
from cattrs.gen import make_dict_unstructure_fn, override

from .. import Action, Event, Rules, SetupError, Slot, State, Trick, View
from .._support.arguments import wrong_type
from . import _readers as readers
from ._faults import Fault
from ._options import RulesForm, setup_fault
from ._parts import ReturnedEvent, TrickForm, check_slot
from ._readers import Reader
from ._shapes import is_union, tag_of, text_of
from ._view import ViewForm

_Writer: TypeAlias = Callable[[Any], Any]  # Like a reader, it is typed only at run time.

FORMS: dict[object, Any] = {Rules: RulesForm, Trick: TrickForm, View: ViewForm}
"""The classes that travel in another shape, which adds derived fields.

A form is made by its `of(value)`, and its `restore()` gives the value back.
"""


def read(data: object, hint: Any, what: str) -> Any:
    """`data` as a value of the type `hint`, or a `FormatError` that calls it `what`."""
    try:
        return _converter().structure(data, hint)
    except Fault as fault:
        words, place = fault.words, fault.place
    # Raised here, the error is not chained to the data. Nor does this frame hold the error, which
    # would keep them both in memory until the next collection.
    raise Fault(words, place).error(what)


def write(value: object) -> dict[str, Any]:
    """An instance of an attrs class as fresh, plain JSON data."""
    data: dict[str, Any] = _converter().unstructure(value)
    return data


def refuse(value: object) -> NoReturn:
    """Raise the `TypeError` for what may not be sent."""
    expected = "an action, request, view, event or error (a State is secret: send view_for it)"
    raise wrong_type("value", expected, value)


@cache
def _converter() -> Converter:
    converter = Converter(unstruct_collection_overrides={Sequence: list})
    converter.register_structure_hook(int, readers.read_integer)
    converter.register_structure_hook(float, readers.read_number)
    converter.register_structure_hook(bool, readers.kind_reader(bool, "true or false"))
    converter.register_structure_hook(str, readers.kind_reader(str, "a string"))
    converter.register_structure_hook(StrEnum, lambda data, cls: _enum_reader(cls)(data, cls))
    converter.register_unstructure_hook(StrEnum, attrgetter("_value_"))
    converter.register_unstructure_hook(State, refuse)  # Even in another value's field.

    # Each line is a test of a type hint, and what makes its hook. Of two that fit, the later wins.
    reads: Callable[..., object] = converter.register_structure_hook_factory
    reads(_made_from(Literal), _literal_reader)
    reads(_made_from(tuple), readers.list_reader)
    reads(lambda hint: hint == dict[str, str], lambda _: readers.read_notes)
    reads(is_union, readers.union_reader)
    reads(attrs.has, readers.object_reader)
    reads(lambda hint: hint is Slot, _slot_reader)
    reads(lambda hint: hint in FORMS, _form_reader)
    reads(lambda hint: hint == ReturnedEvent, readers.returned_event_reader)
    reads(_is_text, lambda hint: readers.text_reader(get_args(hint)[1]))

    writes = converter.register_unstructure_hook_factory
    writes(attrs.has, _object_writer)
    writes(lambda hint: hint in FORMS, _form_writer)
    writes(_is_text, lambda _: str)
    return converter


def _made_from(origin: object) -> Callable[[object], bool]:
    return lambda hint: get_origin(hint) is origin


def _is_text(hint: object) -> bool:
    return text_of(hint) is not None


@cache
def _enum_reader(cls: type[StrEnum]) -> Reader:
    return readers.choice_reader({member.value: member for member in cls})


def _literal_reader(hint: object) -> Reader:
    return readers.choice_reader({choice: choice for choice in get_args(hint)})


def _slot_reader(cls: type[Slot], converter: Converter) -> Reader:
    read_fields = readers.object_reader(cls, converter)
    return lambda data, hint: check_slot(read_fields(data, hint))


def _object_writer(cls: Any, converter: Converter) -> _Writer:
    """Writes the "type", if there is one, and each field but an optional one that is `None`."""
    # A user's subclass is written as the action or event that it extends.
    cls = next((base for base in get_args(Action | Event) if issubclass(cls, base)), cls)
    unsaid: dict[str, Any] = {
        field.name: override(omit_if_default=True)
        for field in attrs.fields(cls)
        if field.default is None
    }
    write_fields, tag = make_dict_unstructure_fn(cls, converter, **unsaid), tag_of(cls)
    return (lambda value: {"type": tag, **write_fields(value)}) if tag else write_fields


def _form_writer(cls: type, converter: Converter) -> _Writer:
    form = FORMS[cls]
    write_form = converter.get_unstructure_hook(form)
    return lambda value: write_form(form.of(value))


def _form_reader(cls: type, converter: Converter) -> Reader:
    """Reads a value from its form, and checks that the derived fields agree with it."""
    form = FORMS[cls]
    read_form = converter.get_structure_hook(form)

    def read_value(data: object, _: object) -> object:
        given = read_form(data, form)
        try:
            value = given.restore()
        except SetupError as error:
            raise setup_fault(error) from None
        _check_same(write(given), write(value))
        return value

    return read_value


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
