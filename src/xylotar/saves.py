"""A whole game as JSON text. A save holds the seed and every card, so it is the host's secret."""

import json
from collections.abc import Mapping
from typing import Literal

import attrs

from . import (
    Card,
    FormatError,
    IllegalActionError,
    SetupError,
    State,
    apply,
    new_game,
    parse_action,
)
from ._core.internal import check_state, check_type, first_leader, known_deals, table_of
from .wire._codec import Fault, converter, read
from .wire._parts import ActionText, CardText, Options
from .wire._text import MAX_SIZE, check_size, parse

__all__ = ["VERSION", "dumps", "loads", "notes"]

VERSION = 1
_WHAT = "the save"


@attrs.frozen
class _Save:
    """A whole game, for the host alone. `deals` has every deal played or supplied."""

    format: Literal["xylotar"]
    version: int
    rules: Options
    leader: int
    seed: str
    deals: tuple[tuple[tuple[CardText, ...], ...], ...]
    actions: tuple[ActionText, ...]
    notes: dict[str, str] = attrs.Factory(dict)


def dumps(state: State, *, notes: Mapping[str, str] | None = None) -> str:
    """The game as readable JSON, with any `notes` of the host's, such as the players' names.

    Raises a `FormatError` for a game so long that `loads` would refuse it.
    """
    check_state(state)
    leader = first_leader(table_of(state))
    deals = [[json.dumps([*map(str, row)]) for row in deal] for deal in known_deals(state)]
    actions = [f'"{action}"' for action in state.history]
    lines = [", ".join(actions[start : start + 8]) for start in range(0, len(actions), 8)]
    fields = {
        "format": '"xylotar"',
        "version": VERSION,
        "rules": json.dumps(converter.unstructure(Options.of(state.rules))),
        "leader": leader,
        "seed": json.dumps(state.seed),
        "deals": _indented([_indented(rows, 2) for rows in deals], 1),
        "actions": _indented(lines, 1),
    }
    if notes:
        check_type("notes", notes, Mapping, "a mapping from str to str")
        for words in (*notes, *notes.values()):
            check_type("each key and value of notes", words, str, "a str")
        fields["notes"] = json.dumps(dict(notes))
    text = _indented([f'"{key}": {value}' for key, value in fields.items()], 0, "{}") + "\n"
    check_size(len(text), MAX_SIZE)
    return text


def loads(text: str | bytes) -> State:
    """The saved game, played again through the rules; a `FormatError` if anything is wrong."""
    return _load(text)[0]


def _load(text: str | bytes) -> tuple[State, dict[str, str]]:
    """The game and its notes, from one reading."""
    save = _read(text)
    try:
        return _play(save), save.notes
    except Fault as fault:
        error = fault.error(_WHAT)
    except SetupError as refusal:
        place = refusal.details.get("place") or _PLACES.get(refusal.code)
        message = f"{_WHAT}: {refusal}" if place else f"{_WHAT}: in rules, {refusal}"
        error = FormatError("bad_value", message, {"place": place or "rules"})
    raise error


def notes(text: str | bytes) -> dict[str, str]:
    """The notes that were given to `dumps`."""
    return _read(text).notes


_PLACES = {"bad_leader": "leader", "bad_seed": "seed"}


@attrs.frozen
class _Header:
    format: Literal["xylotar"]
    version: int


def _read(text: str | bytes) -> _Save:
    data = parse(text)
    if isinstance(data, dict):  # The version comes first: a newer one may differ in all else.
        header = {key: data[key] for key in attrs.fields_dict(_Header) if key in data}
        version = read(header, _Header, _WHAT).version
        if version > VERSION:
            message = (
                f"this save has format version {version}, from a newer xylotar; "
                f"this one reads up to version {VERSION}, so upgrade it"
            )
            raise FormatError("newer_version", message, {"place": "version", "version": version})
        if version < 1:
            raise Fault("must be 1 or more", "version").error(_WHAT)
    save: _Save = read(data, _Save, _WHAT)
    return save


def _play(save: _Save) -> State:
    deals = [[[*map(Card.parse, row)] for row in deal] for deal in save.deals]
    state = new_game(save.rules.rules(), seed=save.seed, leader=save.leader, deals=deals)
    try:
        for action in save.actions:
            if state.round_number > len(deals):
                break
            state = apply(state, parse_action(action))
    except IllegalActionError as error:
        raise Fault(f"is not legal: {error}", f"actions[{state.ply}]") from None
    if state.round_number > len(deals):
        raise Fault(f"lacks the deal of round {state.round_number}", "deals")
    return state


def _indented(items: list[str], depth: int, brackets: str = "[]") -> str:
    margin = "\n" + "  " * depth
    inside = f"{margin}  " + f",{margin}  ".join(items) + margin if items else ""
    return brackets[0] + inside + brackets[1]
