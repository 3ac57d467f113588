"""The sentences of a hint. Only the rules or a proof make one sound certain."""

from collections.abc import Iterator, Mapping

from ... import Action, Bid, Card, Pass, Peek, Play, View
from ..._engine.position import table_of
from ..._rulebook.scoring import can_share_win
from ..._rulebook.tricks import beats
from ...deduction import deduce
from ...render._language import Language, Message
from ...render._prompts import action_words
from .._search.estimates import Estimate

LIKELY = 0.7  # The least chance of a trick or a value that is called "probably".
MOST_NAMED = 2  # Further close actions are only counted.
MORE_POINTS = 0.5  # A player would wonder why an action that scores this much more is not the hint.

_HIT_OF_THIS_BID = (
    # Translators: "It" is the player's bid.
    Message("You will probably miss it."),
    Message("Your chance of hitting it is about {percent}%."),
    Message("You will probably hit it."),
)
_HIT_OF_A_LATER_BID = (
    # Translators: The player has not bid yet.
    Message("You will probably end up missing your bid."),
    Message("Your chance of hitting a bid is about {percent}%."),
    Message("You will probably end up hitting your bid."),
)


def hint(
    view: View, player: int, estimates: Mapping[Action, Estimate], words: Language
) -> Iterator[str]:
    """The first of the actions, why it is good, and how the others compare."""
    (action, best), *others = estimates.items()
    name = action_words(action, view, words)
    if view.seat_to_act == player:
        # Translators: An {action} is such as "play red (slot 3)".
        yield words.say("Hint: {action}.", action=name)
    else:
        yield words.say("Hint for your ghost: {action}.", action=name)
    if not others:
        yield words.say("It is the only legal move.")
    if best.is_sure_win and can_share_win(view.rules, view.round_number):
        yield words.say("The game is then a sure win, alone or shared, if you make no mistake.")
    elif best.is_sure_win:
        yield words.say("The game is then a sure win, if you make no mistake.")
    yield from _reasons(view, player, action, best, words)
    yield words.say("Expect about {points} points this round.", points=words.tenths(best.points))
    if best.standard_error is None:
        yield words.say("That is a rough guess, from one simulation.")
    yield from _others(view, best, dict(others), words)


def _reasons(
    view: View, player: int, action: Action, estimate: Estimate, words: Language
) -> Iterator[str]:
    """What the action does to the trick and to the bid."""
    ahead = _maybe_ahead(view, action)
    takes = _takes_trick(view, player, ahead)
    match action:
        case Play(slot):
            yield from _card(view, player, slot, ahead, words)
            if takes is None and estimate.standard_error is not None:
                yield from _trick_chance(view, player, estimate.trick_chance, words)
        case Peek(left, right):
            beliefs = deduce(view)
            yield from [_value(slot, beliefs.odds(player, slot), words) for slot in (left, right)]
        case Pass() if view.can_wait:
            yield words.say("You can bid later, when you have seen more cards.")
        case Pass():
            yield words.say("The card that you keep in the last trick will be your bid.")
    card = view.rows[player][action.slot] if isinstance(action, Bid) else view.bids[player]
    if card and card.value is not None:
        won = view.tricks_won[player] + (takes is True)
        most = won + view.tricks_left - (takes is not None)
        if takes:
            yield words.say("This trick brings your count to {count}.", count=won)
        if takes is False and card.value == most + 1:
            yield words.say("Without this trick, your bid of {bid} is out of reach.", bid=most + 1)
        else:
            yield _bid(card.value, won, most, words)
        if won <= card.value <= most and won < most:
            yield from _hit(view, estimate, _HIT_OF_THIS_BID, words)
    elif view.tricks_left == 1 and view.seat_to_act == player:
        yield words.say("Your other card becomes your bid.")
        yield from _hit(view, estimate, _HIT_OF_THIS_BID, words)
    else:
        yield from _hit(view, estimate, _HIT_OF_A_LATER_BID, words)


