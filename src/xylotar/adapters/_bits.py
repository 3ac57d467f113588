"""The lists and sizes that give each number and bit of the encoding its meaning.

Trained models depend on all of them. So they are spelt out here, and not read from the core, where
a later color, phase or action would move every bit after it.
"""

from itertools import combinations

from .. import Action, Bid, Color, Pass, Peek, Phase, Play

COLORS = (
    Color.RED,
    Color.ORANGE,
    Color.YELLOW,
    Color.GREEN,
    Color.TEAL,
    Color.BLUE,
    Color.PURPLE,
    Color.PINK,
)
PHASES = (Phase.PLAY, Phase.MAY_BID, Phase.CHOOSE_BID, Phase.OVER)
VALUES = range(11)
SLOTS = range(15)
ACTIONS: tuple[Action, ...] = (
    *[Play(slot) for slot in SLOTS],
    Pass(),
    *[Peek(left, right) for left, right in combinations(SLOTS, 2)],
    *[Bid(slot) for slot in SLOTS],
)

# How many bits tell the tricks won, the points behind, and the rounds to come.
TRICKS, BEHIND, ROUNDS = 15, 40, 8

SLOT_SIZE = len(COLORS) + len(VALUES) + 4  # played, the bid, peeked at, in the trick
SEAT_SIZE = TRICKS + BEHIND + 3  # is to act, led the trick, led the round
GAME_SIZE = len(PHASES) + ROUNDS + 1  # no extra round can follow
