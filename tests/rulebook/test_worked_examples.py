"""Each rule of a round, on one deal that can be followed by eye."""

import pytest

import xylotar as xy
from tests.games import act, steady
from tests.worked_deal import DEAL, lay, start


def slots(state):
    return [action.slot for action in xy.legal_actions(state)]


def down(state, seat):
    return [
        n for n, slot in enumerate(xy.view_for(state, None).rows[seat]) if slot.status == "down"
    ]


def test_the_host_names_the_first_leader_and_play_goes_left():
    state = lay(start(leader=2), "green 7", "green 4", "green 1", "green 3")
    assert [play.seat for play in state.last_trick.plays] == [2, 3, 0, 1]


def test_any_card_but_the_highest_may_be_led():
    assert slots(start()) == list(range(1, 15))


def test_the_ban_moves_to_the_leftmost_card_left_and_spares_its_equal():
    state = lay(start(leader=3), "red 2", "red 10", "red 1", "red 9")
    assert DEAL[0][1].value == DEAL[0][2].value
    assert (state.to_act, slots(state)) == (0, list(range(2, 15)))


def test_without_the_lead_ban_the_highest_card_may_lead_any_trick():
    state = start(lead_ban=False)
    assert slots(state) == list(range(15))
    assert slots(lay(state, "red 8", "red 1", "red 9", "red 0")) == list(range(1, 15))


def test_color_must_be_followed_even_with_the_highest_and_only_card():
    assert slots(lay(start(), "red 4")) == [1, 3, 9, 13]
    assert slots(lay(start(), "red 4", "red 1")) == [0]


def test_a_row_without_the_color_may_play_anything():
    assert slots(lay(start(), "pink 1", "pink 3", "pink 2")) == list(range(15))


@pytest.mark.parametrize(
    ("leader", "cards", "winner"),
    [
        pytest.param(0, "teal 5, teal 3, teal 6, teal 0", 2, id="highest of the led color"),
        pytest.param(0, "pink 1, pink 3, pink 2, orange 7", 1, id="a discard never wins"),
        pytest.param(0, "pink 1, pink 3, pink 2, red 0", 3, id="the lowest trump wins"),
        pytest.param(3, "purple 3, red 4, purple 2, purple 1", 0, id="trump is not overtaken"),
        pytest.param(0, "red 8, red 7, red 9, red 2", 2, id="highest trump"),
    ],
)
def test_who_wins_a_trick_and_leads_the_next(leader, cards, winner):
    state = lay(start(leader=leader), *cards.split(","))
    assert (state.last_trick.winner, state.to_act, state.trick) == (winner, winner, None)
    index = xy.winning_index(state.rules, [play.card for play in state.last_trick.plays])
    assert (leader + index) % 4 == winner
    assert state.tricks_won == tuple(int(seat == winner) for seat in range(4))


def test_a_trick_in_play_shows_who_is_winning():
    trick = lay(start(), "teal 4", "teal 3", "teal 6").trick
    assert (trick.led_color, trick.winner) == (xy.Color.TEAL, 2)
    assert lay(start(leader=3), "purple 3", "red 4").trick.led_color is xy.Color.PURPLE
    assert trick.plays[0] == xy.PlayedCard(0, 7, xy.Card(xy.Color.TEAL, 4))


def test_the_chance_to_bid_follows_the_play_and_neighbors_ignore_gaps():
    state = act(start(), "play 2")
    assert (state.to_act, state.phase) == (0, xy.Phase.MAY_BID)
    assert xy.legal_actions(state)[:4] == (xy.Pass(), xy.Peek(0, 1), xy.Peek(1, 3), xy.Peek(3, 4))


