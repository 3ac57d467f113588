"""People mistype, sorters misplace cards, and events go astray."""

import pickle
import random

import attrs
import pytest

import xylotar as xy
from tests.games import game, steady
from tests.tracking.following import backs, first, forces_a_bid, told
from xylotar.deduction import deduce
from xylotar.deduction._lattice import lattice
from xylotar.tracking import Tracker, TrackingError

START = xy.new_game(4, seed=1)
LAID_OUT = Tracker(4, 0).lay_out(backs(START, 0))
END = game(4, rounds=2)
EVENTS = xy.events_for(END, 0)


def refusal(call, *arguments):
    with pytest.raises(TrackingError) as refused:
        call(*arguments)
    assert isinstance(refused.value, ValueError)
    assert pickle.loads(pickle.dumps(refused.value)).details == refused.value.details
    return refused.value


def with_back(seat, slot, back, state=START):
    rows = [list(row) for row in backs(state, 0)]
    rows[seat][slot] = back
    return rows


def test_a_wrong_count_names_both_colors():
    error = refusal(Tracker(4, 0).lay_out, with_back(0, 0, xy.Color.PINK))
    assert error.code == "impossible_backs"
    assert error.details == {"color": "red", "expected": 11, "given": 10}
    assert "5 pink where the deck has 4" in str(error)


def test_a_color_that_is_not_in_play_is_named():
    rows = with_back(0, 0, xy.Color.RED, xy.new_game(3, seed=1))
    assert refusal(Tracker(3, 0).lay_out, rows).details == {
        "color": "red",
        "expected": 0,
        "given": 1,
    }


def test_a_row_that_cannot_be_sorted_is_named():
    colors = [card.color for card in START.rules.deck]  # The last row ends in four pinks.
    colors[45], colors[59] = colors[59], colors[45]
    rows = [colors[seat:45:3] for seat in range(3)] + [colors[45:]]
    error = refusal(Tracker(4, 0).lay_out, rows)
    assert (error.code, error.details) == ("impossible_backs", {"seat": 3})
    assert "too low for the cards after it" in str(error)


def test_a_row_that_was_typed_backwards_is_named():
    rows = backs(START, 0)
    rows[2].reverse()
    error = refusal(Tracker(4, 0).lay_out, rows)
    assert (error.code, error.details) == ("impossible_backs", {"seat": 2})
    assert "from its high end" in str(error)


def test_backs_are_accepted_exactly_when_odds_can_be_worked_out_for_them():
    rng, outcomes = random.Random(0), set()
    for _ in range(150):
        rows = backs(START, 0)
        (seat, other), slot, far = rng.sample(range(4), 2), rng.randrange(15), rng.randrange(15)
        rows[seat][slot], rows[other][far] = rows[other][far], rows[seat][slot]
        slots = [[xy.Slot(color, xy.SlotStatus.DOWN, None) for color in row] for row in rows]
        if lattice(START.rules, slots)[1]:
            assert Tracker(4, 0).lay_out(rows).view.rows == tuple(map(tuple, slots))
            outcomes.add("accepted")
        else:
            outcomes.add(refusal(Tracker(4, 0).lay_out, rows).code)
    assert outcomes == {"accepted", "impossible_backs"}


@pytest.mark.parametrize(
    ("rows", "details"),
    [
        (backs(START, 0)[:3], {}),
        ([*backs(START, 0)[:3], backs(START, 0)[3][1:]], {"seat": 3}),
        (with_back(1, 4, "black"), {"seat": 1}),
    ],
)
def test_backs_of_the_wrong_shape(rows, details):
    error = refusal(Tracker(4, 0).lay_out, rows)
    assert (error.code, error.details) == ("impossible_backs", details)


def test_cards_are_given_for_the_recalled_rows_and_no_others():
    recalling = Tracker(xy.Rules(4, sorter_recall=True), 0)
    error = refusal(recalling.lay_out, backs(START, 0))
    assert (error.code, error.details) == ("wrong_values", {"expected": 15, "seat": 1})
    error = refusal(Tracker(4, 0).lay_out, START.deal)
    assert (error.code, error.details) == ("wrong_values", {"expected": 0, "seat": 0})


