import copy
import pickle
import random
import re
from functools import cache

import attrs
import pytest

import xylotar as xy
from tests.games import act, game, rules_for, steady, twin, viewers
from xylotar import render
from xylotar.tracking import Tracker

TABLE = ("round_number", "rows", "trick", "tricks_won", "bids", "peeks", "scores")


def table(frame_or_view):
    return {field: getattr(frame_or_view, field) for field in TABLE}


@cache
def states(players, recall):
    return list(xy.replay(game(players, rounds=2, sorter_recall=recall)))


def told(known, event):
    """The table after an event, by the plain bookkeeping that a frontend would do for itself."""

    def at(items, index, item):
        return (*items[:index], item, *items[index + 1 :])

    def turned(rows, slot, status, value):
        row = rows[event.seat]
        return at(rows, event.seat, at(row, slot, xy.Slot(row[slot].color, status, value)))

    match event:
        case xy.Dealt(rules, number, _, rows):
            nothing, scores = (None,) * len(rows), known.get("scores", (0,) * rules.players)
            fresh = (number, rows, None, (0,) * len(rows), nothing, nothing, scores)
            return dict(zip(TABLE, fresh, strict=True), rules=rules)
        case xy.Played(seat, slot, card):
            earlier = known["trick"].plays if known["trick"] else ()
            plays = (*earlier, xy.PlayedCard(seat, slot, card))
            winner = plays[xy.winning_index(known["rules"], [play.card for play in plays])].seat
            rows = turned(known["rows"], slot, xy.SlotStatus.PLAYED, card.value)
            return known | {"rows": rows, "trick": xy.Trick(plays, winner)}
        case xy.Peeked(seat, left, right, values):
            rows = known["rows"]
            for slot, value in zip((left, right), values or (), strict=False):
                rows = turned(rows, slot, xy.SlotStatus.DOWN, value)
            return known | {"rows": rows, "peeks": at(known["peeks"], seat, (left, right))}
        case xy.BidMade(seat, slot, card):
            rows = turned(known["rows"], slot, xy.SlotStatus.BID, card.value)
            return known | {"rows": rows, "bids": at(known["bids"], seat, card)}
        case xy.TrickWon(trick):
            won = at(known["tricks_won"], trick.winner, known["tricks_won"][trick.winner] + 1)
            return known | {"trick": None, "tricks_won": won}
        case xy.RoundScored(result):
            return known | {"scores": result.totals}
    return known


@pytest.mark.parametrize("recall", [False, True])
def test_a_frame_shows_what_the_events_have_told_so_far_and_no_more(players, recall):
    forced_bids = steady(xy.new_game(rules_for(players, rounds=1, sorter_recall=recall), seed=1))
    for end in (states(players, recall)[-1], forced_bids):
        for viewer in viewers(end):
            frames, known = render.frames(xy.view_for(end, viewer)), {}
            for frame, event in zip(frames, xy.events_for(end, viewer), strict=True):
                known = told(known, event)
                assert (frame.event, table(frame)) == (event, {key: known[key] for key in TABLE})


@pytest.mark.parametrize("recall", [False, True])
def test_at_every_ply_the_new_frames_end_with_the_view_and_never_change_later(players, recall):
    history = states(players, recall)
    for viewer in viewers(history[0]):
        shown = []
        for state in history:
            view = xy.view_for(state, viewer)
            shown += render.frames(view, since=len(shown))
            assert (len(shown), table(shown[-1])) == (view.event_count, table(view))
        assert tuple(shown) == render.frames(view)


def test_frames_may_begin_at_any_event():
    view = xy.view_for(game(5, rounds=3, until=lambda state: state.round_number == 3), 1)
    frames = render.frames(view)
    deals = [frame.event.index for frame in frames if isinstance(frame.event, xy.Dealt)]
    for since in {max(0, deal + step) for deal in deals for step in range(-6, 2)}:
        assert render.frames(view, since=since) == frames[since:]
    assert render.frames(view, since=view.event_count) == ()


def test_the_action_that_ends_a_round_shows_the_full_trick_then_the_totals_then_the_deal():
    state = steady(xy.new_game(3, seed=1), lambda state: state.round_number == 2)
    before = xy.rewind(state, state.ply - 1)
    played, bid, won, scored, dealt = render.frames(xy.view_for(state, 0), since=before.event_count)
    result = state.results[0]
    assert (len(played.trick.plays), sum(played.tricks_won), played.bids.count(None)) == (3, 11, 1)
    assert (bid.trick, bid.bids) == (played.trick, result.bids)
    assert (won.trick, won.tricks_won, won.scores) == (None, result.tricks_won, (0, 0, 0))
    assert (scored.round_number, scored.rows, scored.scores) == (1, won.rows, result.totals)
    assert (dealt.round_number, dealt.tricks_won, dealt.scores) == (2, (0, 0, 0), result.totals)


