"""JSON text from outside, read strictly and within limits."""

import json
from collections import Counter

from .. import FormatError
from .._support.arguments import wrong_type
from ._faults import shown_key
from ._limits import MAX_SIZE, MAX_VALUES, check_shape, check_size


def parse(text: str | bytes, *, max_size: int = MAX_SIZE) -> object:
    """Like `json.loads`, but whatever is wrong with the text is a `FormatError`.

    It takes UTF-8, -16 or -32, with or without a byte-order mark. It refuses a repeated key, more
    than `max_size` bytes or characters, nesting deeper than `MAX_DEPTH`, and more keys and values
    than a message of the allowed size could have. A `max_size` above the default lifts that count.

    >>> from xylotar import wire
    >>> wire.parse('{"ply": 1, "ply": 2}')
    Traceback (most recent call last):
    xylotar.FormatError: ply is given twice
    """
    return parse_within(text, max_size, MAX_VALUES if max_size <= MAX_SIZE else max_size)


def parse_within(text: str | bytes, max_size: int, max_values: int, max_costly: int = 0) -> object:
    """`parse`, with a limit of one's own on the keys and values, and perhaps on the costly ones."""
    if not isinstance(text, str | bytes | bytearray):
        raise wrong_type("text", "a str or bytes", text)
    check_size(len(text), max_size)
    repeated: list[tuple[object, list[tuple[str, object]]]] = []

    def to_object(pairs: list[tuple[str, object]]) -> dict[str, object]:
        if len(data := dict(pairs)) < len(pairs):
            repeated[:] = [(data, pairs)]
        return data

    # No error is chained: those of `json` hold the whole text, secrets and all.
    try:
        if not isinstance(text, str):
            text = text.decode(json.detect_encoding(text))
        check_shape(text, max_values, max_costly or max_values)
        data = json.loads(
            text.removeprefix("\ufeff"),
            object_pairs_hook=to_object,
            parse_int=lambda digits: int(digits) if len(digits) < 20 else float(digits),
        )
    except UnicodeDecodeError as error:
        fault, place = "not UTF-8, UTF-16 or UTF-32 text", f"byte {error.start}"
    except json.JSONDecodeError as error:
        ended = error.msg.startswith("Unterminated") or not error.doc[error.pos :].strip()
        cause = "it is empty or cut short" if ended else error.msg.removesuffix(" at")
        fault, place = f"not JSON ({cause})", f"line {error.lineno}, column {error.colno}"
    else:
        if repeated:
            holder, pairs = repeated[0]
            key = Counter(key for key, _ in pairs).most_common(1)[0][0]
            place = f"{_place_of(holder, data)}.{shown_key(key)}".removeprefix(".")
            raise FormatError("repeated_key", f"{place} is given twice", {"place": place})
        return data
    raise FormatError("bad_json", f"{fault} at {place}", {"place": place})


def _place_of(wanted: object, data: object) -> str | None:
    if data is wanted:
        return ""
    items = (
        data.items() if isinstance(data, dict) else enumerate(data) if type(data) is list else ()
    )
    for key, item in items:
        if type(item) is not str and (rest := _place_of(wanted, item)) is not None:
            return (f"[{key}]" if isinstance(key, int) else f".{shown_key(key)}") + rest
    return None
