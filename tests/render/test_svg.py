import re
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

import xylotar as xy
from tests.games import ROOT, act, steady
from xylotar import render, testing


def texts(picture):
    return [node.text for node in ElementTree.fromstring(picture).findall("{*}text")]


def readme_picture():
    """To draw it again: python -m tests.render.test_svg"""
    state = steady(xy.new_game(4, seed=1), lambda s: len(s.tricks) == 3 and s.to_act == 0)
    state = act(state, str(xy.legal_actions(state)[0]), "peek 8 9", "bid 8")
    return render.svg(xy.view_for(state, 0), ["You", "West", "North", "East"])


def test_the_readme_shows_todays_drawing():
    assert (ROOT / "docs" / "table.svg").read_text("utf-8") == readme_picture()


@given(st.data())
def test_the_picture_has_exactly_the_values_of_the_view(players, data):
    view = xy.view_for(data.draw(testing.states(players)), 0)
    known = [
        slot for row in view.rules.seating for slot in view.rows[row] if slot.value is not None
    ]
    shown = [words for words in texts(render.svg(view)) if re.fullmatch(r"\(?\d+\)?", words)]
    assert shown == [f"({x.value})" if x.status == "down" else str(x.value) for x in known]
    assert ("house ruling" in render.svg(view)) == (players == 2)


def test_names_stay_text():
    names = ["</text><script>", "\x00&amp;\ud800\uffff", '"]]>']
    shown = texts(render.svg(xy.view_for(xy.new_game(3), None), names))
    assert {"▸ </text><script>", " &amp;  ", '"]]>'} <= set(shown)


def test_a_notebook_shows_a_view_as_the_picture_and_a_state_never():
    state = xy.new_game(4)
    assert xy.view_for(state, 0)._repr_svg_() == render.svg(xy.view_for(state, 0))
    assert not hasattr(state, "_repr_svg_")
    with pytest.raises(TypeError, match="view_for"):
        render.svg(state)


if __name__ == "__main__":
    (ROOT / "docs" / "table.svg").write_text(readme_picture(), "utf-8")
