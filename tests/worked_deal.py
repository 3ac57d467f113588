"""One deal that can be followed by eye."""

import xylotar as xy
from tests.games import rules_for

ROWS = """
red 10, orange 8, red 8, orange 6, red 6, teal 5, red 4, teal 4, blue 4, orange 3, green 1,
blue 1, yellow 1, orange 1, pink 1;
orange 9, red 7, yellow 7, red 5, orange 4, teal 3, pink 3, green 3, yellow 3, red 3, blue 2,
purple 2, green 2, red 1, pink 0;
red 9, yellow 8, green 7, green 6, teal 6, yellow 6, yellow 5, orange 5, green 5, pink 2,
purple 1, blue 0, purple 0, orange 0, yellow 0;
orange 7, blue 5, green 4, yellow 4, purple 4, purple 3, blue 3, teal 2, yellow 2, red 2,
orange 2, teal 1, green 0, teal 0, red 0
"""
DEAL = tuple(tuple(map(xy.Card.parse, row.split(","))) for row in ROWS.split(";"))


def start(players=4, leader=0, **options):
    return xy.new_game(rules_for(players, **options), seed=0, leader=leader, deals=[DEAL])


def lay(state, *cards):
    """The state after these cards are played, with every chance to bid passed."""
    for card in cards:
        state = xy.apply(state, xy.Play(DEAL[state.seat_to_act].index(xy.Card.parse(card))))
        if state.phase is xy.Phase.MAY_BID:
            state = xy.apply(state, xy.Pass())
    return state
