"""A decision and the batch, beside OpenSpiel's `oh_hell`: python -m tools.benchmarks.peers"""

import random

import pyspiel

from .timing import Work, race, report
from .work import batch_decisions, decisions

OH_HELL = pyspiel.load_game("oh_hell", {"players": 4, "num_tricks_fixed": 12})
DECISIONS_A_GAME = 4 * (1 + 12)  # a bid and 12 cards each; the steps that deal are not decisions
GAMES = 100
choice = random.Random(0).choice


def keeping_states() -> int:
    for _ in range(GAMES):
        state = OH_HELL.new_initial_state()
        while actions := state.legal_actions():
            state = state.child(choice(actions))
    return GAMES * DECISIONS_A_GAME


def in_place(histories: list[list[int]] | None = None) -> int:
    """Random games. The actions of each are added to `histories`, if that is given."""
    for _ in range(GAMES):
        state = OH_HELL.new_initial_state()
        while actions := state.legal_actions():
            state.apply_action(choice(actions))
        if histories is not None:
            histories.append(state.history())
    return GAMES * DECISIONS_A_GAME


def replayed() -> Work:
    """Like the batch, this replays choices that were made beforehand."""
    histories: list[list[int]] = []
    made = in_place(histories)

    def replay() -> int:
        for history in histories:
            state = OH_HELL.new_initial_state()
            for action in history:
                state.legal_actions()
                state.apply_action(action)
        return made

    return replay


def batch_row(count: int) -> tuple[str, float, float]:
    theirs, plain, observed = race(replayed(), batch_decisions(count), batch_decisions(count, True))
    return f"{count:,}", plain / theirs, observed / theirs


def main() -> None:
    names = "xylotar", "`oh_hell`, keeping the earlier state", "`oh_hell`, changed in place"
    costs = race(decisions, keeping_states, in_place, turns=31)
    rows = [(name, cost, costs[0] / cost) for name, cost in zip(names, costs, strict=True)]
    report(("engine", "µs a decision", "our time ÷ theirs"), rows)
    report(("games", "our time ÷ theirs", "with observations"), map(batch_row, (100, 2000)))


if __name__ == "__main__":
    main()
