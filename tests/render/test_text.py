import pytest
from hypothesis import given
from hypothesis import strategies as st
from rich.cells import cell_len

import xylotar as xy
from tests.games import act
from xylotar import render, testing


def test_the_table_after_a_peek_and_a_bid():
    state = act(xy.new_game(4, seed=1), "play 2", "peek 1 3", "bid 3")
    lines = render.text(xy.view_for(state, 0), ["Ann", "Bo", "Cy", "Di"]).splitlines()
    assert lines[0] == "Round 1 of 3, trick 1 of 14. Trump is red."
    assert lines[4].startswith(" Ann: 0pt            RED ORG red org RED")
    assert lines[5].startswith("   won 0, bid 6       ?  (8)  8   =6  ?")
    assert lines[6].startswith(">Bo")
    assert lines[-2:] == ["This trick: Ann red 8 (winning)", "Bo to follow red."]


@given(st.data())
def test_text_fits_80_columns_and_names_stay_on_their_line(players, data):
    view = xy.view_for(data.draw(testing.states(players)), 0)
    shown = render.text(view, [f"\x1b[2J\n{player}" + "n" * 30 for player in range(players)])
    assert all(len(line) <= 80 and line.isprintable() for line in shown.split("\n"))
    assert ("house ruling" in shown) == (players == 2)


def test_wide_letters_keep_the_columns_in_line():
    view = xy.view_for(xy.new_game(4), 0)
    lines = render.text(view, ["山田太郎", "山" * 9, "Cy", "Di"]).splitlines()
    assert cell_len(lines[4]) == cell_len(lines[6]) == cell_len(lines[8]) == 80


def test_a_state_or_the_wrong_names_are_refused():
    state = xy.new_game(3)
    with pytest.raises(TypeError, match="view_for"):
        render.text(state)
    for call in (
        lambda: render.describe(state, state.rules),
        lambda: render.describe(xy.events_for(state, 0)[0], state),
        lambda: render.explain_verdict(state, state.rules),
        lambda: render.text(xy.view_for(state, 0), {"a", "b", "c"}),
    ):
        with pytest.raises(TypeError, match="must be"):
            call()
    with pytest.raises(ValueError, match="give 3 names"):
        render.text(xy.view_for(state, 0), ["Ann"])