def _maybe_ahead(view: View, action: Action) -> set[int]:
    """The seat that is winning the trick after the action, or two if the card's value decides."""
    table = table_of(view)
    if table.ahead is None:
        return {table.seat}
    if not isinstance(action, Play):
        return {table.ahead.seat}
    color, best = view.rows[table.seat][action.slot].color, table.ahead
    cards = [Card(color, value) for value in deduce(view).odds(table.seat, action.slot)]
    return {table.seat if beats(card, best.card, view.rules.trump) else best.seat for card in cards}


def _takes_trick(view: View, player: int, ahead: set[int]) -> bool | None:
    """Whether the player's own seat takes the trick after the action; `None` while that is open."""
    table = table_of(view)
    if player not in ahead and player in (table.seat, *[play.seat for play in table.trick]):
        return False
    return True if ahead == {player} and not table.waiting else None


def _card(view: View, player: int, slot: int, ahead: set[int], words: Language) -> Iterator[str]:
    table = table_of(view)
    if table.ahead is None or len(ahead) > 1:
        return
    if table.seat in ahead and not table.waiting:
        yield words.say("This card takes the trick.")
    elif table.seat in ahead and view.rows[table.seat][slot].color is not table.ahead.card.color:
        yield words.say("This card is a trump, and beats every card so far.")
    elif table.seat in ahead:
        yield words.say("This card beats every card so far.")
    elif player in ahead:  # The player is choosing for their ghost.
        yield words.say("This card leaves your own card ahead.")
    else:
        yield words.say("This card cannot take the trick.")


def _trick_chance(view: View, player: int, chance: float, words: Language) -> Iterator[str]:
    if view.seat_to_act != player:  # A plain "you" could be read as the ghost.
        if chance >= LIKELY:
            yield words.say("You yourself will probably take this trick.")
        elif chance <= 1 - LIKELY:
            yield words.say("You yourself will probably not take this trick.")
    elif chance >= LIKELY:
        yield words.say("You will probably take this trick.")
    elif chance <= 1 - LIKELY:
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


def _bid(bid: int, won: int, most: int, words: Language) -> str:
    if bid < won:
        return words.say("Your bid of {bid} is out of reach: you have too many tricks.", bid=bid)
    if bid > most:
        return words.say("Your bid of {bid} is out of reach: too few tricks are left.", bid=bid)
    if bid == won == most:
        return words.say("You are sure to hit your bid of {bid}.", bid=bid)
    if bid == 0:
        return words.say("To hit your bid of 0, you must take no tricks.")
    if bid == won:
        return words.say("To hit your bid of {bid}, you must take no more tricks.", bid=bid)
    return words.say_plural(
        "So far you are {count} trick short of your bid of {bid}.",
        "So far you are {count} tricks short of your bid of {bid}.",
        "count",
        bid=bid,
        count=bid - won,
    )


def _hit(
    view: View, estimate: Estimate, messages: tuple[Message, ...], words: Language
) -> Iterator[str]:
    if estimate.standard_error is not None:  # One simulation shows no chance.
        miss, chance, hit = messages
        percent = 10 * round(10 * estimate.hit_chance)
        yield words.say({0: miss, 100: hit}.get(percent, chance), percent=percent)
    if not view.rules.bid_bonus:
        yield words.say("A hit brings no bonus in this game.")


def _others(
    view: View, best: Estimate, others: Mapping[Action, Estimate], words: Language
) -> Iterator[str]:
    close = [action for action in others if others[action].is_close]
    if named := [action_words(action, view, words) for action in close[:MOST_NAMED]]:
        yield words.say("It may be as good to {actions}.", actions=words.either(named))
    if rest := len(close) - len(named):
        yield words.say_plural(
            "The same goes for one other move.",
            "The same goes for {count} other moves.",
            "count",
            count=rest,
        )
    # An action that the search soon dropped may owe its points to a lucky deal or two.
    worse = [a for a in others if a not in close and others[a].simulations >= best.simulations]
    richest = max(worse, key=lambda action: others[action].points, default=None)
    if richest is None or others[richest].points < best.points + MORE_POINTS:
        return
    name = action_words(richest, view, words)
    if best.is_sure_win and not others[richest].is_sure_win:
        yield words.say("You may score more if you {action}, but you risk the win.", action=name)
    elif round(best.lead - others[richest].lead, 2) > 0:
        yield words.say(
            "You may score more if you {action}, but the opposition gains even more.", action=name
        )
