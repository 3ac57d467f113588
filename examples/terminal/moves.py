"""Asking a person for a move, and reading the answer."""

import re

import xylotar as xy

HELP = """\
  4           play, or bid, the card in slot 4
  4 5         peek at slots 4 and 5
  Enter       pass: do not bid yet
  look        show the table again, with the cards that only you have seen
  odds        the chances for each card of your row; 'odds NAME' for another row
  hint        what a strong bot would do
  review      after the game: your costliest moves, and better ones
  save FILE   keep the game in a file, from now on after every move
  help, quit"""

_HOW_TO_PEEK = "to bid, first name two neighboring slots to peek at; to pass, press Enter"
_MOVE = re.compile(
    r"(play|peek|bid)?\s*(?:slots?)?\s*(-?\d{1,9})(?:\s*(?:[ ,&-]|and)\s*(\d{1,9}))?\.?"
)


def prompt(view: xy.View) -> str:
    """What may be typed now."""
    legal = xy.legal_actions(view)
    if view.phase is xy.Phase.MAY_BID:
        example = str(legal[-1]).removeprefix("peek ")
        return f"Enter to pass, or two neighbors (like {example}) to peek and bid"
    slots = [action.slot for action in legal if isinstance(action, xy.Play | xy.Bid)]
    if view.phase is xy.Phase.CHOOSE_BID and view.player is not None:
        row = view.rows[view.player]
        cards = [f"{slot} ({row[slot].color} {row[slot].value})" for slot in slots]
        return f"bid slot {' or '.join(cards)}"
    return f"play slot {' '.join(map(str, slots))}"


def read_move(line: str, phase: xy.Phase) -> xy.Action:
    """The action that a tidied line means, legal or not; a `ValueError` if it means none."""
    if line in ("pass", "p", "no", "n") or (not line and phase is xy.Phase.MAY_BID):
        return xy.Pass()
    match = _MOVE.fullmatch(line)
    if not match:
        raise ValueError(
            _HOW_TO_PEEK
            if phase is xy.Phase.MAY_BID
            else "type a slot's number, from the line above the rows, or 'help'"
        )
    verb, first, second = match.groups()
    if second:
        if verb in ("play", "bid"):
            raise ValueError(f"to {verb}, name one slot")
        return xy.Peek(*sorted([int(first), int(second)]))
    if verb == "peek" or (not verb and phase is xy.Phase.MAY_BID):
        raise ValueError(_HOW_TO_PEEK)
    if verb == "bid" or (not verb and phase is xy.Phase.CHOOSE_BID):
        return xy.Bid(int(first))
    return xy.Play(int(first))
