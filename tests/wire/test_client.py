"""Events alone rebuild the table."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import xylotar as xy
from xylotar import testing, wire


def fold(table, event):
    """All that a frontend must do. It knows no rule."""
    match event["type"]:
        case "dealt":
            seats = len(event["rows"])
            table.setdefault("scores", [0] * event["rules"]["players"])
            table.update(rows=event["rows"], round_number=event["round_number"], tricks=[])
            table.update(bids=[None] * seats, peeks=[None] * seats, tricks_won=[0] * seats)
        case "played":
            table["rows"][event["seat"]][event["slot"]].update(event["card"], status="played")
            table["plays"].append({key: event[key] for key in ("seat", "slot", "card")})
        case "peeked":
            table["peeks"][event["seat"]] = slots = [event["left"], event["right"]]
            for slot, value in zip(slots, event["values"] or (), strict=False):
                table["rows"][event["seat"]][slot]["value"] = value
        case "bid_made":
            table["rows"][event["seat"]][event["slot"]].update(event["card"], status="bid")
            table["bids"][event["seat"]] = event["card"]
        case "trick_won":
            table["tricks"].append(event["trick"])
            table["tricks_won"][event["trick"]["winner"]] += 1
            table.update(plays=[], last_trick=event["trick"])
        case "round_scored":
            table["results"].append(event["result"])
            table["scores"] = event["result"]["totals"]
        case "game_ended":
            table["winners"] = event["winners"]
    table.update(event_count=event["index"] + 1, ply=event["ply"])


@pytest.mark.slow
@settings(max_examples=settings.default.max_examples // 2)
@given(st.data())
def test_a_client_that_folds_events_matches_the_view_at_every_ply(players, data):
    end = data.draw(testing.states(players, phase=xy.Phase.OVER))
    for player in (None, data.draw(st.integers(0, players - 1))):
        table = {"event_count": 0, "plays": [], "results": [], "winners": [], "last_trick": None}
        for state in xy.replay(end):
            for event in xy.events_for(state, player, since=table["event_count"]):
                fold(table, wire.to_json(event))
            view = wire.to_json(xy.view_for(state, player))
            view["plays"] = view["trick"]["plays"] if view["trick"] else []
            assert table == {key: view[key] for key in table}
