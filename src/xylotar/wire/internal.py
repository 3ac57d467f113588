"""What `wire` shares with `saves` and `host`, and with the schema's generator. None is public."""

from ._codec import FORMS, read, write
from ._faults import Fault
from ._limits import Limits
from ._options import Setup
from ._parts import DealText, ErrorMessage, ReturnedEvent
from ._readers import LARGEST_INTEGER
from ._save import VERSION, Save, play_save, read_save, write_save
from ._shapes import Tagged, is_union, tag_of, text_of
from ._text import parse_within

__all__ = [
    "FORMS",
    "LARGEST_INTEGER",
    "VERSION",
    "DealText",
    "ErrorMessage",
    "Fault",
    "Limits",
    "ReturnedEvent",
    "Save",
    "Setup",
    "Tagged",
    "is_union",
    "parse_within",
    "play_save",
    "read",
    "read_save",
    "tag_of",
    "text_of",
    "write",
    "write_save",
]
