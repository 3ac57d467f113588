"""The check that a client was told nothing but what its viewer may know."""

import xylotar as xy
from xylotar import render, wire

PRESENCE = {"type", "present", "stand_ins", "spectators", "rematch"}


def assert_lawful(frames, state, player, names):
    """Each event, prompt or view is exactly that viewer's, in the game that was stored."""
    states, events = list(xy.replay(state)), xy.events_for(state, player)
    for number, frame in enumerate(frames):
        if frame["type"] == "view":
            view = xy.view_for(states[frame["ply"]], player)
            assert frame == wire.to_json(view)
            if number:
                assert frames[number - 1] == wire.to_json(render.prompt(view, names))
        elif frame["type"] == "prompt":  # It is checked with its view.
            assert [after["type"] for after in frames[number + 1 : number + 2]] in ([], ["view"])
        elif "index" in frame:
            event = events[frame["index"]]
            words = {"text": render.describe(event, state.rules, names, viewer=player)}
            if isinstance(event, xy.RoundScored):
                words["verdict_text"] = render.explain_verdict(
                    event.result, state.rules, names, viewer=player
                )
            assert frame == wire.to_json(event) | words
        else:
            assert frame == {"type": "ping"} or frame.keys() - {"seat_returned"} == PRESENCE
