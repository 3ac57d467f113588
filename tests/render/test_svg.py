import re
from xml.etree import ElementTree

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

import xylotar as xy
from tests.games import ROOT, act, any_states, game, steady
from xylotar import render


def texts(picture):
    return [node.text for node in ElementTree.fromstring(picture).findall(".//{*}text")]


def readme_picture():
    """To draw it again: python -m tests.render.test_svg"""
    state = steady(xy.new_game(4, seed=6), lambda state: state.round_number == 2)
    actions = (
        "play 4, peek 9 10, bid 10, play 9, pass, play 2, peek 9 10, bid 9, play 12, pass, "
        "play 14, play 4, peek 7 8, bid 8, play 0, play 1, peek 7 8, bid 8, play 3, play 0, "
        "play 5, play 9, play 4, play 8, play 2, play 8, play 3, play 11, play 10"
    )
    state = act(state, *actions.split(", "))
    return render.svg(xy.view_for(state, 0), ["You", "West", "North", "East"])


def test_the_readme_shows_todays_drawing():
    assert (ROOT / "docs" / "table.svg").read_text("utf-8") == readme_picture()


@given(st.data())
def test_each_key_tells_exactly_what_the_view_does(players, data):
    view = xy.view_for(data.draw(any_states(players)), 0)
    picture = render.svg(view)
    keys = ElementTree.fromstring(picture).findall("*[@data-slot]")
    places = [(seat, n) for seat in view.rules.seating for n in range(view.rules.row_length)]
    assert [(int(key.get("data-seat")), int(key.get("data-slot"))) for key in keys] == places
    for key, (seat, number) in zip(keys, places, strict=True):
        slot = view.rows[seat][number]
        peeked = slot.status == "down" and number in (view.peeks[seat] or ())
        assert key.get("class").split() == ["key", slot.color, slot.status, *["peeked"] * peeked]
        known = slot.value is not None
        assert key.get("data-value") == (str(slot.value) if known else None)
        assert (key.find("*[@class='value']") is not None) == known
        assert len(key.find("*[@class='number']")) == len(str(number))
    assert ("house rule" in picture) == (players == 2)


def test_a_slots_number_is_drawn_with_the_digits_of_that_value():
    picture = ElementTree.fromstring(render.svg(xy.view_for(game(4, rounds=1), None)))
    numbers, values = {}, {}
    for key in picture.findall("*[@data-slot]"):
        for drawn, name, kind in (
            (numbers, "data-slot", "number"),
            (values, "data-value", "value"),
        ):
            drawn[key.get(name)] = [path.get("d") for path in key.find(f"*[@class='{kind}']")]
    assert len(values) == 11
    assert values.items() < numbers.items()


def test_names_stay_text():
    names = ["</text><script>", "\x00&amp;\ud800\uffff", '"]]>']
    shown = texts(render.svg(xy.view_for(xy.new_game(3), None), names))
    assert {"</text><script>", " &amp;  ", '"]]>'} <= set(shown)


@given(st.text(st.characters(exclude_categories=()), max_size=9))
@example("\U0001f468\u200d\U0001f469\u200c\U0001fae9\xe9")
@example("\x0b\ufffe\udfff\u202e")
@example("")
def test_the_picture_is_well_formed_ascii_for_any_name(name):
    view = xy.view_for(act(xy.new_game(3, seed=1), "play 2"), 0)
    picture = render.svg(view, [name] * 3)
    assert picture.isascii()
    shown = [(words or "").strip("\u2068\u2069") for words in texts(picture)]
    assert shown.count(render.seat_names(view.rules, [name] * 3)[0]) >= 3


def desc(picture):
    return ElementTree.fromstring(picture).find("{*}desc").text.splitlines()


def test_the_desc_tells_the_table():
    state = act(xy.new_game(xy.Rules(4, lead_ban=False), seed=1), "play 2", "peek 1 3", "bid 3")
    lines = desc(render.svg(xy.view_for(state, 0), ["<Ann>", "Bo", "Cy", "Di"]))
    assert lines[:2] == [
        "Round 1 of 3, trick 1 of 14. Trump is red.",
        "House rule: the highest card may lead any trick.",
    ]
    assert lines[2].startswith("Deck: red 0-10, orange 0-9, ")
    assert lines[3] == "<Ann>: 0 pt, won 0, bid 6."
    assert lines[4].startswith("Face down: red (slot 0), orange 8 (slot 1), red (slot 4), ")
    assert lines[5:8] == [
        "Peeked at: orange 8 (slot 1).",
        "Played: red 8 (slot 2).",
        "Bid: orange 6 (slot 3).",
    ]
    assert lines[-2:] == ["This trick: <Ann> red 8 (winning).", "Waiting for Bo to follow red."]


CLASS_OF = {"Face down": "down", "Peeked at": "peeked", "Picked": "marked", "Played": "played"}
CLASS_OF |= {"Cannot be picked": "blocked", "Bid": "bid", "Left over": "bid"}


@given(any_states())
def test_the_desc_tells_all_that_each_key_shows(state):
    picture = render.svg(xy.view_for(state, state.to_act), marked=[3])
    seat_of = {name: seat for seat, name in enumerate(render.seat_names(state.rules))}
    told, shown = set(), set()
    for head, _, cards in [line.partition(": ") for line in desc(picture)]:
        if head in seat_of:
            seat = str(seat_of[head])
        for card in re.findall(r"(\w+) ?(\d*) \(slot (\d+)\)", cards):
            told.add((seat, CLASS_OF[head], *card))
    for key in ElementTree.fromstring(picture).findall("*[@data-slot]"):
        _, color, *kinds = key.get("class").split()
        card = color, key.get("data-value", ""), key.get("data-slot")
        shown |= {(key.get("data-seat"), kind, *card) for kind in kinds}
    assert told == shown


def test_a_ghosts_last_card_is_not_called_a_bid():
    picture = render.svg(xy.view_for(game(2, rounds=1), None))
    told = {
        key.get("data-seat"): (key.find("{*}text").text, key.find("{*}title").text.split(", ")[1])
        for key in ElementTree.fromstring(picture).findall("*[@data-slot]")
        if "bid" in key.get("class").split()
    }
    assert told["0"] == told["1"] == ("bid", "the bid")
    assert told["2"] == told["3"] == ("last", "left over")


def test_the_palette_is_the_pictures_and_cannot_be_changed():
    picture = ElementTree.fromstring(render.svg(xy.view_for(xy.new_game(4), 0)))
    keys = picture.findall("*[@data-slot]")
    assert {key.get("class").split()[1]: key.get("fill") for key in keys} == render.PALETTE
    with pytest.raises(TypeError):
        render.PALETTE[xy.Color.RED] = "#000000"


def test_a_notebook_shows_a_view_as_the_picture_and_a_state_never():
    state = xy.new_game(4)
    assert xy.view_for(state, 0)._repr_svg_() == render.svg(xy.view_for(state, 0))
    assert not hasattr(state, "_repr_svg_")
    with pytest.raises(TypeError, match="view_for"):
        render.svg(state)


if __name__ == "__main__":
    (ROOT / "docs" / "table.svg").write_text(readme_picture(), "utf-8")
