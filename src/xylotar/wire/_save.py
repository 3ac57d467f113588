"""The text of a save. `xylotar.saves` and the host both read and write it through this module."""

import json
import re
from typing import Literal

import attrs

from .. import FormatError, IllegalActionError, SetupError, State, apply, new_game
from .._core.internal import first_leader, known_deals, table_of
from ._codec import read, write
from ._faults import Fault
from ._options import Options
from ._parts import ActionText, DealText
from ._text import MAX_SIZE, check_size, parse

VERSION = 1
_WHAT = "the save"


@attrs.frozen
class _Header:
    format: Literal["xylotar"]
    version: int


@attrs.frozen
class Save(_Header):
    """A whole game, for the host alone. `deals` has every deal played or supplied."""

    rules: Options
    leader: int
    seed: str
    deals: tuple[DealText, ...]
    actions: tuple[ActionText, ...]
    notes: dict[str, str] = attrs.Factory(dict)


def write_save(state: State, notes: dict[str, str]) -> str:
    """The text of a game, or a `FormatError` if `read_save` would refuse it as too large."""
    save = Save(
        format="xylotar",
        version=VERSION,
        rules=Options.of(state.rules),
        leader=first_leader(table_of(state)),
        seed=state.seed,
        deals=tuple(known_deals(state)),
        actions=state.history,
        notes=notes,
    )
    data = write(save)
    if not notes:
        del data["notes"]
    text = _ONE_LINE.sub(_join_lines, json.dumps(data, indent=2)) + "\n"
    check_size(len(text), MAX_SIZE)
    return text


# `json` gives each card and action a line of its own. These parts read better on one line.
# A line break cannot stand inside a JSON string, so no seed or note can be mistaken for them.
_ONE_LINE = re.compile(
    r"""
      [ ]\{\n .*? \n[ ]{2}\}                        # the rules, or the notes
    | \[\n[ ]{8} [^\]]* \]                          # a row of cards
    | (?<=\n[ ]{4}) "[^"]*" (,\n[ ]{4}"[^"]*"){0,7} # eight actions
    """,
    re.VERBOSE | re.DOTALL,
)


def _join_lines(part: re.Match[str]) -> str:
    first, *rest = part[0].replace(",\n", ", \n").split("\n")
    return first + "".join(map(str.lstrip, rest))


def read_save(text: str | bytes) -> Save:
    """What a save holds, or a `FormatError`. Only `play_save` finds out if the game is lawful."""
    data = parse(text)
    if isinstance(data, dict):  # The version comes first: a newer one may differ in all else.
        header = {key: data[key] for key in attrs.fields_dict(_Header) if key in data}
        _check_version(read(header, _Header, _WHAT).version)
    save: Save = read(data, Save, _WHAT)
    return save


def _check_version(version: int) -> None:
    if version > VERSION:
        message = (
            f"this save has format version {version}, from a newer xylotar; "
            f"this one reads up to version {VERSION}, so upgrade it"
        )
        raise FormatError("newer_version", message, {"place": "version", "version": version})
    if version < 1:
        raise Fault("must be 1 or more", "version").error(_WHAT)


_PLACES = {"bad_leader": "leader", "bad_seed": "seed"}


def play_save(save: Save) -> State:
    """The saved game, played again through the rules, or a `FormatError`."""
    try:
        return _play(save)
    except Fault as fault:
        error = fault.error(_WHAT)
    except SetupError as refusal:
        place = refusal.details.get("place") or _PLACES.get(refusal.code)
        message = f"{_WHAT}: {refusal}" if place else f"{_WHAT}: in rules, {refusal}"
        error = FormatError("bad_value", message, {"place": place or "rules"})
    raise error


def _play(save: Save) -> State:
    state = new_game(save.rules.restore(), seed=save.seed, leader=save.leader, deals=save.deals)
    try:
        for action in save.actions:
            if state.round_number > len(save.deals):
                break
            state = apply(state, action)
    except IllegalActionError as error:
        raise Fault(f"is not legal: {error}", f"actions[{state.ply}]") from None
    if state.round_number > len(save.deals):
        raise Fault(f"lacks the deal of round {state.round_number}", "deals")
    return state
