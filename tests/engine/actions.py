"""Every action that a client might send, possible or not."""

from itertools import product

import xylotar as xy

SLOTS = range(-2, 17)
EVERY_ACTION = [
    xy.Pass(),
    *map(xy.Play, SLOTS),
    *map(xy.Bid, SLOTS),
    *(xy.Peek(*pair) for pair in product(SLOTS, SLOTS)),
]
