"""JSON that is safe to send: actions, requests, views, events and errors, but never a state.

Every reader raises a `FormatError` that names the place of a fault. `schema.json` and
`xylotar.d.ts`, beside this file, describe the messages; `python -m xylotar.wire` prints them.
"""

from typing import Any, NoReturn, cast

from .. import Action, Event, State, View, XylotarError
from .._core.internal import wrong_type
from . import _view  # noqa: F401  (It teaches the converter about views.)
from ._codec import converter, read
from ._parts import ErrorMessage, Request
from ._text import MAX_DEPTH, MAX_SIZE, parse

__all__ = [
    "MAX_DEPTH",
    "MAX_SIZE",
    "Request",
    "action_from_json",
    "event_from_json",
    "parse",
    "request_from_json",
    "to_json",
    "view_from_json",
]

_SENDABLE = View | Action | Event | Request | XylotarError


def to_json(value: Action | Request | View | Event | XylotarError) -> dict[str, Any]:
    """Fresh, plain JSON data. Anything else, and a `State` above all, is a `TypeError`."""
    if not isinstance(value, _SENDABLE):
        _refuse(value)
    if isinstance(value, XylotarError):
        return _write(ErrorMessage(value.code, str(value), value.details))
    return _write(value)


def action_from_json(data: object) -> Action:
    """The action in data such as `{"type": "play", "slot": 3}`. It may yet be illegal."""
    return cast(Action, read(data, Action, "the action"))


def request_from_json(data: object) -> Request:
    """The request in data such as `{"action": {"type": "pass"}, "ply": 12}`."""
    return cast(Request, read(data, Request, "the request"))


def view_from_json(data: object) -> View:
    """The view that `to_json` wrote. One that no lawful game could give is refused."""
    return cast(View, read(data, View, "the view"))


def event_from_json(data: object) -> Event:
    """The event that `to_json` wrote."""
    return cast(Event, read(data, Event, "the event"))


def _refuse(value: object) -> NoReturn:
    expected = "an action, request, view, event or error (a State is secret: send view_for it)"
    raise wrong_type("value", expected, value)


converter.register_unstructure_hook(
    State, _refuse
)  # Also where it is put in another value's field.


def _write(value: object) -> dict[str, Any]:
    return cast(dict[str, Any], converter.unstructure(value))