@pytest.mark.slow
@pytest.mark.parametrize("recall", [False, True])
def test_a_trackers_view_has_the_same_frames(players, recall):
    end = states(players, recall)[-1]
    for viewer in (None, 1):
        tracker, shown = Tracker(end.rules, player=viewer), []
        for event in xy.events_for(end, viewer):
            tracker = tracker.feed(event)
            if tracker.view is not None:
                shown += render.frames(tracker.view, since=len(shown))
        assert (
            tuple(shown) == render.frames(tracker.view) == render.frames(xy.view_for(end, viewer))
        )


@pytest.mark.parametrize("recall", [False, True])
def test_twins_have_the_same_frames(players, recall):
    rng, differed = random.Random(0), 0
    history = states(players, recall)
    second_round = next(state.ply for state in history if state.round_number == 2)
    for viewer in viewers(history[0]):
        state = history[rng.choice([0, second_round]) + rng.randrange(30)]
        other = twin(state, viewer, rng)
        differed += other.deal != state.deal
        ours, theirs = [render.frames(xy.view_for(each, viewer)) for each in (state, other)]
        assert ours == theirs
        assert pickle.dumps(ours) == pickle.dumps(theirs)
        assert render.svg(ours[-1]) == render.svg(theirs[-1])
    assert differed


def test_a_frame_is_a_value_that_prints_short():
    frames = render.frames(xy.view_for(game(5, rounds=1), 0))
    assert pickle.loads(pickle.dumps(frames)) == copy.deepcopy(frames) == frames
    assert len({*frames, *pickle.loads(pickle.dumps(frames))}) == len(frames)
    assert max(len(repr(frame)) for frame in frames) < 100
    with pytest.raises(attrs.exceptions.FrozenInstanceError):
        frames[0].trick = None


def test_a_state_or_a_wrong_count_of_events_is_refused():
    state = act(xy.new_game(3), "play 2")
    with pytest.raises(TypeError, match="view_for"):
        render.frames(state)
    with pytest.raises(TypeError, match="a tracker has none"):
        render.frames(Tracker(3, player=0).view)
    for since, error in ((3, ValueError), (-1, ValueError), (True, TypeError), (1.0, TypeError)):
        with pytest.raises(error, match="since must be"):
            render.frames(xy.view_for(state, 0), since=since)


def test_face_up_shows_every_value_of_the_finished_rounds_and_no_more(players):
    history = states(players, False)
    midway = next(state for state in history if state.round_number == 2 and state.tricks)
    for state in (midway, history[-1]):
        view = xy.view_for(state, None)
        opened = render.frames(view, face_up=True)
        for frame, plain in zip(opened, render.frames(view), strict=True):
            if frame.round_number > len(state.results):
                assert frame == plain
                continue
            assert attrs.evolve(frame, rows=plain.rows) == plain
            deal = state.results[frame.round_number - 1].deal
            assert [*map(list, frame.rows)] == [
                [xy.Slot(c.color, slot.status, c.value) for slot, c in zip(*both, strict=True)]
                for both in zip(plain.rows, deal, strict=True)
            ]
        assert render.frames(view, since=20, face_up=True) == opened[20:]


def test_a_frame_is_drawn_as_its_view_is_with_its_events_sentence_as_the_status():
    state, names = act(xy.new_game(4, seed=1), "play 2", "peek 1 3"), ["You", "Bo", "Cy", "Di"]
    view = xy.view_for(state, 0)
    frame = render.frames(view)[-1]
    assert (frame.rules, frame.player) == (view.rules, 0)
    told = "You peek at slots 1 and 3 and see 8 and 6."
    of_view = render.text(view, names).replace(">You", " You")
    assert render.text(frame, names) == of_view.replace(
        "Choose one of the two cards as your bid.", told
    )
    of_view = re.sub('<path class="turn".*\n', "", render.svg(view, names))
    of_view = of_view.replace("Choose one of the two cards as your bid.", told).replace(
        '#ffd98a" stroke="none">You<', '#f6efe0" stroke="none">You<'
    )
    assert render.svg(frame, names) == of_view


def test_a_collected_trick_is_drawn_as_the_last_one():
    view = xy.view_for(game(3, until=lambda state: state.tricks), 0)
    *_, full, won = render.frames(view)
    assert "This trick" in render.text(full)
    assert render.text(won).splitlines()[-2] == render.text(view).splitlines()[-2]


def test_a_frame_has_its_views_revision_which_is_no_part_of_its_value():
    state = act(xy.new_game(4, seed=1), "play 2")
    undone = xy.rewind(act(state, "pass"), state.ply)
    before, after = [render.frames(xy.view_for(each, 0)) for each in (state, undone)]
    assert before == after
    after = pickle.loads(pickle.dumps(after))
    assert [frame.revision for frame in (*before, *after)] == [0, 0, 1, 1]
