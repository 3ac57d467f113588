"""Values as JSON data. cattrs writes them, with a converter that is built when first needed."""

from collections.abc import Callable, Sequence
from enum import StrEnum
from functools import cache
from operator import attrgetter
from typing import Any, NoReturn, TypeAlias

import attrs
from cattrs import Converter
from cattrs.gen import make_dict_unstructure_fn, override

from .. import Rules, State, Trick, View
from .._engine.prompts import Choice
from .._support.arguments import wrong_type
from ._messages import PromptChoiceForm, TrickForm
from ._options import RulesForm
from ._type_hints import tag_of, text_of
from ._view import ViewForm

_Writer: TypeAlias = Callable[[Any], Any]  # It is typed only at run time.

FORMS: dict[object, Any] = {
    Choice: PromptChoiceForm,
    Rules: RulesForm,
    Trick: TrickForm,
    View: ViewForm,
}
"""The classes that travel in another shape, which adds derived fields.

A form is made by its `of(value)`, and its `restore()` gives the value back.
"""


def write(value: object) -> dict[str, Any]:
    """An instance of an attrs class as fresh, plain JSON data."""
    data: dict[str, Any] = _converter().unstructure(value)
    return data


def refuse(value: object) -> NoReturn:
    """Raise the `TypeError` for what may not be sent."""
    expected = "rules, an action, request, view, prompt, event or error (a State is secret)"
    raise wrong_type("value", expected, value)


@cache
def _converter() -> Converter:
    converter = Converter(unstruct_collection_overrides={Sequence: list})
    converter.register_unstructure_hook(StrEnum, attrgetter("_value_"))
    converter.register_unstructure_hook(State, refuse)  # Even in another value's field.
    # Each line is a test of a type hint, and what makes its hook. Of two that fit, the later wins.
    writes = converter.register_unstructure_hook_factory
    writes(attrs.has, _object_writer)
    writes(lambda hint: hint in FORMS, _form_writer)
    writes(lambda hint: text_of(hint) is not None, lambda _: str)
    return converter


def _object_writer(cls: Any, converter: Converter) -> _Writer:
    """Writes the "type", if there is one, and each field but an optional one that is `None`."""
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
