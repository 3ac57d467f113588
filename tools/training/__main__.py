"""Train the weights of `policy_bot` from nothing, by self-play. It needs the `train` extra.

    OPENBLAS_NUM_THREADS=1 python -m tools.training

The shipped weights come from this command. It takes two hours of one slow core, and replaces them
when it finishes. The network plays 2.4 million rounds against itself, and learns by proximal policy
optimization. In a sound run more and more bids are hit, and peeks come with four or five cards
left. Measure new weights with `python -m tools.strength`, with a `--seed` of your own while tuning.
Then fit the constants of `win_chances` again, with `python -m tools.chances --fit`.
"""

import argparse
import time
from pathlib import Path

import numpy as np

from .learning import Learner
from .network import random_weights, to_bytes
from .rounds import CHOOSE_BID
from .self_play import Experience, SelfPlay

WEIGHTS = Path(__file__).parents[2] / "src" / "xylotar" / "bots" / "_network" / "weights.bin"
ROUNDS_AT_ONCE, REPORT_EVERY = 256, 100


def train(rounds: int, seed: int, output: Path) -> None:
    """Write the weights to `output` at the end. Until then, each report keeps them beside it."""
    unfinished = output.with_name(f"{output.name}.partial")
    unfinished.touch()  # A folder that cannot be written fails now, and not after the work.
    rng = np.random.default_rng(seed)
    weights = random_weights(rng)
    play, learner = SelfPlay(ROUNDS_AT_ONCE, rng), Learner(weights, rng)
    batches = -(-rounds // ROUNDS_AT_ONCE)
    print("   rounds  minutes  entropy  bids hit  cards at a peek")
    for batch in range(1, batches + 1):
        left = 1 - (batch - 1) / batches
        experience = play.play(weights, forcing=max(0, 0.9 - 3 * (1 - left)))
        entropy = learner.learn(experience, rate=2e-3 * left, curiosity=0.005 + 0.03 * left)
        if batch % REPORT_EVERY == 0 or batch == batches:
            unfinished.write_bytes(to_bytes(weights))
            _report(batch * ROUNDS_AT_ONCE, entropy, play, experience)
    unfinished.replace(output)


def _report(rounds: int, entropy: float, play: SelfPlay, experience: Experience) -> None:
    """A sound run's entropy falls slowly, and its peeks come neither at once nor never."""
    games, decisions = play.games, experience.decisions
    real = np.arange(5) < games["players"][:, None]
    hits = (games["won"] == games["bids"])[real].mean()
    cards = decisions.lengths[decisions.phases == CHOOSE_BID].mean()
    minutes = time.process_time() / 60
    print(f"{rounds:9,} {minutes:8.2f} {entropy:8.2f} {hits:9.0%} {cards:16.1f}", flush=True)


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.training", description=__doc__)
    parser.add_argument("--rounds", type=int, default=2_400_000, help="default %(default)s")
    parser.add_argument("--seed", type=int, default=0, help="default %(default)s")
    parser.add_argument("--output", type=Path, default=WEIGHTS, help="default: the package's own")
    args = parser.parse_args(arguments)
    if args.rounds < 1 or args.seed < 0:
        parser.error("--rounds must be 1 or more, and --seed 0 or more")
    train(args.rounds, args.seed, args.output)


if __name__ == "__main__":
    main()
