"""Games that the host did not deal."""

import json

import attrs
import pytest

import xylotar as xy
from tests.games import ROOT, game
from xylotar import host, saves, wire
from xylotar.tracking import Tracker

MIDGAME = game(3, until=lambda state: len(state.tricks) >= 9 and state.to_act == 1)
VIEW = wire.to_json(xy.view_for(MIDGAME, 1))
EVENTS = [wire.to_json(event) for event in xy.events_for(MIDGAME, 1)]
TRACK = {"type": "track", "rules": {"players": 3}, "player": 1}
BACKS = [[card.color.value for card in row] for row in MIDGAME.deal]
ROUND = {"tricks_won": [5, 4, 3], "bids": [5, {"color": "teal", "value": 2}, 0]}


def hand(state, seat):
    return {"seat": seat, "cards": [attrs.asdict(card) for card in state.deal[seat]]}


def test_a_score_pad_takes_a_bid_as_a_number_or_a_card(ask):
    rules = {"players": 3, "rounds": 2, "bid_bonus": 10}
    assert ask(type="score", rules=rules, rounds=[ROUND]) == {
        "type": "score_pad",
        "points": [[15, 4, 3]],
        "totals": [15, 4, 3],
        "contenders": [],
        "winners": [],
        "is_over": False,
        "verdict": "more_rounds",
        "next_leader": 2,
    }
    empty, full = [ask(type="score", rules=rules, rounds=[ROUND] * n, leader=1) for n in (0, 2)]
    assert (empty["verdict"], empty["next_leader"]) == (None, 1)
    assert (full["winners"], full["next_leader"]) == ([0], None)


@pytest.mark.parametrize(
    ("rounds", "place"),
    [
        ([ROUND, ROUND | {"tricks_won": [1, 1, 1]}], "rounds[1].tricks_won"),
        ([ROUND | {"bids": [0, 0, 9]}], "rounds[0].bids[2]"),
        ([ROUND] * 4, "rounds[3]"),
    ],
)
def test_a_bad_score_is_placed_in_its_round(ask, rounds, place):
    error = ask(type="score", rules={"players": 3}, rounds=rounds)
    assert (error["code"], error["details"]) == ("bad_score", {"place": place})


@pytest.mark.slow
@pytest.mark.parametrize(("players", "recall"), [(2, True), (5, False)])
def test_a_game_typed_in_from_a_real_table_is_the_librarys_game(ask, players, recall):
    end = game(players, rounds=2, sorter_recall=recall)
    status = ask(type="track", rules=attrs.asdict(end.rules), player=0)
    recalled = [seat for seat in end.rules.seating if recall and end.rules.sorter(seat) == 0]
    for state in list(xy.replay(end))[:-1]:
        assert (status["ply"], status["to_act"]) == (state.ply, state.to_act)
        assert status["needs_deal"] == (not state.tricks and not state.trick)
        if status["needs_deal"]:
            assert ask(type="get_view", game=1, player=0)["code"] == "not_known"
            known = [hand(state, seat) for seat in recalled]
            backs = [[card.color for card in row] for row in state.deal]
            ask(type="track_backs", game=1, backs=backs, known=known)
        action = end.history[state.ply]
        shown = Tracker.from_view(xy.view_for(state, 0)).reveals(action)
        values = [state.deal[seat][slot].value for seat, slot in shown]
        status = ask(type="track_action", game=1, action=wire.to_json(action), values=values)
    assert (status["to_act"], status["event_count"]) == (None, end.event_count)
    assert ask(type="get_view", game=1, player=0) == wire.to_json(xy.view_for(end, 0))


@pytest.mark.parametrize("start", [TRACK | {"events": EVENTS}, {"type": "track", "view": VIEW}])
def test_a_tracked_game_answers_as_the_dealt_one_does(ask, start):
    assert ask(type="load", save=saves.dumps(MIDGAME)) | {"game": 2} == ask(**start)
    budget = {"simulations": 10, "seed": 1}
    for command in [
        {"type": "get_view", "player": 1},
        {"type": "get_events", "player": 1, "since": 50, "names": ["Ann", "Bo", "Cy"]},
        {"type": "render", "player": 1, "form": "record"},
        {"type": "get_odds", "player": 1},
        {"type": "get_hint", "player": 1, **budget},
        {"type": "get_review", "player": 1, "since": MIDGAME.ply - 6, **budget},
        {"type": "ask_bot", "bot": "search", **budget},
        {"type": "rewind", "ply": 5},
        {"type": "get_view", "player": 1},
    ]:
        dealt, tracked = [ask(game=number, **command) | {"game": 0} for number in (1, 2)]
        assert dealt == tracked
        assert dealt["type"] != "error", dealt


