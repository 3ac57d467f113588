import random
import re

import xylotar as xy
from tests.games import act, choosing, game, twin, viewers
from xylotar import render
from xylotar.tracking import Tracker


def test_a_record_has_a_line_for_each_trick_and_bid_and_no_passes(players):
    state = game(players)
    lines = render.record(xy.view_for(state, None)).splitlines()
    events = xy.events_for(state, None)
    tricks = [event.trick for event in events if isinstance(event, xy.TrickWon)]
    told = [line for line in lines if re.match(r"[ \d]\d\. ", line)]
    name = render.seat_names(state.rules)
    for number, (line, trick) in enumerate(zip(told, tricks, strict=True)):
        plays = [(name[play.seat], str(play.card), str(play.slot)) for play in trick.plays]
        assert re.findall(r"[.,] ([\w ]+?) ([a-z]+ \d+) \[(\d+)\]", line) == plays
        assert int(line[:2]) == number % state.rules.tricks_per_round + 1
        assert line.endswith(f". {name[trick.winner]} wins.")
    bids = [render.describe(e, state.rules) for e in events if isinstance(e, xy.BidMade)]
    below = [line for line in lines if line.startswith("    ")]
    assert all(line.endswith(bid) for line, bid in zip(below, bids, strict=True))
    totals = ", ".join(f"Player {player} {total}" for player, total in enumerate(state.scores))
    verdict = render.explain_verdict(state.results[-1], state.rules)
    assert lines[-3:] == [f"Totals: {totals}.", "", verdict]
    assert len(lines) < 2 * len(tricks)
    assert not any("pass" in line for line in lines)


def test_a_peeks_values_are_for_its_player_alone():
    state = act(xy.new_game(4, seed=1), "play 2", "peek 1 3")
    own, other = [render.record(xy.view_for(state, player)).splitlines() for player in (0, 1)]
    assert own[-4] == other[-4] == " 1. Player 0 red 8 [2], ..."
    assert own[-3] == "    Player 0 peeks at slots 1 and 3 and sees 8 and 6."
    assert other[-3:] == [
        "    Player 0 peeks at slots 1 and 3.",
        "",
        "Waiting for Player 0 to choose a bid.",
    ]


def test_points_follow_the_bonus():
    state = game(4, rounds=1, bid_bonus=20)
    line = re.search("^Points: .*", render.record(xy.view_for(state, 0)), re.M)[0]
    scored = [map(int, found) for found in re.findall(r"(\d+) \(won (\d+), bid (\d+)\)", line)]
    assert {points - won == 20 * (won == bid) for points, won, bid in scored} == {True}


def test_a_viewer_called_you_is_spoken_to():
    state = game(3)
    names = ["You" if player in state.winners else "Bo" for player in range(3)]
    view = xy.view_for(state, state.winners[0])
    for form in (render.record, render.text, render.svg):
        assert "You win " in form(view, names)
        assert "You wins" not in form(view, names)


def test_twins_and_trackers_look_alike_in_every_form(players):
    state = game(players, until=lambda state: state.round_number == 2 and choosing(state))
    for player in viewers(state):
        other = twin(state, player, random.Random(0))
        assert other.deal != state.deal
        tracker = Tracker(state.rules, player).feed(*xy.events_for(state, player))
        for form in (render.record, render.text, render.svg):
            shown = form(xy.view_for(state, player))
            assert shown == form(xy.view_for(other, player)) == form(tracker.view)
