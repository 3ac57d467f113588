"""What the core shares with the library's other packages. None of it is public.

Those packages import this module and `xylotar` itself, and nothing else of the core.
"""

from .actions import ACTIONS, BIDS, PASS, PEEKS, PLAYS, to_action
from .arguments import check_rng, check_sequence, check_type, count_up_to, integer, wrong_type
from .bidding import neighbors
from .cards import CARDS, COLOR_INDEX, TOP
from .dealing import Secret, check_deals, into_rows, shuffle_keys, to_seed
from .errors import Detail, SlotCode, TrackingError
from .events import events_at, events_since
from .game import check_state, known_deals, redeal
from .history import event_count, first_leader, next_round, past_rounds, results, tables_since
from .layout import LAYOUTS
from .legality import legal_at, slot_code, validate, validate_turn
from .position import table_of
from .rules import layout_of, recalled_seats, seats_from, to_rules, to_viewer
from .score_pad import last_score, pad_of
from .scoring import Score, win_share
from .slots import SlotSet, has, highest, set_of, size, slots_in, without
from .table import (
    CHOOSE_BID,
    MAY_BID,
    OVER,
    PLAY,
    Table,
    is_opening,
    lay_out,
    lay_out_again,
    player_to_act,
)
from .tricks import beats, may_follow, winning_play
from .turn import step
from .views import check_view, has_seen, past_deals, rebuild_view, rows_seen, stand_in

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
    "Score",
    "Secret",
    "SlotCode",
    "SlotSet",
    "Table",
    "TrackingError",
    "beats",
    "check_deals",
    "check_rng",
    "check_sequence",
    "check_state",
    "check_type",
    "check_view",
    "count_up_to",
    "event_count",
    "events_at",
    "events_since",
    "first_leader",
    "has",
    "has_seen",
    "highest",
    "integer",
    "into_rows",
    "is_opening",
    "known_deals",
    "last_score",
    "lay_out",
    "lay_out_again",
    "layout_of",
    "legal_at",
    "may_follow",
    "neighbors",
    "next_round",
    "pad_of",
    "past_deals",
    "past_rounds",
    "player_to_act",
    "rebuild_view",
    "recalled_seats",
    "redeal",
    "results",
    "rows_seen",
    "seats_from",
    "set_of",
    "shuffle_keys",
    "size",
    "slot_code",
    "slots_in",
    "stand_in",
    "step",
    "table_of",
    "tables_since",
    "to_action",
    "to_rules",
    "to_seed",
    "to_viewer",
    "validate",
    "validate_turn",
    "win_share",
    "winning_play",
    "without",
    "wrong_type",
]
