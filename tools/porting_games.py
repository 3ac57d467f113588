"""Write examples/porting/games.json, against which a port of the rules can be checked.

Run `python -m tools.porting_games`. Each game below is a score sheet, and seeded rounds are
tried until one fits each line. A game can end in five ways, so fewer games would not do.
"""

import json
from pathlib import Path
from random import Random
from typing import Any, NamedTuple, TypeVar

import attrs

import xylotar as xy
from xylotar._rulebook.dealing import shuffle_and_deal
from xylotar._rulebook.options import variant_of

PATH = Path(__file__).parent.parent / "examples/porting/games.json"
T = TypeVar("T")


class Round(NamedTuple):
    tricks_won: tuple[int, ...]
    hitters: tuple[int, ...] = ()


class Sheet(NamedTuple):
    name: str
    rules: dict[str, Any]
    leader: int
    rounds: list[Round]


SHEETS = [
    Sheet(
        "outsider-wins-extra-round",
        {"players": 4},
        leader=2,
        rounds=[
            Round((0, 3, 3, 8), hitters=(0,)),  # A bid of 0 hits. The leader ties for the lead.
            Round((2, 6, 4, 2)),  # The lead goes to the left, not to the lower number.
            Round((3, 6, 0, 5), hitters=(2,)),  # With no hit, fewer tricks do not break a tie.
            Round((4, 3, 4, 3), hitters=(2,)),
        ],
    ),
    Sheet(
        "only-hit",
        {"players": 5},
        leader=4,
        rounds=[
            Round((2, 2, 3, 1, 3), hitters=(1,)),
            Round((3, 3, 2, 2, 1), hitters=(0,)),  # A tie is not broken before the last round.
            Round((2, 2, 4, 1, 2), hitters=(0, 1, 4)),  # Hitters with equal tricks stay tied.
            Round((2, 1, 2, 3, 3), hitters=(2, 4)),  # A hit beats fewer tricks.
        ],
    ),
    Sheet(
        "fewest-tricks",
        {"players": 2, "two_player": "house"},
        leader=1,
        rounds=[
            Round((3, 3, 6, 2)),
            Round((2, 5, 3, 4), hitters=(2,)),  # A ghost's hit is worth nothing.
            Round((4, 1, 4, 5), hitters=(0, 1)),
        ],
    ),
    Sheet(
        "shared-with-equal-tricks",
        {"players": 3, "rounds": 2, "max_extra_rounds": 0},
        leader=0,
        rounds=[
            Round((5, 2, 5)),
            Round((3, 6, 3), hitters=(0, 1, 2)),  # All three are tied, but only two share the win.
        ],
    ),
    Sheet(
        "shared-with-no-hit-under-house-rules",
        {"players": 4, "rounds": 1, "max_extra_rounds": 1, "bid_bonus": 0, "lead_ban": False},
        leader=3,
        rounds=[Round((4, 4, 3, 3), hitters=(0, 1)), Round((4, 2, 5, 3), hitters=(3,))],
    ),
]
SHUFFLES = [("7", 1), ("my seed", 2), ("Zoë 🎵", 10)]  # Each is a seed and a round.


def find_round(rules: xy.Rules, leader: int, wanted: Round, rng: Random) -> xy.State:
    """A finished game of one round, with these tricks and hits."""
    one_round = attrs.evolve(rules, rounds=1, max_extra_rounds=0)
    while True:
        start = xy.new_game(one_round, seed=str(rng.random()), leader=leader)
        if end := try_round(start, wanted, rng):
            return end


def try_round(state: xy.State, wanted: Round, rng: Random) -> xy.State | None:
    """Play at random, with each seat keeping one card to bid, while the round can still fit."""
    kept = []
    for number, row in enumerate(state.deal):
        tricks, must_hit = wanted.tricks_won[number], number in wanted.hitters
        slots = [slot for slot, card in enumerate(row) if (card.value == tricks) == must_hit]
        if not slots:
            return None
        kept.append(pick(slots, rng))
    while (seat := state.seat_to_act) is not None:
        actions = [action for action in xy.legal_actions(state) if keeps(action, kept[seat])]
        if not actions:
            return None
        waits = xy.Pass() in actions and rng.random() < 0.9  # So that some bids are forced.
        state = xy.apply(state, xy.Pass() if waits else pick(actions, rng))
        if any(won > most for won, most in zip(state.tricks_won, wanted.tricks_won, strict=True)):
            return None
    return state


def keeps(action: xy.Action, slot: int) -> bool:
    """Whether the card in this slot can still be the bid after this action."""
    match action:
        case xy.Play():
            return action.slot != slot
        case xy.Peek():
            return slot in (action.left, action.right)
        case xy.Bid():
            return action.slot == slot
    return True


def pick(options: list[T], rng: Random) -> T:
    return options[int(rng.random() * len(options))]  # Only `random` is alike in every Python.


def game_for(sheet: Sheet) -> dict[str, object]:
    rules, rng = xy.Rules(**sheet.rules), Random(sheet.name)
    pad, rounds = xy.ScorePad(rules, leader=sheet.leader), []
    for wanted in sheet.rounds:
        assert pad.next_leader is not None, f"{sheet.name} ends before its last round"
        rounds.append(end := find_round(rules, pad.next_leader, wanted, rng))
        pad = pad.add(end.tricks_won[: rules.players], end.results[0].bids[: rules.players])

    deals = [round_.deal for round_ in rounds]
    state, legal = xy.new_game(rules, leader=sheet.leader, deals=deals), []
    for round_ in rounds:
        for action in round_.history:
            legal.append(xy.legal_actions(state))
            state = xy.apply(state, action)
    fields = ["leader", "tricks_won", "bids", "hit", "points", "totals", "verdict", "contenders"]
    return {
        "name": sheet.name,
        "rules": sheet.rules,
        "leader": sheet.leader,
        "deals": deals,
        "actions": state.history,
        "legal": legal,
        "results": [{name: getattr(result, name) for name in fields} for result in state.results],
        "winners": state.winners,
    }


def shuffles_for(players: int) -> list[dict[str, object]]:
    variant = variant_of(xy.Rules(players, two_player="house" if players == 2 else None))
    return [
        {"players": players, "seed": seed, "round": n, "deal": shuffle_and_deal(variant, seed, n)}
        for seed, n in SHUFFLES
    ]


def laid_out(value: object, indent: str = "") -> str:
    """JSON in which a list of plain values takes one line. Cards and actions become their text."""
    inner = indent + " "
    if isinstance(value, dict):
        lines = [f'{inner}"{key}": {laid_out(item, inner)}' for key, item in value.items()]
        return "{\n" + ",\n".join(lines) + f"\n{indent}}}"
    if isinstance(value, list | tuple) and value and isinstance(value[0], list | tuple | dict):
        return (
            "[\n" + ",\n".join([inner + laid_out(item, inner) for item in value]) + f"\n{indent}]"
        )
    return json.dumps(value, default=str)


def generated() -> str:
    shuffles = [shuffle for players in (2, 3, 4, 5) for shuffle in shuffles_for(players)]
    return laid_out({"games": [game_for(sheet) for sheet in SHEETS], "shuffles": shuffles}) + "\n"


if __name__ == "__main__":
    PATH.write_text(generated(), "ascii")
