"""Strategies for JSON that is wrong."""

import copy

from hypothesis import strategies as st

WORDS = ["type", "play", "peek", "view", "dealt", "slot", "left", "right", "ply", "action", "red"]
WORDS += ["down", "bid", "pass", "play 3", "red 7", "house", "format", "xylotar", "version"]
strings = st.sampled_from(WORDS) | st.text(max_size=5)
anything = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 16) | st.integers() | st.floats() | strings,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(strings, inner, max_size=4),
    max_leaves=8,
)


@st.composite
def damaged(draw, data):
    """A copy of `data` with one part replaced, dropped, doubled or swapped with another."""
    data = holder = copy.deepcopy(data)
    while True:
        keys = list(holder) if isinstance(holder, dict) else range(len(holder))
        key = draw(st.sampled_from(keys))
        if not (holder[key] and isinstance(holder[key], dict | list) and draw(st.integers(0, 4))):
            break
        holder = holder[key]
    match draw(st.sampled_from(["replace", "drop", "add", "swap"])):
        case "replace":
            holder[key] = draw(anything)
        case "drop":
            del holder[key]
        case "add" if isinstance(holder, list):
            holder.insert(key, holder[key])
        case "add":
            holder[draw(strings)] = draw(anything)
        case "swap":
            other = draw(st.sampled_from(keys))
            holder[key], holder[other] = holder[other], holder[key]
    return data


def changed(data, path, value):
    """A copy of `data` with `value` at a path such as "rows.0.3.value". `...` drops the key."""
    data = holder = copy.deepcopy(data)
    *keys, last = [int(key) if key.isdigit() else key for key in path.split(".")]
    for key in keys:
        holder = holder[key]
    if value is ...:
        del holder[last]
    else:
        holder[last] = value
    return data