def test_backs_may_be_mended_until_the_first_card():
    other = xy.new_game(4, seed=2)
    assert LAID_OUT.lay_out(backs(other, 0)).view == xy.view_for(other, 0)
    played = LAID_OUT.act(xy.Play(1), START.deal[0][1].value)
    assert refusal(played.lay_out, backs(other, 0)).code == "out_of_order"
    assert played.rewind(0).lay_out(backs(other, 0)).view == xy.view_for(other, 0)
    over = Tracker.from_view(xy.view_for(END, 0))
    assert "over" in str(refusal(over.lay_out, backs(other, 0)))


def test_an_impossible_value_says_which_card_what_was_possible_and_what_to_check():
    error = refusal(LAID_OUT.act, xy.Play(4), 2)
    assert error.details == {"seat": 0, "slot": 4, "allowed": [5, 6]}
    assert all(words in str(error) for words in ("slot 4 of seat 0", "5 or 6", "Check"))
    assert LAID_OUT.view == xy.view_for(START, 0)


@pytest.mark.parametrize("values", [(), (5, 5)])
def test_too_few_values_or_too_many(values):
    error = refusal(LAID_OUT.act, xy.Play(4), *values)
    assert (error.code, error.details) == ("wrong_values", {"expected": 1})


def test_an_illegal_action_is_refused_as_by_apply():
    for ask in (LAID_OUT.reveals, lambda action: LAID_OUT.act(action, 9)):
        with pytest.raises(xy.IllegalActionError) as refused:
            ask(xy.Play(0))
        assert str(refused.value) == str(xy.why_illegal(START, xy.Play(0)))


def test_no_action_comes_before_the_deal_or_amid_a_half_fed_one():
    assert refusal(Tracker(4, 0).act, xy.Play(1), 5).code == "out_of_order"
    state, action = first(steady(START), forces_a_bid)
    played = xy.events_for(xy.apply(state, action), 0, since=state.event_count)[0]
    before = Tracker.from_view(xy.view_for(state, 0))
    half_fed = before.feed(played)
    assert refusal(half_fed.act, action, 0, 0).code == "out_of_order"
    assert half_fed.rewind(state.ply) == before != half_fed


@pytest.mark.parametrize("index", [0, 4, 6, 50])
def test_an_event_that_is_skipped_or_repeated_says_which_is_due(index):
    error = refusal(Tracker(END.rules, 0).feed(*EVENTS[:5]).feed, EVENTS[index])
    assert (error.code, error.details) == ("out_of_order", {"expected": 5})


def test_a_deal_in_mid_round_or_an_action_before_one_is_out_of_order():
    tracker = Tracker(END.rules, 0)
    assert refusal(tracker.feed, attrs.evolve(EVENTS[1], index=0)).code == "out_of_order"
    error = refusal(tracker.feed(*EVENTS[:5]).feed, attrs.evolve(EVENTS[0], index=5))
    assert (error.code, error.details) == ("out_of_order", {"expected": 5})


def changes(event):
    """The event with each of its fields wrong in turn."""
    pink_or_red = lambda card: xy.Card("pink" if card.color != "pink" else "red", 0)  # noqa: E731
    ways = {
        "ply": [lambda ply: ply + 1],
        "seat": [lambda seat: (seat + 1) % 4, lambda _: 99],
        "slot": [lambda _: -1, lambda _: 15],
        "right": [lambda _: 99],
        "card": [pink_or_red],
        "forced": [lambda forced: not forced],
        "values": [lambda values: None if values else (1, 1), lambda _: (11, -1)],
        "trick": [lambda trick: attrs.evolve(trick, winner=(trick.winner + 1) % 4)],
        "result": [lambda result: attrs.evolve(result, totals=(0, 0, 0, 0))],
        "winners": [lambda _: ()],
        "rules": [lambda rules: attrs.evolve(rules, bid_bonus=6)],
        "round_number": [lambda number: number + 1],
        "leader": [lambda _: 4],
    }
    for name in ways.keys() & attrs.fields_dict(type(event)):
        for change in ways[name]:
            yield attrs.evolve(event, **{name: change(getattr(event, name))})


def test_an_event_that_contradicts_the_game_in_any_field_is_refused():
    tracker = Tracker(END.rules, 0)
    for event in EVENTS:
        for wrong in changes(event):
            error = refusal(tracker.feed, wrong)
            assert (error.code, error.details) == ("wrong_event", {"index": event.index})
        tracker = tracker.feed(event)
    after_the_end = xy.Passed(0, index=len(EVENTS), ply=END.ply + 1)
    assert refusal(tracker.feed, after_the_end).code == "wrong_event"


