import html
import re
import sys
import unicodedata

import pytest

import xylotar as xy
from tests.games import game
from tests.render.samples import sentences
from xylotar import render
from xylotar.render import _names

SCOTLAND = "\U0001f3f4\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
KEPT = {
    "family": "\U0001f468\u200d\U0001f469\u200d\U0001f467",
    "persian": "\u0639\u0644\u06cc\u200c\u0631\u0636\u0627",
    "mongolian": "\u182c\u1820\u1837\u180e\u1820",
    "variation": "\u2764\ufe0f \u845b\U000e0100",
    "flag": SCOTLAND,
    "newer": "\U0001fae9",
    "unassigned": "\U00050000",
    "decomposed": "Zoe\u0308",
}


def cleaned(name):
    return render.seat_names(xy.Rules(3), [name, "Bo", "Cy"])[0]


@pytest.mark.parametrize("name", KEPT.values(), ids=KEPT)
def test_a_real_name_comes_back_unchanged(name):
    assert cleaned(name) == name


def test_tags_stay_only_inside_a_flag():
    assert cleaned("A" + SCOTLAND[1:]) == "A" + " " * 6
    assert cleaned(SCOTLAND[:-1]) == SCOTLAND[0] + " " * 5
    assert cleaned(SCOTLAND + "\U000e0067") == SCOTLAND + " "


def test_every_code_point_is_kept_or_becomes_a_space_as_its_kind_demands():
    everything = "".join(map(chr, range(sys.maxunicode + 1)))
    result = cleaned(everything)
    removed = {char for char, shown in zip(everything, result, strict=True) if shown != char}
    kept = result.replace(" ", "")
    assert len(kept) + len(removed) + 1 == len(everything)
    assert not any(map(str.isprintable, removed))
    assert not {*map(unicodedata.category, kept)} & {"Cc", "Cs", "Co", "Zs", "Zl", "Zp"}
    overrides = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}
    assert not {*map(unicodedata.bidirectional, kept)} & overrides
    assert {*"\u200e\u200f\u061c\u200b\ufeff\ufdd0\ufffe\uffff\U0001fffe\U000effff"} <= removed
    assert cleaned(result) == result


def test_a_name_is_searched_once_however_many_events_are_described():
    state = xy.new_game(3)
    _names._plain.cache_clear()
    for event in xy.events_for(state, 0) * 10:
        render.describe(event, state.rules, ["Ann", "Bo", "Cy"], viewer=0)
    assert _names._plain.cache_info().misses == 3


HEBREW = "\u05d3\u05d5\u05d3"


@pytest.mark.parametrize("name", [HEBREW, f"{HEBREW} " * 30, KEPT["persian"] * 30], ids=len)
def test_a_right_to_left_name_is_isolated_on_every_line_even_if_it_is_cut_or_wrapped(name):
    view = xy.view_for(game(2, until=lambda state: state.tricks and state.trick), 0)
    drawn = [form(view, [name, name]) for form in (render.text, render.svg, render.record)]
    said = set(sentences("en", [name] * 5)) if name == HEBREW else ()
    words = html.unescape("\n".join([*drawn, *said]))
    outside = re.sub("\u2068[^\n\u2068\u2069]*\u2069", "", words)
    assert outside != words
    assert outside.replace("…", "").isascii()
    assert render.seat_names(view.rules, [name, "Bo"])[::2] == (name, f"Ghost of {name}")


def test_other_names_are_not_isolated():
    assert "\u2068" not in render.record(xy.view_for(game(3, rounds=1), 0), ["Аня", "山田", "Zoë"])


@pytest.mark.parametrize("form", [render.text, render.svg])
@pytest.mark.parametrize("letters", ["n", "n ", "\u0301\u0323"], ids=ascii)
def test_a_drawing_reads_only_the_start_of_a_huge_name(form, letters):
    view = xy.view_for(game(3, until=lambda state: state.tricks and state.trick), 0)
    assert form(view, [letters * 10_000] * 3) == form(view, [letters * 1000] * 3)