def test_one_peeked_card_must_be_bid_and_the_other_goes_back():
    state = act(start(), "play 2", "peek 1 3")
    assert xy.legal_actions(state) == (xy.Bid(1), xy.Bid(3))
    state = act(state, "bid 3")
    assert (state.to_act, state.bids[0], state.peeks[0]) == (1, xy.Card.parse("orange 6"), (1, 3))
    assert xy.view_for(state, 0).rows[0][1:4] == (
        xy.Slot(xy.Color.ORANGE, xy.SlotStatus.DOWN, 8),
        xy.Slot(xy.Color.RED, xy.SlotStatus.PLAYED, 8),
        xy.Slot(xy.Color.ORANGE, xy.SlotStatus.BID, 6),
    )
    assert [slot.value for slot in xy.view_for(state, 1).rows[0][1:4]] == [None, 8, 6]


def test_a_bid_card_is_never_played_and_nobody_bids_twice():
    state = lay(act(start(), "play 2", "peek 13 14", "bid 14"), "red 1", "red 9", "red 0", "pink 2")
    state = lay(state, "green 0")
    assert slots(state) == down(state, 0) == [0, 1, *range(3, 14)]
    assert act(state, "play 13").phase is xy.Phase.PLAY


def test_the_last_player_bids_before_the_trick_is_collected():
    state = act(lay(start(), "teal 5", "teal 3", "teal 6"), "play 13", "peek 0 1")
    assert (len(state.trick.plays), state.tricks_won) == (4, (0, 0, 0, 0))
    assert act(state, "bid 0").tricks_won == (0, 0, 1, 0)


def test_the_last_two_cards_may_still_be_peeked_at():
    state = steady(start(), lambda s: len(down(s, s.seat_to_act)) == 2)
    assert xy.legal_actions(state) == (xy.Pass(), xy.Peek(*down(state, state.seat_to_act)))


@pytest.mark.parametrize("choice", [0, 1])
def test_a_leader_with_two_cards_plays_either_and_the_other_is_the_bid(choice):
    state = steady(start(), lambda s: len(s.tricks) == 13)
    seat, left = state.seat_to_act, down(state, state.seat_to_act)
    after = xy.apply(state, xy.Play(left[choice]))
    assert (after.bids[seat], after.peeks[seat]) == (DEAL[seat][left[1 - choice]], None)
    assert (after.phase, after.to_act) == (xy.Phase.PLAY, (seat + 1) % 4)


def test_two_players_sit_opposite_and_each_plays_the_ghost_on_their_left():
    state, turns = start(2), []
    for card in ("teal 5", "teal 6", "teal 3", "teal 0"):
        asked = xy.apply(state, xy.legal_actions(state)[0]).phase is xy.Phase.MAY_BID
        turns.append((state.seat_to_act, state.to_act, asked))
        state = lay(state, card)
    assert turns == [(0, 0, True), (2, 0, False), (1, 1, True), (3, 1, False)]
    assert (state.tricks_won, state.seat_to_act, state.to_act) == ((0, 0, 1, 0), 2, 0)


def test_ghosts_turn_up_a_last_card_and_score_for_nobody():
    result = steady(start(2)).results[0]
    assert len(result.bids) == len(result.tricks_won) == 4
    assert sum(result.tricks_won[2:]) > 0
    assert result.points == tuple(result.tricks_won[p] + 5 * result.hit[p] for p in (0, 1))


@pytest.mark.parametrize(
    ("size", "recall", "player", "known"),
    [(4, False, 0, []), (4, True, 0, [1]), (4, True, 3, [0]), (4, True, None, []),
     (2, True, 0, [1, 2]), (2, True, 1, [0, 3])],
)  # fmt: skip
def test_only_a_sorter_with_recall_knows_a_row(size, recall, player, known):
    rows = xy.view_for(start(size, sorter_recall=recall), player).rows
    for seat, row in enumerate(rows):
        assert [slot.color for slot in row] == [card.color for card in DEAL[seat]]
        assert [slot.value for slot in row] == [
            card.value if seat in known else None for card in DEAL[seat]
        ]
