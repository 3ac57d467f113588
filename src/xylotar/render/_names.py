"""The name rule: which characters a player's name may hold, and how it stands in a sentence."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from gettext import NullTranslations

from .. import Rules
from .._rulebook.options import variant_of
from .._support.arguments import check_sequence, check_type
from .._support.errors import bad_argument
from ._language import Language

ISOLATE, END_ISOLATE = "\N{FIRST STRONG ISOLATE}", "\N{POP DIRECTIONAL ISOLATE}"

# These are listed, not looked up, so that the rule is the same whichever Unicode version Python
# knows. Whatever is not here stays, such as the joiners U+200C and U+200D.
_UNFIT = (
    r"\x00-\x1f\x7f-\x9f\u2028\u2029"  # Controls and line breaks.
    r"\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069"  # Direction marks, overrides and isolates.
    r"\xa0\u1680\u2000-\u200a\u202f\u205f\u3000"  # Spaces other than the plain one.
    r"\xad\u200b\u2060-\u2065\u206a-\u206f\ufeff\ufff0-\ufffb"  # Invisible formatting.
    r"\U0001bca0-\U0001bca3\U0001d173-\U0001d17a"  # The same, for shorthand and music.
    r"\U000e0000-\U000e00ff\U000e01f0-\U000e0fff"  # Tags, which could spell hidden text.
    r"\ud800-\udfff"  # Surrogates, which UTF-8 cannot hold.
    r"\ue000-\uf8ff\U000f0000-\U0010ffff"  # Private use.
    r"\ufdd0-\ufdef"  # Noncharacters, as are the last two code points of each plane.
) + "".join(rf"\U{plane:04x}fffe\U{plane:04x}ffff" for plane in range(15))

# A flag such as Scotland's: a black flag, the region's code spelled in tags, and a closing tag.
_FLAG = r"\U0001f3f4[\U000e0030-\U000e0039\U000e0061-\U000e007a]{3,7}\U000e007f"
_FLAG_OR_UNFIT = f"(?P<flag>{_FLAG})|[{_UNFIT}]"


def seat_names(
    rules: Rules, names: Sequence[str] | None = None, *, language: str | NullTranslations = "en"
) -> tuple[str, ...]:
    r"""A name for each seat, from one for each player. A ghost is named after its player.

    Controls, line breaks, direction overrides and other characters that could upset a display
    become spaces. So a name is acceptable if it comes back unchanged. Raises a `ValueError`
    for the wrong number of names.

    >>> import xylotar as xy
    >>> from xylotar import render
    >>> render.seat_names(xy.Rules(2, two_player="house"), ["Ann", "Bo\nBo"])
    ('Ann', 'Bo Bo', 'Ghost of Ann', 'Ghost of Bo Bo')
    """
    words = Language(language)
    return with_ghosts(rules, player_names(rules, names, words), words)


def player_names(rules: Rules, names: Sequence[str] | None, language: Language) -> list[str]:
    """The part of `seat_names` that is the players'."""
    check_type("rules", rules, Rules, "the game's Rules")
    if names is None:
        names = [language.say("Player {number}", number=player) for player in range(rules.players)]
    check_sequence("names", names, "a sequence of str")
    for player, name in enumerate(names):
        check_type(f"names[{player}]", name, str, "a str")
    if len(names) != rules.players:
        words = f"must have a name for each of the {rules.players} players, not {len(names)}"
        raise bad_argument("names", words, rules.players)
    return [_plain(name) for name in names]


def with_ghosts(rules: Rules, names: Sequence[str], language: Language) -> tuple[str, ...]:
    """The players' names, and then those of their ghosts."""
    owners = [names[rules.controller(seat)] for seat in variant_of(rules).ghosts]
    # Translators: A name is never declined, and may be of any gender.
    return (*names, *[language.say("Ghost of {name}", name=owner) for owner in owners])


def isolated(name: str) -> str:
    """The name, marked off if it runs right to left, so that it moves nothing around it."""
    if name.isascii() or {"R", "AL", "AN"}.isdisjoint(map(unicodedata.bidirectional, name)):
        return name
    return ISOLATE + name + END_ISOLATE


@lru_cache(maxsize=32)  # `describe` is given the same names for every event.
def _plain(name: str) -> str:
    return re.sub(_FLAG_OR_UNFIT, lambda found: found["flag"] or " ", name)
