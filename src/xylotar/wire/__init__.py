"""JSON that is safe to send: views, prompts, events, actions, errors and more, but never a state.

Every reader raises a `FormatError` that names the place of a fault. In an action it ignores a null
under a key that only another action has, since generated clients write those. It takes `3.0` for
`3`. An event comes without its game, so only its shape is checked.

`schema.json` and `xylotar.d.ts`, beside this file, describe the messages, and their definitions
keep their names from release to release. `python -m xylotar.wire` prints them.
`xylotar.wire.pydantic` has the same values as types for Pydantic and FastAPI.
"""

import json
from importlib.resources import files
from typing import Any, cast

from .. import Action, Event, Rules, SetupError, View, XylotarError
from .._engine.prompts import Prompt
from .._rulebook.actions import to_action
from ._limits import MAX_DEPTH, MAX_SIZE
from ._messages import ErrorMessage, Request
from ._options import Setup, is_rules_form, options_of, setup_fault
from ._readers import read
from ._text import parse
from ._writers import refuse, write

__all__ = [
    "MAX_DEPTH",
    "MAX_SIZE",
    "Request",
    "action_from_json",
    "event_from_json",
    "parse",
    "request_from_json",
    "rules_from_json",
    "schema",
    "to_json",
    "view_from_json",
]

_SENDABLE = View | Prompt | Event | Request | XylotarError


def to_json(
    value: Rules | Action | Request | View | Prompt | Event | XylotarError,
) -> dict[str, Any]:
    """Fresh, plain JSON data. Anything else, and a `State` above all, is a `TypeError`.

    `Rules` are written as every option, which is the schema's `Setup`.

    >>> import xylotar as xy
    >>> from xylotar import wire
    >>> wire.to_json(xy.Play(3))
    {'type': 'play', 'slot': 3}
    """
    if isinstance(value, Rules):
        return options_of(value)
    if isinstance(value, Action):
        return write(to_action(value))
    if not isinstance(value, _SENDABLE):
        refuse(value)
    return write(ErrorMessage.of(value) if isinstance(value, XylotarError) else value)


def rules_from_json(data: object) -> Rules:
    """The rules with these options, of which only `players` is needed.

    The `rules` of a view or an event will do too.

    >>> from xylotar import wire
    >>> wire.rules_from_json({"players": 3, "rounds": 1}).rounds
    1
    """
    if is_rules_form(data):
        return cast(Rules, read(data, Rules, "the rules"))
    setup: Setup = read(data, Setup, "the rules")
    try:
        return setup.restore()
    except SetupError as error:
        raise setup_fault(error).error("the rules") from None


def action_from_json(data: object) -> Action:
    """The action that `to_json` wrote, or a client did. It may yet be illegal.

    >>> from xylotar import wire
    >>> wire.action_from_json({"type": "peek", "left": 2, "right": 5})
    Peek(left=2, right=5)
    """
    return cast(Action, read(data, Action, "the action"))


def request_from_json(data: object) -> Request:
    """The request that `to_json` wrote, or a client did.

    >>> from xylotar import wire
    >>> wire.request_from_json({"action": {"type": "pass"}, "ply": 12})
    Request(action=Pass(), ply=12, revision=0)
    """
    return cast(Request, read(data, Request, "the request"))


def view_from_json(data: object) -> View:
    """The view that `to_json` wrote. One that no lawful game could give is refused.

    So is one of more than 200 finished rounds, as `too_large`.

    >>> import xylotar as xy
    >>> from xylotar import wire
    >>> view = xy.view_for(xy.new_game(4), 0)
    >>> wire.view_from_json(wire.to_json(view)) == view
    True
    """
    return cast(View, read(data, View, "the view"))


def event_from_json(data: object) -> Event:
    """The event that `to_json` wrote.

    >>> from xylotar import wire
    >>> wire.event_from_json({"type": "passed", "index": 9, "ply": 8, "seat": 3})
    Passed(index=9, ply=8, seat=3)
    """
    return cast(Event, read(data, Event, "the event"))


def schema() -> dict[str, Any]:
    """A fresh copy of the JSON Schema of the messages, the saves and the host's commands.

    >>> from xylotar import wire
    >>> wire.schema()["$defs"]["Request"]["required"]
    ['action', 'ply']
    """
    whole: dict[str, Any] = json.loads(files(__name__).joinpath("schema.json").read_bytes())
    return whole
