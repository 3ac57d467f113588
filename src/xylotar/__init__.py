"""An unofficial rules library for Xylotar, the trick-taking game of unseen cards.

    xylotar             the rules: states, actions, views, events, errors and a score pad
    xylotar.deduction   exact odds for every hidden card
    xylotar.puzzles     a position made to order, and the exact value of an ending
    xylotar.render      sentences, text, pictures and frames
    xylotar.tracking    a game that the library did not deal, followed from one seat
    xylotar.wire        JSON that is safe to send to a player
    xylotar.saves       a whole game as JSON, which no player may see
    xylotar.bots        computer players, hints, reviews, chances of winning and tournaments
    xylotar.host        all of the above over JSON Lines, for other languages
    xylotar.adapters    NumPy batches, Gymnasium, PettingZoo and OpenSpiel
    xylotar.testing     Hypothesis strategies for your own tests

`import xylotar` loads the rules alone. Import the others by name: `from xylotar import bots`.

A game is an immutable `State`. `apply` gives the next one, `legal_actions` lists what it accepts,
and `view_for` and `events_for` give what one player may know.

>>> import xylotar as xy
>>> state = xy.new_game(4)
>>> while actions := xy.legal_actions(state):
...     state = xy.apply(state, actions[0])
>>> state.is_over
True
"""

import typing as _typing

from ._engine.events import (
    BidMade,
    Dealt,
    Event,
    GameEnded,
    Passed,
    Peeked,
    Played,
    RoundScored,
    TrickWon,
    events_for,
)
from ._engine.game import State, apply, apply_as, new_game, replay, rewind
from ._engine.rows import Rows, Slot, SlotStatus
from ._engine.sorting import arrange, hands_to_sort
from ._engine.table import Phase
from ._engine.views import View, action_for, legal_actions, view_for, why_illegal
from ._rulebook.actions import Action, Bid, Pass, Peek, Play, parse_action
from ._rulebook.cards import Card, Color, Deal
from ._rulebook.options import Rules
from ._rulebook.score_pad import ScorePad
from ._rulebook.scoring import RoundResult, Verdict
from ._rulebook.tricks import PlayedCard, Trick, winning_index
from ._support.errors import (
    FormatError,
    IllegalActionCode,
    IllegalActionError,
    SetupError,
    XylotarError,
)

__version__ = "0.5.0"

__all__ = [
    "Action",
    "Bid",
    "BidMade",
    "Card",
    "Color",
    "Deal",
    "Dealt",
    "Event",
    "FormatError",
    "GameEnded",
    "IllegalActionCode",
    "IllegalActionError",
    "Pass",
    "Passed",
    "Peek",
    "Peeked",
    "Phase",
    "Play",
    "Played",
    "PlayedCard",
    "RoundResult",
    "RoundScored",
    "Rows",
    "Rules",
    "ScorePad",
    "SetupError",
    "Slot",
    "SlotStatus",
    "State",
    "Trick",
    "TrickWon",
    "Verdict",
    "View",
    "XylotarError",
    "action_for",
    "apply",
    "apply_as",
    "arrange",
    "events_for",
    "hands_to_sort",
    "legal_actions",
    "new_game",
    "parse_action",
    "replay",
    "rewind",
    "view_for",
    "why_illegal",
    "winning_index",
]

_MODULES = "adapters bots deduction host puzzles render saves testing tracking wire"

if not _typing.TYPE_CHECKING:  # A type checker that saw this would accept any attribute.

    def __getattr__(name: str) -> object:
        advice = f"; first write `from xylotar import {name}`" if name in _MODULES.split() else ""
        raise AttributeError(f"module 'xylotar' has no attribute {name!r}{advice}")
