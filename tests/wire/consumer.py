"""A user's server. Strict checkers must accept it, but for each line marked as wrong."""

from typing import Annotated, Any, assert_type

from fastapi import Body, FastAPI
from pydantic import BaseModel

import xylotar as xy
from xylotar import wire
from xylotar.wire.pydantic import Action, Event, Request, Rules, View

app = FastAPI()


class Move(BaseModel):
    action: Action
    rules: Rules


class Update(BaseModel):
    view: View
    events: list[Event]


@app.post("/")
def act(move: Move, request: Annotated[Request, Body()]) -> Update:
    assert_type(move.action, xy.Action)
    assert_type(request, wire.Request)
    assert_type(wire.rules_from_json(wire.to_json(move.rules)), xy.Rules)
    assert_type(wire.schema(), dict[str, Any])
    state = xy.apply(xy.new_game(move.rules), request.action)
    Update(view=state, events=[])  # wrong
    print(move.action.slot)  # wrong
    return Update(view=xy.view_for(state, 0), events=list(xy.events_for(state, 0)))
