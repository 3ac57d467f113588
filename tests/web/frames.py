"""The check that a client was told nothing but what its viewer may know."""

import xylotar as xy
from xylotar import wire


def assert_lawful(frames, state, player):
    """Each frame is exactly that viewer's event or view in the game that was stored."""
    states, events = list(xy.replay(state)), xy.events_for(state, player)
    for frame in frames:
        if frame["type"] == "view":
            assert frame == wire.to_json(xy.view_for(states[frame["ply"]], player))
        else:
            assert frame == wire.to_json(events[frame["index"]])
