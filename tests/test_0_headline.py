"""Start here: the three properties that say most about whether this library plays Xylotar.

1. Cards are conserved.
2. Color is followed, and the legal actions are exactly those that the rules allow.
3. A round scores a point for each trick, and a bonus for an exact bid. The scores settle who
   leads next, when the game ends, and who wins.

Each is checked all through 200 games at each table size, under the published rules and under house
rules. The file states the rules in its own words and uses public names only, so a fault in the
engine cannot excuse itself.
"""

from itertools import pairwise, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import xylotar as xy
from tests.games import rules_for
from tests.playthroughs import Playthrough, playthroughs
from xylotar import Bid, Pass, Peek, Play

# A multiple of the profile's number, so that the `deep` profile deepens these too.
hundreds_of_games = settings(max_examples=8 * settings().max_examples)

COLORS = ["red", "orange", "yellow", "green", "teal", "blue", "purple", "pink"]
TOPS = dict(zip(COLORS, [10, 9, 8, 7, 6, 5, 4, 3], strict=True))
ALL_CARDS = {(color, value) for color, top in TOPS.items() for value in range(top + 1)}
SHORT_DECK = {(color, value) for color, value in ALL_CARDS if color not in ("red", "orange")}

# By the number of players. Two players have four seats, of which 2 and 3 are ghosts.
DECK = {2: ALL_CARDS, 3: SHORT_DECK, 4: ALL_CARDS, 5: ALL_CARDS}
TRUMP = {2: "red", 3: "yellow", 4: "red", 5: "red"}
TRICKS = {2: 14, 3: 12, 4: 14, 5: 11}
CLOCKWISE = {2: [0, 2, 1, 3], 3: [0, 1, 2], 4: [0, 1, 2, 3], 5: [0, 1, 2, 3, 4]}


def rows_of(deal):
    """The tests' own copy of the rows: by seat, a dictionary from slot to card."""
    return [dict(enumerate(row)) for row in deal]


# 1. Cards are conserved.


def assert_each_card_once(players, cards):
    assert len(cards) == len(DECK[players])
    assert {(card.color, card.value) for card in cards} == DECK[players]


def cards_in_rows(state):
    rows = xy.view_for(state, None).rows
    return [
        card
        for dealt, row in zip(state.deal, rows, strict=True)
        for card, slot in zip(dealt, row, strict=True)
        if slot.status == "down"
    ]


def cards_in_tricks(*tricks):
    return [play.card for trick in tricks if trick for play in trick.plays]


def cards_anywhere(state):
    bids = [bid for bid in state.bids if bid]
    return cards_in_rows(state) + cards_in_tricks(*state.tricks, state.trick) + bids


@hundreds_of_games
@given(data=st.data())
def test_at_every_ply_each_card_is_in_one_row_or_one_trick_or_is_a_bid(players, data):
    for opening, steps, following in data.draw(playthroughs(players)).rounds():
        # Each round deals every card, face down, into sorted rows whose backs show the colors.
        deal = opening.deal
        assert_each_card_once(players, cards_in_rows(opening))
        for dealt, backs in zip(deal, xy.view_for(opening, None).rows, strict=True):
            assert len(dealt) == TRICKS[players] + 1
            assert all(left.value >= right.value for left, right in pairwise(dealt))
            assert [back.color for back in backs] == [card.color for card in dealt]

        for before, _, _ in steps:
            assert before.deal == deal
            assert_each_card_once(players, cards_anywhere(before))

        # At the end each card has been played or bid, and the played ones are those chosen.
        last, _, _ = steps[-1]
        played = cards_in_tricks(*last.tricks, following.last_trick)
        assert_each_card_once(players, [*played, *following.results[-1].bids])
        assert played == [
            deal[before.seat_to_act][action.slot]
            for before, action, _ in steps
            if isinstance(action, Play)
        ]
    assert_each_card_once(players, cards_anywhere(following))


# 2. Color is followed, and the legal actions are exactly those that the rules allow.

PLAYS = [Play(slot) for slot in range(15)]


def playable_slots(state, row):
    if trick := state.trick:
        of_the_led_color = [slot for slot in row if row[slot].color == trick.plays[0].card.color]
        return of_the_led_color or list(row)
    is_last_trick = len(state.tricks) == TRICKS[state.rules.players] - 1
    if state.rules.lead_ban and not is_last_trick:
        return [slot for slot in row if slot != min(row)]
    return list(row)


def allowed_actions(state, row, previous_action):
    if isinstance(previous_action, Peek):
        return [Bid(previous_action.left), Bid(previous_action.right)]
    if state.phase == "may_bid":
        return [Pass(), *(Peek(left, right) for left, right in pairwise(row))]
    return [PLAYS[slot] for slot in playable_slots(state, row)]


@hundreds_of_games
@given(data=st.data())
def test_the_legal_actions_follow_color_and_are_neither_too_many_nor_too_few(players, data):
    game = data.draw(playthroughs(players))
    for opening, steps, _ in game.rounds():
        rows, bidders, previous_action = rows_of(opening.deal), set(), None
        for before, action, after in steps:
            seat = before.seat_to_act
            allowed = allowed_actions(before, rows[seat], previous_action)
            assert list(xy.legal_actions(before)) == allowed

            # What is not listed is refused. One try at each ply makes thousands in all.
            attempt = PLAYS[(game.seed + before.ply) % len(PLAYS)]
            assert (xy.why_illegal(before, attempt) is None) == (attempt in allowed)

            if isinstance(action, Play | Bid):
                del rows[seat][action.slot]
            if isinstance(action, Bid):
                bidders.add(seat)
            previous_action = action

            # A player with no bid is asked for one after each play that leaves two cards or more.
            may_bid = seat < players and seat not in bidders and len(rows[seat]) >= 2
            assert (after.phase == "may_bid") == (isinstance(action, Play) and may_bid)
    assert xy.legal_actions(after) == ()


