"""Names, events and verdicts in English."""

from collections.abc import Iterable, Sequence
from typing import assert_never

from .. import (
    BidMade,
    Dealt,
    Event,
    GameEnded,
    Passed,
    Peeked,
    Phase,
    Played,
    RoundResult,
    RoundScored,
    Rules,
    SlotStatus,
    TrickWon,
    Verdict,
    View,
)
from .._core.internal import check_type, layout_of, wrong_type

HOUSE_RULING = "Two players is a house ruling: each also plays a ghost, which never scores."


def seat_names(rules: Rules, names: Sequence[str] | None = None) -> tuple[str, ...]:
    """A name for each seat, from one for each player. A ghost is named after its player.

    Characters that do not print, such as line breaks and terminal escapes, become spaces.
    """
    check_type("rules", rules, Rules, "the game's Rules")
    if names is None:
        names = [f"Player {player}" for player in range(rules.players)]
    check_type("names", names, Sequence, "a sequence of str")
    if isinstance(names, str):
        raise wrong_type("names", "a sequence of str", names)
    for player, name in enumerate(names):
        check_type(f"names[{player}]", name, str, "a str")
    if len(names) != rules.players:
        raise ValueError(f"give {rules.players} names, one for each player, not {len(names)}")
    plain = ["".join(char if char.isprintable() else " " for char in name) for name in names]
    ghosts = layout_of(rules).ghosts
    return (*plain, *[f"Ghost of {plain[rules.controller(seat)]}" for seat in ghosts])


def describe(event: Event, rules: Rules, names: Sequence[str] | None = None) -> str:
    """One event as a sentence. It shows no more than the event holds."""
    check_type("event", event, Event, "an event from events_for")
    name = seat_names(rules, names)
    match event:
        case Dealt():
            return f"Round {event.round_number} is dealt. {name[event.leader]} leads."
        case Played():
            return f"{name[event.seat]} plays {event.card} from slot {event.slot}."
        case Passed():
            return f"{name[event.seat]} does not bid yet."
        case Peeked():
            seen = f" and sees {_listed(event.values)}" if event.values else ""
            return f"{name[event.seat]} peeks at slots {event.left} and {event.right}{seen}."
        case BidMade(forced=True) if rules.is_ghost(event.seat):
            return f"{name[event.seat]} is left with {event.card}."
        case BidMade(forced=True):
            return f"{name[event.seat]} must bid the last card, {event.card}."
        case BidMade():
            return f"{name[event.seat]} bids {event.card} from slot {event.slot}."
        case TrickWon():
            return f"{name[event.trick.winner]} wins the trick."
        case RoundScored():
            scored = [f"{name[p]} scores {points}" for p, points in enumerate(event.result.points)]
            return f"{_listed(scored)}."
        case GameEnded():
            verb = "wins the game" if len(event.winners) == 1 else "share the win"
            return f"{_listed(name[player] for player in event.winners)} {verb}."
        case _:
            assert_never(event)


def explain_verdict(result: RoundResult, rules: Rules, names: Sequence[str] | None = None) -> str:
    """Why the game ended, or went on, after this round."""
    check_type("result", result, RoundResult, "a RoundResult")
    name = seat_names(rules, names)
    top = max(result.totals)
    winners = _listed(name[player] for player in result.winners)
    tie = f"{_listed(name[player] for player in result.contenders)} tie on {top}"
    anyone_hit = any(result.hit[player] for player in result.contenders)
    stands = "the fewest tricks with a bid hit is shared" if anyone_hit else "none hit their bid"
    match result.verdict:
        case Verdict.MORE_ROUNDS:
            return "There are more rounds to play."
        case Verdict.HIGHEST:
            return f"{winners} wins with the highest total, {top}."
        case Verdict.ONLY_HIT:
            return f"{tie}. {winners} wins as the only one of them to hit the last bid."
        case Verdict.FEWEST_TRICKS:
            return f"{tie}. {winners} wins by hitting the last bid with the fewest tricks."
        case Verdict.TIED:
            return f"{tie}, and {stands}. Everyone plays another round."
        case Verdict.SHARED:
            return f"{tie}, and {stands}. No extra round is left, so {winners} share the win."
        case _:
            assert_never(result.verdict)


def heading(view: View) -> str:
    """The round, the trick and the trump."""
    rules = view.rules
    extra = view.round_number - rules.rounds
    round_ = f"Extra round {extra}" if extra > 0 else f"Round {view.round_number} of {rules.rounds}"
    trick = min(len(view.tricks) + 1, rules.tricks_per_round)
    return f"{round_}, trick {trick} of {rules.tricks_per_round}. Trump is {rules.trump}."


def tally(view: View, seat: int) -> str:
    """A seat's tricks, and its bid unless it is a ghost."""
    won, bid = f"won {view.tricks_won[seat]}", view.bids[seat]
    if view.rules.is_ghost(seat):
        return won
    return f"{won}, bid {bid.value}" if bid else f"{won}, no bid"


def status(view: View, names: Sequence[str] | None = None) -> str:
    """Who is to do what, or why the game is over."""
    if view.seat_to_act is None:
        return explain_verdict(view.results[-1], view.rules, names)
    if view.phase is not Phase.PLAY:
        task = "peek or pass" if view.phase is Phase.MAY_BID else "choose a bid"
    elif view.trick:
        led, row = view.trick.led_color, view.rows[view.seat_to_act]
        has_it = any(slot.color is led and slot.status is SlotStatus.DOWN for slot in row)
        task = f"follow {led}" if has_it else f"play any card, having no {led}"
    else:
        task = "lead"
    return f"{seat_names(view.rules, names)[view.seat_to_act]} to {task}."


def _listed(items: Iterable[object]) -> str:
    *most, last = [str(item) for item in items] or [""]
    return f"{', '.join(most)} and {last}" if most else last
