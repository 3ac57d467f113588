"""The text of a save. `xylotar.saves` and the host both read and write it through this module."""

import json
import re
from typing import Literal

import attrs

from .. import FormatError, IllegalActionError, SetupError, State, apply
from .._engine.game import first_state, known_deals, unsorted_of
from .._engine.position import table_of
from .._rulebook.dealing import Unsorted, all_unsorted, check_deals, check_seed
from .._rulebook.options import OPTIONS, to_leader, variant_of
from .._rulebook.variant import Variant
from ._faults import Fault
from ._limits import MAX_SIZE, MAX_VALUES, check_shape, check_size
from ._messages import ActionText, DealText
from ._options import Options, options_of, setup_fault
from ._readers import read
from ._text import parse_within
from ._writers import write

VERSION = 3
_LATER_OPTIONS = {"bid_bonus": 2, "lead_ban": 2}  # by the version that first had each
_MOST_COSTLY = 500_000  # A save is nearly all strings. Millions of objects would not fit in memory.
_WHAT = "the save"


@attrs.frozen
class _Header:
    format: Literal["xylotar"]
    version: int


@attrs.frozen
class Sorting:
    """The first round whose rows are not all arranged, and the seats whose rows still wait."""

    round_number: int
    seats: tuple[int, ...]


@attrs.frozen(kw_only=True)
class Save(_Header):
    """A whole game, for the host alone. `leader` led the first round.

    `deals[round][seat][slot]` has every deal begun or supplied, and `seed` deals the rest. It has
    `sorting` only if the players sort their rows, and `notes` only if the host gave some.
    """

    rules: Options
    leader: int
    seed: str
    revision: int = 0
    sorting: Sorting | None = None
    deals: tuple[DealText, ...]
    actions: tuple[ActionText, ...]
    notes: dict[str, str] = attrs.Factory(dict)


def write_save(state: State, notes: dict[str, str]) -> str:
    """The text of a game, or a `FormatError` if `read_save` would refuse it as too large."""
    for free_text in (state.seed, notes):  # Escapes can make these too large to lay out.
        check_size(len(json.dumps(free_text)))
    unsorted = unsorted_of(state)
    save = Save(
        format="xylotar",
        version=VERSION,
        rules=Options(**options_of(state.rules)),
        leader=table_of(state).first_leader(),
        seed=state.seed,
        revision=state.revision,
        sorting=Sorting(*unsorted) if unsorted else None,
        deals=tuple(known_deals(state)),
        actions=state.history,
        notes=notes,
    )
    data = write(save)
    if not notes:
        del data["notes"]
    text = _ONE_LINE.sub(_join_lines, json.dumps(data, indent=2)) + "\n"
    check_size(len(text))
    check_shape(text, MAX_VALUES, _MOST_COSTLY)
    return text


# `json` gives each card and action a line of its own. These parts read better on one line.
# A line break cannot stand inside a JSON string, so no seed or note can be mistaken for them.
_ONE_LINE = re.compile(
    r"""
      [ ]\{\n .*? \n[ ]{2}\}                        # the rules, the sorting or the notes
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
    data = parse_within(text, MAX_SIZE, MAX_VALUES, _MOST_COSTLY)
    if isinstance(data, dict):  # The version comes first: a newer one may differ in all else.
        header = {key: data[key] for key in attrs.fields_dict(_Header) if key in data}
        version = read(header, _Header, _WHAT).version
        _check_version(version)
        if isinstance(data.get("rules"), dict):
            lacked = [name for name, first in _LATER_OPTIONS.items() if version < first]
            data["rules"] = {name: OPTIONS[name].default for name in lacked} | data["rules"]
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


def play_save(save: Save) -> State:
    """The saved game, played again through the rules, or a `FormatError`."""
    try:
        return _play(save)
    except Fault as fault:
        words, place = fault.words, fault.place
    raise Fault(words, place).error(_WHAT)  # Unchained, as in `read`.


def _start(save: Save) -> State:
    try:
        rules = save.rules.restore()
    except SetupError as error:
        raise setup_fault(error).inside("rules") from None
    try:
        leader, seed = to_leader(rules, save.leader), check_seed(save.seed)
        deals = check_deals(variant_of(rules), save.deals)
    except SetupError as error:
        place = str(error.details.get("place") or error.code.removeprefix("bad_"))
        words = str(error).partition(f"{place} ")[2]  # The message begins by naming the place.
        raise Fault(words, place) from None
    if save.revision < 0:
        raise Fault("must be 0 or more", "revision")
    unsorted = _unsorted(save.sorting, variant_of(rules), len(deals)) if save.sorting else None
    return first_state(rules, seed, leader, deals, save.revision, unsorted)


def _unsorted(sorting: Sorting, variant: Variant, dealt: int) -> Unsorted:
    unsorted = Unsorted(sorting.round_number, tuple(sorted(set(sorting.seats))))
    untouched = all_unsorted(variant, dealt + 1)  # An arranged row would have its deal stored.
    if not 1 <= unsorted.round_number <= dealt and unsorted != untouched:
        raise Fault("must be a round that has its deal", "sorting.round_number")
    if not unsorted.seats or not set(unsorted.seats) <= set(untouched.seats):
        raise Fault("must be one or more of the seats", "sorting.seats")
    return unsorted


def _play(save: Save) -> State:
    state = _start(save)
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
