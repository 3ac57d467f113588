"""What a person at a real table would tell a tracker about a game that the library holds."""

from hypothesis import strategies as st

import xylotar as xy
from tests.games import game, viewers


@st.composite
def finished_games(draw, players):
    """Short games under every option. A bonus of 0 makes ties, and so extra rounds, common."""
    options = {
        "rounds": draw(st.integers(1, 2)),
        "max_extra_rounds": draw(st.integers(0, 1)),
        "sorter_recall": draw(st.booleans()),
        "bid_bonus": draw(st.sampled_from([0, 5, 100])),
        "lead_ban": draw(st.booleans()),
    }
    return game(players, draw(st.integers(0, 10**6)), **options)


def backs(state, player):
    recalls = state.rules.sorter_recall
    return [
        row if recalls and state.rules.sorter(seat) == player else [card.color for card in row]
        for seat, row in enumerate(state.deal)
    ]


def told(tracker, state, action):
    """The tracker after `action`, taken at `state`, with the values that it asks for."""
    values = [state.deal[seat][slot].value for seat, slot in tracker.reveals(action)]
    return tracker.act(action, *values)


def first(end, wanted):
    """The first state of a game at which `wanted(state, next action)` holds, and that action."""
    return next(pair for pair in zip(xy.replay(end), end.history, strict=False) if wanted(*pair))


def forces_a_bid(state, action):
    after = xy.events_for(xy.apply(state, action), None, since=state.event_count)
    return any(isinstance(event, xy.BidMade) and event.forced for event in after)


def any_viewer(state):
    return st.sampled_from(viewers(state))
