"""What someone at a real table would type into the companion, for a game that is dealt here."""

import xylotar as xy

LETTERS = dict(zip(xy.Color, "roygtbvk", strict=True))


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
