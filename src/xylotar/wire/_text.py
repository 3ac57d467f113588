"""JSON text from outside, read strictly and within limits."""

import json
from collections import Counter
from itertools import accumulate

from .. import FormatError
from .._core.internal import wrong_type
from ._faults import shown_key

MAX_SIZE = 32_000_000
MAX_DEPTH = 32

_NOT_BRACKETS = bytes(set(range(256)) - set(b"[]{}"))
_STEPS = dict(zip(b"[]{}", (1, -1, 1, -1), strict=True))


def parse(text: str | bytes, *, max_size: int = MAX_SIZE) -> object:
    """Like `json.loads`, but whatever is wrong with the text is a `FormatError`.

    It takes UTF-8, -16 or -32, with or without a byte-order mark. It refuses a repeated key, more
    than `max_size` bytes or characters, and nesting deeper than `MAX_DEPTH`.
    """
    if not isinstance(text, str | bytes | bytearray):
        raise wrong_type("text", "a str or bytes", text)
    check_size(len(text), max_size)
    repeated: list[tuple[object, str]] = []

    def to_object(pairs: list[tuple[str, object]]) -> dict[str, object]:
        if len(data := dict(pairs)) < len(pairs):
            repeated.append((data, Counter(key for key, _ in pairs).most_common(1)[0][0]))
        return data

    # No error is chained: those of `json` hold the whole text, secrets and all.
    try:
        if not isinstance(text, str):
            text = text.decode(json.detect_encoding(text))
        if _too_deep(text):
            raise FormatError("too_deep", f"the JSON is nested more than {MAX_DEPTH} deep")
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
            holder, key = repeated[-1]
            place = f"{_place_of(holder, data)}.{shown_key(key)}".removeprefix(".")
            raise FormatError("repeated_key", f"{place} is given twice", {"place": place})
        return data
    raise FormatError("bad_json", f"{fault} at {place}", {"place": place})


def check_size(size: int, most: int) -> None:
    """Refuse a text of this length if it is past the limit."""
    if size > most:
        raise FormatError("too_large", f"the JSON is longer than the limit of {most:,}")


def _too_deep(text: str) -> bool:
    if text.count("[") + text.count("{") <= MAX_DEPTH:
        return False
    unescaped = text.replace("\\\\", "").replace('\\"', "")
    outside_strings = "".join(unescaped.split('"')[::2])
    brackets = outside_strings.encode(errors="ignore").translate(None, _NOT_BRACKETS)
    return MAX_DEPTH + 1 in accumulate(map(_STEPS.__getitem__, brackets))


def _place_of(wanted: object, data: object) -> str | None:
    if data is wanted:
        return ""
    items = (
        data.items() if isinstance(data, dict) else enumerate(data) if type(data) is list else ()
    )
    for key, item in items:
        if (rest := _place_of(wanted, item)) is not None:
            return (f"[{key}]" if isinstance(key, int) else f".{shown_key(key)}") + rest
    return None
