import pytest
from hypothesis import given
from hypothesis import strategies as st
from rich.cells import cell_len

import xylotar as xy
from tests.games import act, game
from xylotar import render, testing


def test_the_table_after_a_peek_and_a_bid():
    state = act(xy.new_game(4, seed=1), "play 2", "peek 1 3", "bid 3")
    lines = render.text(xy.view_for(state, 0), ["Ann", "Bo", "Cy", "Di"]).splitlines()
    assert lines[0] == "Round 1 of 3, trick 1 of 14. Trump is red."
    assert lines[4].startswith(" Ann: 0pt            RED ORG red org RED")
    assert lines[5].startswith("   won 0, bid 6       ?  (8)  8   =6  ?")
    assert lines[6].startswith(">Bo")
    assert lines[-2:] == ["This trick: Ann red 8 (winning)", "Waiting for Bo to follow red."]


@given(st.data())
def test_text_fits_80_columns_and_names_stay_on_their_line(players, data):
    view = xy.view_for(data.draw(testing.states(players)), 0)
    shown = render.text(view, [f"\x1b[2J\n{player}" + "n" * 30 for player in range(players)])
    assert all(len(line) <= 80 and line.isprintable() for line in shown.split("\n"))
    assert ("house rule" in shown) == (players == 2)


@pytest.mark.parametrize(
    "letter",
    [
        "\u5c71",
        "q\u0308",
        "\u06cc\u200c",
        "\u2764\ufe0f",
        "\U0001f44d\U0001f3fd",
        "\U0001f468\u200d\U0001f469\u200d\U0001f467",
        "\U0001f1eb\U0001f1f7",
        "\U0001f3f4\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f",
        "\U0001fae9",
    ],
    ids=ascii,
)
def test_any_letters_keep_the_columns_in_line_and_are_never_split(letter):
    view = xy.view_for(act(xy.new_game(4, seed=1), "play 2"), 0)
    shown = render.text(view, [letter * 100, letter, "x" + letter * 20, "Di"])
    lines = shown.splitlines()
    assert [cell_len(line) for line in lines[4:12:2]] == [80] * 4
    assert max(map(cell_len, lines)) == 80
    assert shown.replace(letter, "").replace("\u2068", "").replace("\u2069", "").isascii()


def test_slots_that_another_player_peeked_at_are_marked():
    def values(state, player):
        return render.text(xy.view_for(state, player)).splitlines()[5][20:].split()[:5]

    state = act(xy.new_game(4, seed=1), "play 2", "peek 1 3")
    assert values(state, 1) == values(state, None) == ["?", "[?]", "8", "[?]", "?"]
    assert values(act(state, "bid 3"), 1) == ["?", "[?]", "8", "=6", "?"]
    assert "peeked at" in render.text(xy.view_for(state, 1))
    assert "[" not in render.text(xy.view_for(state, 0))
    recalled = act(xy.new_game(xy.Rules(4, sorter_recall=True), seed=1), "play 2", "peek 1 3")
    assert values(recalled, recalled.rules.sorter(0))[1:4] == ["[8]", "8", "[6]"]


@pytest.mark.parametrize("form", [render.text, render.svg, render.record])
def test_a_house_rule_is_named_only_where_it_is_used(form):
    def shown(**options):
        return form(xy.view_for(xy.new_game(xy.Rules(4, **options)), 0))

    assert "House rule" not in shown()
    assert "the bonus for hitting a bid is 0, not 5." in shown(bid_bonus=0)
    assert "the highest card may lead any trick." in shown(lead_ban=False)
    assert "may lead any trick" not in shown(bid_bonus=0)
    assert "bonus" not in shown(lead_ban=False)


def test_a_state_or_the_wrong_names_are_refused():
    state = xy.new_game(3)
    with pytest.raises(TypeError, match="view_for"):
        render.text(state)
    for call in (
        lambda: render.record(state),
        lambda: render.describe(state, state.rules),
        lambda: render.describe(xy.events_for(state, 0)[0], state),
        lambda: render.explain_verdict(state, state.rules),
        lambda: render.text(xy.view_for(state, 0), {"a", "b", "c"}),
    ):
        with pytest.raises(TypeError, match="must be"):
            call()
    with pytest.raises(ValueError, match="a name for each of the 3 players"):
        render.text(xy.view_for(state, 0), ["Ann"])


def test_the_legend_shows_only_colors_in_play():
    shown = render.text(xy.view_for(act(xy.new_game(3), "play 2", "peek 0 1"), 1))
    assert "YEL ? face down" in shown
    assert "YEL [?] peeked at" in shown
    assert "red" not in shown.lower()


def test_a_spectators_legend_has_no_seen_card_unless_the_table_shows_one():
    view = xy.view_for(game(3, rounds=1), None)
    assert "seen by you" in render.text(xy.view_for(xy.new_game(3), 0))
    assert "seen by you" not in render.text(xy.view_for(xy.new_game(3), None)) + render.text(view)
    assert "seen by you" in render.text(render.frames(view, face_up=True)[0])