def test_another_players_events_are_refused_before_they_show_a_secret():
    assert refusal(Tracker(END.rules, 1).feed, *EVENTS).code == "wrong_event"
    recalled = xy.new_game(xy.Rules(4, sorter_recall=True))
    assert (
        refusal(Tracker(recalled.rules, 1).feed, *xy.events_for(recalled, 0)).code == "wrong_event"
    )


def test_a_bid_must_have_the_value_that_was_peeked_at():
    bid = next(e for e in EVENTS if isinstance(e, xy.BidMade) and e.seat == 0 and not e.forced)
    wrong = attrs.evolve(bid, card=xy.Card(bid.card.color, 0 if bid.card.value else 1))
    assert refusal(Tracker(END.rules, 0).feed, *EVENTS[: bid.index], wrong).code == "wrong_event"


def test_a_fed_value_that_fits_no_deal_is_refused_at_its_own_event():
    dealt, played = xy.events_for(xy.apply(START, xy.Play(4)), 1)
    wrong = attrs.evolve(played, card=xy.Card(played.card.color, 0))
    error = refusal(Tracker(4, 1).feed, dealt, wrong)
    assert error.code == "impossible_value"
    assert error.details == {"seat": 0, "slot": 4, "allowed": [5, 6]}


def test_feed_takes_just_the_values_that_the_odds_allow():
    """Every bid is forced here, so the last one also ends the round."""
    end = steady(xy.new_game(xy.Rules(3, rounds=1), seed=2))
    tracker, events = Tracker(end.rules, 0), xy.events_for(end, 0)
    for event in events:
        if isinstance(event, xy.Played | xy.BidMade) and (event.index > 60 or event.index < 4):
            possible = deduce(tracker.view).odds(event.seat, event.slot)
            for value in set(range(end.rules.top(event.card.color) + 1)) - set(possible):
                wrong = attrs.evolve(event, card=xy.Card(event.card.color, value))
                assert refusal(tracker.feed, wrong).code == "impossible_value"
        tracker = tracker.feed(event)
    assert tracker.score_pad.totals == end.scores


@pytest.mark.parametrize(
    "call",
    [
        lambda: Tracker("4", 0),
        lambda: Tracker(4, "0"),
        lambda: Tracker.from_view(START),
        lambda: Tracker(4, 0).feed(EVENTS),
        lambda: Tracker(4, 0).lay_out("red red"),
        lambda: Tracker(4, 0).lay_out(with_back(0, 0, 3)),
        lambda: LAID_OUT.act("play 4", 5),
        lambda: LAID_OUT.act(xy.Play(4), "5"),
        lambda: LAID_OUT.rewind(0.0),
    ],
)
def test_a_wrong_type_is_a_type_error(call):
    with pytest.raises(TypeError, match=r"must be .*, not \w+"):
        call()


@pytest.mark.parametrize(
    ("slot", "other", "words"),
    [(3, 1, "twice: in slot 1 of seat 1 and slot 3"), (3, None, "slot 3 has a .*, and slot 4")],
)
def test_a_typo_in_a_recalled_row_is_named(slot, other, words):
    state = xy.new_game(xy.Rules(4, sorter_recall=True), seed=1)
    rows = [list(row) for row in backs(state, 0)]
    if other is None:
        rows[1][slot], rows[1][8] = rows[1][8], rows[1][slot]
    else:
        rows[1][slot] = rows[1][other]
    with pytest.raises(TrackingError, match=words) as refused:
        Tracker(state.rules, 0).lay_out(rows)
    assert (refused.value.code, refused.value.details) == ("impossible_backs", {"seat": 1})


def test_events_that_were_not_fed_are_implied_by_the_next_action_or_deal():
    won = next(event for event in EVENTS if isinstance(event, xy.TrickWon))
    state = xy.rewind(END, won.ply)
    tracker = told(Tracker(END.rules, 0).feed(*EVENTS[: won.index]), state, END.history[won.ply])
    assert tracker.events == EVENTS[: won.index + 2]
    dealt = next(event for event in EVENTS[1:] if isinstance(event, xy.Dealt))
    tracker = Tracker(END.rules, 0).feed(*EVENTS[: dealt.index - 2])
    for _ in range(2):
        tracker = tracker.lay_out(backs(xy.rewind(END, dealt.ply), 0)).rewind(dealt.ply)
        assert tracker.events == EVENTS[: dealt.index + 1]
