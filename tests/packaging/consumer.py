"""A user's program. Strict checkers must accept it, but for each line marked as wrong."""

import random
from typing import assert_never, assert_type

import xylotar as xy
from xylotar import bots, render, saves, wire


def slots(action: xy.Action) -> tuple[int, ...]:
    match action:
        case xy.Play(slot) | xy.Bid(slot):
            return (slot,)
        case xy.Peek(left, right):
            return left, right
        case xy.Pass():
            return ()
        case _:
            assert_never(action)


def mistakes(state: xy.State, view: xy.View) -> None:
    xy.apply(view, xy.Pass())  # wrong
    xy.apply(state, 3)  # wrong
    xy.apply_as(state, xy.Pass(), player=0)  # wrong
    xy.new_game("4")  # wrong
    xy.Rules(2, two_player="official")  # wrong
    xy.Play("3")  # wrong
    render.text(state)  # wrong
    wire.to_json(state)  # wrong
    saves.dumps(view)  # wrong
    print(view.deal)  # wrong
    view.player = 1  # wrong


def advice(error: xy.IllegalActionError, rows: xy.Rows) -> list[xy.Slot]:
    code: xy.IllegalActionCode = error.code
    if error.code == "must_folow":  # wrong
        print(code)
    assert_type(error.slot, int | None)
    return [rows[0][slot] for slot in error.allowed]


start = xy.new_game(xy.Rules(3, rounds=1))
end = bots.play_out(xy.apply(start, xy.Play(1)), [bots.random_bot] * 3, random.Random())
assert_type(xy.view_for(end, 0).rows[0][0].value, int | None)
assert_type(end.history[0], xy.Action)
assert_type(xy.Play(1).slot, int)
assert wire.view_from_json(wire.to_json(xy.view_for(saves.loads(saves.dumps(end)), 0))).is_over
print("winners:", end.winners, slots(end.history[0]))
