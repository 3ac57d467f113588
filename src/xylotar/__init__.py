"""An unofficial rules library for Xylotar, the trick-taking game of unseen cards.

A game is an immutable `State`. `apply` gives the next one, `legal_actions` lists what it accepts,
and `view_for` and `events_for` give what one player may know.
"""

from ._core.actions import Action, Bid, Pass, Peek, Play, parse_action
from ._core.cards import Card, Color, Deal
from ._core.errors import (
    FormatError,
    IllegalActionCode,
    IllegalActionError,
    SetupError,
    XylotarError,
)
from ._core.events import (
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
from ._core.game import State, apply, apply_as, new_game, replay, rewind
from ._core.rows import Rows, Slot, SlotStatus
from ._core.rules import Rules
from ._core.score_pad import ScorePad
from ._core.scoring import RoundResult, Verdict
from ._core.sorting import arrange, hands_to_sort
from ._core.table import Phase
from ._core.tricks import PlayedCard, Trick, winning_index
from ._core.views import View, legal_actions, view_for, why_illegal

__version__ = "0.1.0"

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
