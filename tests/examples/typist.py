"""What someone at a real table would type into the companion, for a game that is dealt here."""

from pathlib import Path

import xylotar as xy
from examples.companion.notebook import Notebook
from xylotar import render

LETTERS = dict(zip(xy.Color, "roygtbvk", strict=True))
NAMES = ["Ann", "Bo", "Cy", "Di", "Eve"]
TABLE = "Ann Bo Cy Di --leader Ann"
FILE = Path("xylotar-table-1.json")
START = xy.new_game(4, seed=3)
BACKS = ["yrgbobtykvkygko", "rytotogyrbbtrgv", "rorryrrvokgorbt", "oogygvrbttgoyvy"]


def kept():
    """The notebook in the companion's file."""
    return Notebook.loads(FILE.read_bytes())


def flat(shown):
    return " ".join(shown.split())


def status(state, viewer=0):
    """What the library says is due, as a prompt has it."""
    view = xy.view_for(state, viewer)
    return render.prompt(view, NAMES[: state.rules.players]).status.removesuffix(".")


def card_word(card):
    return f"{LETTERS[card.color]}{card.value}"


def row_word(row):
    return "".join(LETTERS[slot.color] for slot in row)


def lines_for(events):
    """A line for each row and each card turned up. Passes and others' peeks go unsaid."""
    for event in events:
        match event:
            case xy.Dealt(rules, _, _, rows):
                for seat in rules.seating:
                    recalled = rows[seat][0].value is not None
                    row = rows[seat]
                    yield " ".join(map(card_word, row)) if recalled else row_word(row)
            case xy.Played(_, slot, card):
                yield f"{slot}{card_word(card)}"
            case xy.Peeked(_, left, right, values) if values:
                yield f"peek {left} {right}"
                yield from map(str, values)
            case xy.BidMade(_, slot, card, _):
                yield f"={slot}{card_word(card)}"
