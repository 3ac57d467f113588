"""The order of a turn: how one action changes the table.

`step` trusts that the action is legal. It reads a value from the deal only to turn that card up.
"""

from typing import assert_never

from .._rulebook.actions import Action, Bid, Pass, Peek, Play
from .._rulebook.bidding import bids_of, forced_bid, is_asked, pass_or_peeks
from .._rulebook.cards import COLOR_INDEX, Deal
from .._rulebook.scoring import RoundResult, score
from .._rulebook.tricks import (
    PlayedCard,
    Trick,
    count_tricks,
    may_follow,
    may_lead,
    plays_of,
    turn_up,
    winning_play,
)
from .._support.slot_sets import set_of, without
from .._support.values import replaced
from .table import CHOOSE_BID, MAY_BID, OVER, PLAY, Round, Table


def step(table: Table, action: Action, deal: Deal) -> Table:
    """The table after a legal action."""
    round_, seat, down = table.round, table.seat, [*table.down]
    trick, tricks = table.trick, table.tricks
    bids, peeks = table.bids, table.peeks
    variant, row = round_.variant, down[seat]
    phase, result = PLAY, None

    # 1. The seat plays a card. If it has no bid yet, it then passes, or it peeks and bids.
    if isinstance(action, Play):  # A `match` here would slow every move.
        trick += (turn_up(deal, seat, action.slot),)
        row = without(row, action.slot)
        if bids[seat] is None:
            if (last := forced_bid(row)) is not None:
                bids = replaced(bids, seat, turn_up(deal, seat, last))
                row = without(row, last)
            elif is_asked(variant, seat):
                phase, choices, legal = MAY_BID, row, pass_or_peeks(row)
    elif isinstance(action, Pass):
        pass
    elif isinstance(action, Peek):
        pair = action.left, action.right
        peeks = replaced(peeks, seat, pair)
        phase, choices = CHOOSE_BID, set_of(pair)
        legal = bids_of(choices)
    elif isinstance(action, Bid):
        bids = replaced(bids, seat, turn_up(deal, seat, action.slot))
        row = without(row, action.slot)
    else:
        assert_never(action)
    down[seat] = row

    if phase is PLAY:
        # 2. The seat on the left follows, until every seat has played.
        if len(trick) < variant.seats:
            seat = variant.left_of[seat]
            led = COLOR_INDEX[trick[0].card.color]
            choices = may_follow(down[seat], round_.suits[seat][led])
        # 3. Then the winner collects the trick, and leads the next.
        else:
            seat = winning_play(trick, variant.trump).seat
            trick, tricks = (), (*tricks, Trick(trick, seat))
            tricks_left = variant.tricks_per_round - len(tricks)
            choices = may_lead(round_.rules, down[seat], tricks_left)
            # 4. After the last trick, the round is scored.
            if tricks_left == 0:
                phase, result = OVER, _result(round_, deal, tricks, bids)
        legal = plays_of(choices)

    return Table(
        round_,
        table,
        action,
        table.ply + 1,
        phase,
        seat,
        choices,
        legal,
        tuple(down),
        trick,
        tricks,
        bids,
        peeks,
        result,
    )


def _result(
    round_: Round, deal: Deal, tricks: tuple[Trick, ...], bids: tuple[PlayedCard | None, ...]
) -> RoundResult:
    won = count_tricks(tricks, round_.variant.seats)
    cards = tuple([bid.card for bid in bids if bid])
    scored = score(round_.rules, round_.number, round_.scores, won, [card.value for card in cards])
    return RoundResult(
        round_number=round_.number,
        leader=round_.leader,
        deal=deal,  # Every card is face up by now.
        tricks_won=won,
        bids=cards,
        **scored._asdict(),
    )
