"""One layer of a network, made quick in plain Python by working in whole numbers."""

import struct
from collections.abc import Iterable, Sequence
from itertools import compress
from operator import mul

ONE = 1024  # An input or an output of this size stands for 1.
WEIGHT_BITS = 12
WEIGHT_ONE = 1 << WEIGHT_BITS  # So does a weight of this size.


def to_whole(numbers: Iterable[float]) -> list[int]:
    """These numbers as a layer's inputs."""
    return [int(number * ONE) if number else 0 for number in numbers]


class Layer:
    """Gives `bias + inputs @ weights`, for outputs that stand for -512 to 512.

    Each input's row of weights is packed into one long integer, 32 bits to a weight. So one
    multiplication serves every output, which is several times quicker than one for each.
    """

    def __init__(self, weights: Sequence[Sequence[int]], bias: Sequence[int]) -> None:
        self._rows = [_pack(row) for row in weights]
        self._format = struct.Struct(f"<{len(bias)}i")
        # Half of each output's range is added, so that none is negative and borrows from the next.
        self._middles = _pack([1 << 31] * len(bias))
        self._start = self._middles + ONE * _pack(bias)

    def __call__(self, inputs: Sequence[int]) -> list[int]:
        """The outputs. Inputs that are left off the end count as 0."""
        return [total >> WEIGHT_BITS for total in self._totals(inputs)]

    def rectified(self, inputs: Sequence[int]) -> list[int]:
        """The outputs, with 0 in place of those that are negative."""
        return [total >> WEIGHT_BITS if total > 0 else 0 for total in self._totals(inputs)]

    def _totals(self, inputs: Sequence[int]) -> tuple[int, ...]:
        # Most inputs are 0, and are skipped.
        products = map(mul, filter(None, inputs), compress(self._rows, inputs))
        packed: int = sum(products, self._start) ^ self._middles
        return self._format.unpack(packed.to_bytes(self._format.size, "little"))


def _pack(numbers: Sequence[int]) -> int:
    return sum([number << 32 * place for place, number in enumerate(numbers)])
