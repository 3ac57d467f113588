"""What the core shares with the library's other packages. None of it is public.

Those packages import this module and `xylotar` itself, and nothing else of the core.
"""

from .actions import ACTIONS, BIDS, PASS, PEEKS, PLAYS, to_action
from .arguments import check_rng, check_type, count_up_to, integer, wrong_type
from .bidding import neighbors
from .cards import CARDS, COLOR_INDEX, TOP
from .dealing import Secret, check_deals, into_rows, shuffle_keys, to_seed
from .errors import Detail, SlotCode
from .game import check_state, known_deals, redeal
from .history import first_leader
from .layout import LAYOUTS, Layout
from .legality import legal_at, slot_code, validate_turn
from .position import table_of
from .rules import layout_of, seats_from, to_rules
from .scoring import round_points, win_share
from .slots import SlotSet, has, highest, set_of, size, slots_in, without
from .table import CHOOSE_BID, MAY_BID, OVER, PLAY, Table, player_to_act
from .tricks import beats, may_follow, may_lead, winning_play
from .turn import step
from .views import check_view, past_deals, rebuild_view

__all__ = [
    "ACTIONS",
    "BIDS",
    "CARDS",
    "CHOOSE_BID",
    "COLOR_INDEX",
    "LAYOUTS",
    "MAY_BID",
    "OVER",
    "PASS",
    "PEEKS",
    "PLAY",
    "PLAYS",
    "TOP",
    "Detail",
    "Layout",
    "Secret",
    "SlotCode",
    "SlotSet",
    "Table",
    "beats",
    "check_deals",
    "check_rng",
    "check_state",
    "check_type",
    "check_view",
    "count_up_to",
    "first_leader",
    "has",
    "highest",
    "integer",
    "into_rows",
    "known_deals",
    "layout_of",
    "legal_at",
    "may_follow",
    "may_lead",
    "neighbors",
    "past_deals",
    "player_to_act",
    "rebuild_view",
    "redeal",
    "round_points",
    "seats_from",
    "set_of",
    "shuffle_keys",
    "size",
    "slot_code",
    "slots_in",
    "step",
    "table_of",
    "to_action",
    "to_rules",
    "to_seed",
    "validate_turn",
    "win_share",
    "winning_play",
    "without",
    "wrong_type",
]
