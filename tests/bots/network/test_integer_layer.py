import random

from xylotar.bots._network.integer_layer import ONE, WEIGHT_ONE, Layer


def test_a_packed_layer_gives_the_plain_sums():
    rng = random.Random(0)
    *weights, bias = [[rng.randint(-32768, 32767) for _ in range(9)] for _ in range(21)]
    for length in range(21):
        inputs = [rng.choice([0, rng.randint(-3 * ONE, 3 * ONE)]) for _ in range(length)]
        rows = [*zip(inputs, weights, strict=False), (ONE, bias)]
        plain = [sum(x * row[unit] for x, row in rows) // WEIGHT_ONE for unit in range(9)]
        assert Layer(weights, bias)(inputs) == plain
        assert Layer(weights, bias).rectified(inputs) == [max(0, total) for total in plain]
