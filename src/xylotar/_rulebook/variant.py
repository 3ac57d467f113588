"""What follows from the number of players: the deck, the trump and the seats."""

import attrs

from .cards import CARDS, Card, Color


@attrs.frozen
class Layout:
    """The deck and the seats for one number of players."""

    colors: tuple[Color, ...]
    deck: tuple[Card, ...]
    trump: Color
    seats: int
    row_length: int
    tricks: int
    seating: tuple[int, ...]  # the seats, clockwise
    ghosts: tuple[int, ...]  # the seats that have no player of their own
    left_of: tuple[int, ...]  # by seat, the next one clockwise
    sorters: tuple[int, ...]  # by seat, the player who sorts its row
    controllers: tuple[int, ...]  # by seat, the player who chooses its cards

    def sorted_by(self, player: int | None) -> list[int]:
        """The seats whose rows this player sorts."""
        return [seat for seat, sorter in enumerate(self.sorters) if sorter == player]


def _layout(players: int) -> Layout:
    left_out = (Color.RED, Color.ORANGE) if players == 3 else ()
    colors = tuple(color for color in Color if color not in left_out)
    deck = tuple(card for color in colors for card in CARDS[color])
    if players == 2:
        # House ruling: seats 2 and 3 are ghosts, each sorted and played by its right neighbor.
        seating, sorters, controllers = [0, 2, 1, 3], [1, 0, 0, 1], [0, 1, 0, 1]
    else:
        seating = controllers = list(range(players))
        sorters = [(seat - 1) % players for seat in seating]
    seats = len(seating)
    row_length = len(deck) // seats
    return Layout(
        colors=colors,
        deck=deck,
        trump=colors[0],
        seats=seats,
        row_length=row_length,
        tricks=row_length - 1,  # One card of each row becomes its bid.
        seating=tuple(seating),
        ghosts=tuple(range(players, seats)),
        left_of=tuple(seating[(seating.index(seat) + 1) % seats] for seat in range(seats)),
        sorters=tuple(sorters),
        controllers=tuple(controllers),
    )


LAYOUTS = {players: _layout(players) for players in (2, 3, 4, 5)}
