"""The way back from a table.

Within a round each table links to the one before. A finished round keeps only its opening and
its actions, and is played through again when asked for, so a long game stays small. Nothing
here recurses.
"""

from collections.abc import Callable, Iterator
from functools import partial, reduce
from itertools import accumulate

from .._rulebook.actions import Action
from .._rulebook.cards import Deal
from .._rulebook.scoring import RoundResult, next_leader
from .table import PastRound, Table, lay_out
from .turn import step


def next_round(closing: Table, result: RoundResult, deal: Deal, is_sorting: bool = False) -> Table:
    """The opening of the round after the one that ended at `closing`, which it folds away."""
    opening, actions = _unwind(closing)
    past = PastRound(opening, actions, result, closing.tricks[-1], closing.event_count)
    leader = next_leader(result.totals, result.leader)
    return lay_out(closing.round.rules, deal, leader, past, closing.ply, is_sorting)


def all_actions(table: Table) -> tuple[Action, ...]:
    """Every action since the game began."""
    earlier = [action for past in table.past_rounds() for action in past.actions]
    return (*earlier, *_unwind(table)[1])


def tables_since(table: Table, wanted: Callable[[Table], bool]) -> Iterator[Table]:
    """In order, the tables up to this one, from the first for which `wanted` holds.

    `wanted` must go on holding from then on. A closing table and the next opening share a ply.
    """
    recent: list[Table] = []
    link: Table | None = table
    while link and wanted(link):
        recent.append(link)
        link = link.before
    earlier: list[PastRound] = []
    if link is None:
        opening = recent[-1]
        while wanted(opening) and (past := opening.round.previous):
            earlier.append(past)
            opening = past.opening
    for past in reversed(earlier):
        replay = partial(step, deal=past.result.deal)
        yield from filter(wanted, accumulate(past.actions, replay, initial=past.opening))
    yield from reversed(recent)


def table_at(table: Table, ply: int, deal: Deal) -> tuple[Table, Deal]:
    """The table at an earlier ply, and its round's deal, given this one's.

    If a round ended there, it is the next one's opening. No other round is played again.
    """
    while table.ply > ply and table.before:
        table = table.before
    actions: tuple[Action, ...] = ()
    while table.ply > ply and (past := table.round.previous):
        table, actions, deal = past.opening, past.actions, past.result.deal
    return reduce(partial(step, deal=deal), actions[: ply - table.ply], table), deal


def _unwind(table: Table) -> tuple[Table, tuple[Action, ...]]:
    """The opening of this table's round, and the actions since."""
    actions: list[Action] = []
    while (action := table.action) is not None and (before := table.before) is not None:
        actions.append(action)
        table = before
    return table, tuple(actions[::-1])