# 3. A round scores a point for each trick, and a bonus for an exact bid.


def points_for(rules, tricks, bid):
    return tricks + rules.bid_bonus if tricks == bid else tricks


def winner_of(players, trick):
    """The seat of the highest trump, or else of the highest card of the led color."""
    trumps = [seat for seat in trick if trick[seat].color == TRUMP[players]]
    led_color = next(iter(trick.values())).color
    followers = [seat for seat in trick if trick[seat].color == led_color]
    return max(trumps or followers, key=lambda seat: trick[seat].value)


def tricks_and_bids(players, opening, steps):
    """By seat, the tricks taken and the value bid, worked out from the deal and the actions."""
    clockwise, rows = CLOCKWISE[players], rows_of(opening.deal)
    seat, trick, won = opening.round_leader, {}, [0] * len(clockwise)
    for before, action, _ in steps:
        if isinstance(action, Play):
            # Player 0 chooses the cards of ghost 2, and player 1 those of ghost 3.
            assert (before.seat_to_act, before.to_act) == (seat, seat % players)
            trick[seat] = rows[seat].pop(action.slot)
            seat = clockwise[(clockwise.index(seat) + 1) % len(clockwise)]
        if len(trick) == len(clockwise):
            seat, trick = winner_of(players, trick), {}
            won[seat] += 1
    # Chosen or forced, a bid is the one card of its row that was never played.
    return won, [card.value for row in rows for card in row.values()]


def in_the_lead(totals, hit, won):
    """Those with the highest total. A tie goes to who hit, and then to who hit with the fewest."""
    ranks = [(total, hit[p], -won[p] if hit[p] else 0) for p, total in enumerate(totals)]
    return tuple(p for p, rank in enumerate(ranks) if rank == max(ranks))


def check_scores(game):
    """Hold each round of `game` to the rule, and give the counts of tricks that were scored."""
    players = game.rules.players
    totals, counts, leader = (0,) * players, set(), game.leader
    for opening, steps, following in game.rounds():
        assert opening.round_leader == leader
        assert {before.scores for before, _, _ in steps} == {totals}
        won, bids = tricks_and_bids(players, opening, steps)
        # Ghosts take tricks and have bids, but only players score.
        points = tuple(points_for(game.rules, won[p], bids[p]) for p in range(players))
        totals = tuple(total + new for total, new in zip(totals, points, strict=True))
        counts.update(won[:players])

        result = following.results[-1]
        assert (list(result.tricks_won), [bid.value for bid in result.bids]) == (won, bids)
        assert result.hit == tuple(won[p] == bids[p] for p in range(players))
        assert (result.points, result.totals, following.scores) == (points, totals, totals)

        # The lowest total leads next. Of several, it is the first to the left of the last leader.
        leader = min(range(players), key=lambda p: (totals[p], (p - leader - 1) % players))
        best = in_the_lead(totals, result.hit, won)
        extra_rounds = opening.round_number - game.rules.rounds
        ends = extra_rounds >= 0 and (len(best) == 1 or extra_rounds == game.rules.max_extra_rounds)
        assert (following.is_over, following.winners) == (ends, best if ends else ())
    return counts


@hundreds_of_games
@given(data=st.data())
def test_a_game_scores_each_trick_and_the_bonus_for_each_exact_bid(players, data):
    check_scores(data.draw(playthroughs(players)))


def test_even_the_rarest_count_of_tricks_is_scored_in_real_play(players):
    rules = rules_for(players, rounds=1, max_extra_rounds=0)
    unseen = set(range(TRICKS[players] + 1))
    for seed in range(2000):
        unseen -= check_scores(Playthrough(rules, seed, disorder=1 + seed % 40))
        if not unseen:
            break
    assert not unseen


@pytest.mark.parametrize("house_rule", [{}, {"bid_bonus": 0}, {"bid_bonus": 100}], ids=str)
def test_every_count_of_tricks_is_scored_with_every_bid(players, house_rule):
    rules, most = rules_for(players, **house_rule), TRICKS[players]
    assert rules.bid_bonus == house_rule.get("bid_bonus", 5)
    values = {value for _, value in DECK[players]}
    for player, tricks, bid in product(range(players), range(most + 1), values):
        won, bids = [0] * players, [0] * players
        won[player], won[player - 1], bids[player] = tricks, most - tricks, bid
        (points,) = xy.ScorePad(rules).add(won, bids).points
        assert points == tuple(points_for(rules, *pair) for pair in zip(won, bids, strict=True))


def test_a_tie_between_two_hits_which_is_rare_in_play_goes_to_the_fewest_tricks():
    pad = xy.ScorePad(xy.Rules(3, rounds=2)).add([3, 5, 4], [0, 0, 0]).add([6, 4, 2], [6, 4, 0])
    assert (pad.totals, pad.winners) == ((14, 14, 6), (1,))