def test_after_a_tracked_games_rewind_a_count_of_events_needs_the_revision(ask):
    ask(**TRACK, events=EVENTS)
    assert ask(type="rewind", game=1, ply=5)["revision"] == 1
    ask(**TRACK, events=ask(type="get_events", game=1, player=1)["events"])
    for number in 1, 2:
        news = {"type": "get_events", "game": number, "player": 1, "since": 3}
        assert ask(**news)["details"] == {"ply": 5, "revision": 1}
        assert ask(**news, revision=1)["events"][0] == EVENTS[3] | {"revision": 1}


def test_an_event_that_follows_from_those_given_is_counted_and_told(ask):
    won = next(event for event in EVENTS if event["type"] == "trick_won")
    count = ask(**TRACK, events=EVENTS[: won["index"]])["event_count"]
    assert count == ask(type="get_view", game=1, player=1)["event_count"] == won["index"] + 1
    assert ask(type="get_events", game=1, player=1, since=count - 1)["events"] == [won]
    assert ask(type="get_events", game=1, player=1, since=count)["events"] == []


def test_events_may_come_back_with_nulls_added_or_dropped():
    unset = dict.fromkeys([key for event in EVENTS for key in event])
    added = [unset | event for event in EVENTS]
    dropped = [{key: item for key, item in event.items() if item is not None} for event in EVENTS]
    assert dropped != EVENTS
    for events in added, dropped:
        reply = json.loads(host.Host().reply(json.dumps(TRACK | {"events": events})))
        assert reply["result"]["event_count"] == len(EVENTS)


PLAY = {"type": "play", "slot": 5}
KNOWN = {"type": "track_backs", "backs": BACKS}


@pytest.mark.parametrize(
    ("command", "code"),
    [
        ({"type": "get_view", "player": 0}, "not_known"),
        ({"type": "get_view", "player": 3}, "bad_argument"),
        ({"type": "get_events", "player": None}, "not_known"),
        ({"type": "get_events", "player": 1, "since": 2}, "bad_argument"),
        ({"type": "get_odds", "player": 2}, "not_known"),
        ({"type": "ask_bot", "bot": "random"}, "not_known"),
        ({"type": "get_save"}, "not_known"),
        ({"type": "get_hands", "player": 1}, "not_known"),
        ({"type": "arrange", "player": 1, "seat": 2, "cards": []}, "not_known"),
        ({"type": "act", "player": 0, "ply": 0, "action": PLAY}, "not_known"),
        ({"type": "rewind", "ply": 1}, "bad_argument"),
        ({"type": "track_action", "action": PLAY, "values": []}, "wrong_values"),
        ({"type": "track_action", "action": PLAY, "values": [99]}, "impossible_value"),
        ({"type": "track_backs", "backs": [BACKS[0]] * 3}, "impossible_backs"),
        (KNOWN | {"known": [hand(MIDGAME, 2)]}, "wrong_values"),
        (KNOWN | {"known": [hand(MIDGAME, 2)] * 2}, "bad_argument"),
        (KNOWN | {"known": [hand(MIDGAME, 2) | {"seat": 1}]}, "bad_argument"),
        (KNOWN | {"known": [hand(MIDGAME, 2) | {"seat": -1}]}, "bad_argument"),
        (KNOWN | {"known": [hand(MIDGAME, 2)], "backs": []}, "bad_argument"),
    ],
)
def test_a_refusal_leaves_a_tracked_game_as_it_was(ask, command, code):
    ask(**TRACK, events=EVENTS[:1])
    assert ask(game=1, **command)["code"] == code
    assert ask(type="get_events", game=1, player=1)["events"] == EVENTS[:1]


@pytest.mark.parametrize(
    ("command", "code"),
    [
        ({"type": "track"}, "bad_value"),
        (TRACK | {"view": VIEW}, "bad_argument"),
        (TRACK | {"player": 3}, "bad_argument"),
        (TRACK | {"leader": 3}, "bad_leader"),
        (TRACK | {"events": EVENTS[1:]}, "out_of_order"),
        (TRACK | {"events": EVENTS, "player": 0}, "wrong_event"),
    ],
)
def test_a_track_that_is_refused_opens_no_game(ask, command, code):
    assert ask(**command)["code"] == code
    assert ask(**TRACK)["game"] == 1


def test_the_events_that_a_release_wrote_still_give_their_game_back(ask):
    events = json.loads((ROOT / "tests/frozen/events-0.3.0.json").read_bytes())
    status = ask(type="track", rules={"players": 3, "lead_ban": False}, player=0, events=events)
    assert (status["ply"], status["event_count"]) == (9, len(events))


def test_the_events_of_too_many_rounds_are_refused(ask):
    scored = wire.to_json(xy.events_for(game(3), 1)[-2])
    assert ask(**TRACK, events=[scored] * 200)["code"] == "out_of_order"
    error = ask(**TRACK, events=[scored] * 201)
    assert (error["code"], error["details"]) == ("too_large", {"place": "events"})
