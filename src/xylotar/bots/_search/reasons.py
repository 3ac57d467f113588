"""What an action does to the trick and to the bid. Only the rules make a sentence sound certain."""

from collections.abc import Iterator, Mapping

from ... import Action, Bid, Card, Pass, Peek, Play, View
from ..._engine.position import table_of
from ..._rulebook.tricks import beats
from ...deduction import deduce
from ...render._language import Language
from .estimates import Estimate

LIKELY = 0.7  # The least chance that is called "probably".


def reasons(
    view: View, player: int, action: Action, estimate: Estimate, words: Language
) -> Iterator[str]:
    """The sentences of a hint that are about its action."""
    match action:
        case Play(slot):
            yield from _trick(view, player, slot, estimate, words)
        case Peek(left, right):
            beliefs = deduce(view)
            yield from [_value(slot, beliefs.odds(player, slot), words) for slot in (left, right)]
        case Pass() if view.tricks_left > 2:
            yield words.say("You can bid later, when you have seen more cards.")
        case Pass():
            yield words.say("The card that you keep in the last trick will be your bid.")
    card = view.rows[player][action.slot] if isinstance(action, Bid) else view.bids[player]
    if card and card.value is not None:
        yield from _bid(view, player, card.value, estimate, words)
    elif view.tricks_left == 1 and view.seat_to_act == player:
        yield words.say("Your other card becomes your bid.")
        yield from _hit(view, estimate, words)


def _trick(
    view: View, player: int, slot: int, estimate: Estimate, words: Language
) -> Iterator[str]:
    table = table_of(view)
    color, trump = view.rows[table.seat][slot].color, table.round.variant.trump
    if ahead := table.ahead:
        values = deduce(view).odds(table.seat, slot)
        wins = [beats(Card(color, value), ahead.card, trump) for value in values]
        is_settled = not table.waiting and all(wins) == any(wins)
        if all(wins) and is_settled:
            yield words.say("This card takes the trick.")
        elif all(wins) and color is not ahead.card.color:
            yield words.say("This card is a trump, and beats every card so far.")
        elif all(wins):
            yield words.say("This card beats every card so far.")
        elif not any(wins) and ahead.seat == player:  # The player is choosing for their ghost.
            yield words.say("This card leaves your own card ahead.")
        elif not any(wins):
            yield words.say("This card cannot take the trick.")
            return
        if is_settled or _is_beaten(view, player) or (all(wins) and ahead.seat == player):
            return
    if estimate.standard_error is None:
        return
    if table.seat != player:  # A plain "you" could be read as the ghost.
        if estimate.trick_chance >= LIKELY:
            yield words.say("Your own row will probably take this trick.")
        elif estimate.trick_chance <= 1 - LIKELY:
            yield words.say("Your own row will probably not take this trick.")
    elif estimate.trick_chance >= LIKELY:
        yield words.say("You will probably take this trick.")
    elif estimate.trick_chance <= 1 - LIKELY:
        yield words.say("You will probably not take this trick.")
    else:
        yield words.say("You may or may not take this trick.")


def _value(slot: int, odds: Mapping[int, float], words: Language) -> str:
    """The fewest values among which one of the player's cards is likely to be."""
    values: list[int] = []
    while sum([odds[value] for value in values]) < LIKELY:
        values.append(max(odds.keys() - values, key=odds.__getitem__))
    either = words.either(sorted(values))
    if len(values) == len(odds):
        return words.say("The card in slot {slot} must be {value}.", slot=slot, value=either)
    return words.say("The card in slot {slot} is probably {value}.", slot=slot, value=either)


def _bid(view: View, player: int, bid: int, estimate: Estimate, words: Language) -> Iterator[str]:
    won, left = view.tricks_won[player], view.tricks_left - _is_beaten(view, player)
    # A full trick is not collected until its last player has bid or passed.
    if view.trick and view.trick.winner == player and len(view.trick.plays) == len(view.rows):
        won, left = won + 1, left - 1
        yield words.say("This trick is yours, which brings your tricks to {count}.", count=won)
    if bid < won:
        yield words.say("Your bid of {bid} is out of reach: you have too many tricks.", bid=bid)
    elif bid > won + left:
        yield words.say("Your bid of {bid} is out of reach: too few tricks are left.", bid=bid)
    elif bid == won:
        yield words.say("Your bid of {bid} needs you to take no more tricks.", bid=bid)
    else:
        yield words.say_counted(
            "Your bid of {bid} needs {count} more trick than you have now.",
            "Your bid of {bid} needs {count} more tricks than you have now.",
            bid - won,
            bid=bid,
            count=bid - won,
        )
    if won <= bid <= won + left:
        yield from _hit(view, estimate, words)


def _hit(view: View, estimate: Estimate, words: Language) -> Iterator[str]:
    if estimate.hit_chance == 0:
        yield words.say("The search found no way to hit it after this move.")
    elif estimate.standard_error is None:
        pass  # One simulation shows no chance.
    elif estimate.hit_chance >= LIKELY:
        yield words.say("You will probably hit it.")
    elif estimate.hit_chance <= 1 - LIKELY:
        yield words.say("You will probably miss it.")
    else:
        yield words.say("You may or may not hit it.")
    if not view.rules.bid_bonus:
        yield words.say("A hit brings no bonus in this game.")


def _is_beaten(view: View, player: int) -> bool:
    """Whether the player's own card lies in the trick in play, under a better one."""
    if view.trick is None or view.trick.winner == player:
        return False
    return player in [play.seat for play in view.trick.plays]
