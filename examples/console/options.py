"""The options that set up a game, and the rules in words."""

import argparse
import unicodedata
from collections.abc import Sequence
from typing import Any

from rich.cells import cell_len

import xylotar as xy
from xylotar import render

LONGEST_NAME = 14
# Each is a flag, and an option of `Rules` by the same name.
_RULE_OPTIONS = ("rounds", "max_extra_rounds", "sorter_recall", "bid_bonus", "lead_ban")


def add_rule_flags(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("rules").add_argument
    add("--rounds", type=int, metavar="N", help="rounds to play (default 3)")
    add("--max-extra-rounds", type=int, metavar="N", help="cap the rounds that break a tie")
    add("--sorter-recall", action="store_const", const=True, help="know the rows that you sort")
    add("--bid-bonus", type=int, metavar="N", help="house rule: points for a hit (default 5)")
    no_ban = "house rule: the highest card may lead any trick"
    add("--no-lead-ban", dest="lead_ban", action="store_const", const=False, help=no_ban)


def rule_options(args: argparse.Namespace) -> dict[str, Any]:
    """The options of `Rules` that the flags set."""
    return {name: value for name in _RULE_OPTIONS if (value := getattr(args, name)) is not None}


def rules_from(args: argparse.Namespace, players: int) -> xy.Rules:
    return xy.Rules(players, two_player="house" if players == 2 else None, **rule_options(args))


def rules_in_words(rules: xy.Rules) -> str:
    """How to play by these rules, for someone who never has."""
    lead = "any card"
    if rules.lead_ban:
        lead += " but their leftmost, which may lead only the last trick"
    paragraphs = [
        "Nobody sees their own cards. Each row lies face down, sorted by value with the highest "
        "on the left, and shows only its colors. Each color has one card of each value, from 0 "
        "up, so you work out the values from where the cards lie.",
        f"In a trick, each row turns up one card. The leader plays {lead}. The others must follow "
        f"with the led color if they have it. The highest trump ({rules.trump}) wins, or else the "
        "highest card of the led color. The winner leads next.",
        "Once a round, just after playing, peek at two neighboring cards of your row and take one "
        "as your bid. If you never do, your last card is the bid.",
        f"A trick scores 1. Taking exactly as many tricks as your bid's value scores "
        f"{rules.bid_bonus} more. The highest total after round {rules.rounds} wins.",
    ]
    return "\n\n".join([*paragraphs, *house_rules(rules)])


def house_rules(rules: xy.Rules) -> tuple[str, ...]:
    """A sentence for each way in which these rules are not the publisher's."""
    return render.prompt(xy.view_for(xy.new_game(rules), None)).notes


def unquoted(typed: str) -> str:
    """Without the quotes that people put around a name, and that not every shell takes off."""
    text = typed.strip()
    quoted = len(text) > 1 and text[0] == text[-1] and text[0] in "'\""
    return text[1:-1].strip() if quoted else text


def check_names(rules: xy.Rules, names: Sequence[str]) -> None:
    """Raise a `ValueError` unless each name can be shown as it is, and told from the others."""
    shown = render.seat_names(rules, names)
    for name, as_shown in zip(names, shown, strict=False):  # Ghosts come last.
        length = min(len(name), cell_len(name))  # A joined emoji is long, but not wide.
        if name != as_shown or not 0 < length <= LONGEST_NAME:
            raise ValueError(f"a name has 1 to {LONGEST_NAME} printable characters, not {name!r}")
    if len({_plain(name) for name in shown}) < len(shown):
        raise ValueError("two players have the same name; give each their own")


def find_name(typed: str, names: Sequence[str]) -> int:
    """Which of the names was typed, whole or as a start that no other has; else a `ValueError`."""
    wanted, plain = _plain(unquoted(typed)), [_plain(name) for name in names]
    if wanted in plain:
        return plain.index(wanted)
    found = [number for number, name in enumerate(plain) if name.startswith(wanted)]
    if len(found) != 1:
        raise ValueError(f"name one of: {', '.join(names)}")
    return found[0]


def _plain(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", name).lower().split())
