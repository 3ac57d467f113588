"""Tournaments in which every deal is played from every seat."""

import hashlib
import random
import secrets
from collections import deque
from collections.abc import Callable, Generator, Mapping, Sequence
from concurrent.futures import CancelledError, Executor, Future
from contextlib import closing
from functools import partial
from typing import SupportsIndex

import attrs

from ... import Rules, State, XylotarError, apply, new_game, saves, view_for
from ..._rulebook.dealing import to_seed
from ..._rulebook.options import to_rules
from ..._support.arguments import integer, wrong_type
from ..._support.errors import bad_argument
from .._play import Bot, check_bots
from .standings import Standings, Tally, standings

MOST_IN_FLIGHT = 256
"""How many deals an executor is given at once: enough for a cluster, and quick to cancel."""


class BotError(XylotarError):
    """A bot raised, or chose what is not a legal action. `details` say which bot, and where.

    To see it again, give the bot its view of `saves.loads(save)` and `random.Random(rng_seed)`.

    >>> import xylotar as xy
    >>> from xylotar import bots
    >>> bots.arena([lambda view, rng: xy.Pass()] * 3, games=3, seed=0)
    Traceback (most recent call last):
    xylotar.bots.BotError: bot 0 (<lambda>), as player 0 at ply 0, chose what is not a legal ...
    """

    __module__ = "xylotar.bots"  # A traceback then names the error as users import it.
    save: str
    rng_seed: str


def arena(
    bots: Sequence[Bot] | Mapping[str, Bot],
    *,
    games: SupportsIndex,
    seed: SupportsIndex | str,
    rules: Rules | SupportsIndex | None = None,
    executor: Executor | None = None,
    progress: Callable[[int, int], object] | None = None,
) -> Standings:
    """Play `games`, rounded up to whole rotations, with a bot for each player, optionally by name.

    The same seed gives the same standings on any `executor`, if the bots are repeatable.
    `progress` is told the games finished and the total. A failing bot raises a `BotError`.
    That or any other exception, such as Ctrl-C's, cancels the deals that have not begun.
    The bots keep their clockwise order, and an executor is handed at most 256 deals at a time.

    >>> from xylotar import bots
    >>> table = bots.arena([bots.heuristic_bot, bots.random_bot, bots.random_bot], games=2, seed=0)
    >>> table.games, table.bots[0].name
    (3, 'heuristic_bot')
    """
    entrants = tuple(bots.values()) if isinstance(bots, Mapping) else bots
    check_bots(entrants)
    table = to_rules(len(entrants) if rules is None else rules)
    check_bots(entrants, table.players)
    if (games := integer("games", games)) < 1:
        raise bad_argument("games", f"must be 1 or more, not {games}")
    if not isinstance(seed, (str, SupportsIndex)):
        raise wrong_type("seed", "an integer or a str", seed)
    if seed == "":
        raise bad_argument("seed", "must be an integer or a str that is not empty")
    if executor is not None and (isinstance(executor, type) or not hasattr(executor, "submit")):
        raise wrong_type("executor", "an Executor, such as ProcessPoolExecutor()", executor)
    if progress is not None and not callable(progress):
        raise wrong_type("progress", "a function of the games done and the total", progress)
    names = [*map(str, bots)] if isinstance(bots, Mapping) else [*map(_name, bots)]
    run = _Run(table, tuple(entrants), names, to_seed(seed))
    deals = range(-(-games // table.players))
    tallies: list[list[Tally]] = []
    with closing(_results(run, deals, executor)) as results:
        for result in results:
            tallies.append(result)
            if progress:
                progress(len(tallies) * table.players, len(deals) * table.players)
    return standings(names, tallies)


@attrs.define(eq=False, repr=False)
class _Run:
    """One call of `arena`, as its workers get it."""

    rules: Rules
    bots: Sequence[Bot]
    names: Sequence[str]
    seed: str
    stopped: bool = False  # Threads share this object, so they can leave a deal half played.


def _results(
    run: _Run, deals: range, executor: Executor | None
) -> Generator[list[Tally], None, None]:
    """Each deal's tallies, in order. Closing this cancels what the executor still holds."""
    if executor is None:
        yield from (_play_deal(run, deal) for deal in deals)
        return
    # Dask answers a call from its memory if it has seen the same arguments, so make them new.
    unique = secrets.token_hex(16)
    in_flight: deque[Future[list[Tally]]] = deque()
    try:
        for deal in deals:
            while len(in_flight) < MOST_IN_FLIGHT and (ahead := deal + len(in_flight)) in deals:
                in_flight.append(executor.submit(_play_deal, run, ahead, unique))
            yield in_flight[0].result()
            in_flight.popleft()
    finally:
        for future in reversed(in_flight):  # From the front, workers would race us for the next.
            future.cancel()
        run.stopped = True


def _name(bot: Bot) -> str:
    """Never with an address in it, which would differ from run to run."""
    if isinstance(bot, partial):
        return _name(bot.func)
    is_ours = type(bot).__module__.startswith("xylotar.")  # Then it prints as its settings.
    return repr(bot) if is_ours else getattr(bot, "__name__", type(bot).__name__)


def _play_deal(run: _Run, deal: int, _unique: str = "") -> list[Tally]:
    """One game for each rotation of the bots over the same cards, added up by bot."""
    rules, bots, names, seed = run.rules, run.bots, run.names, run.seed
    tallies = [Tally() for _ in bots]
    start = new_game(rules, seed=f"{random.Random(f'{seed} {deal}').getrandbits(128):032x}")
    for turn in range(rules.players):
        state = start
        while (player := state.to_act) is not None:
            if run.stopped:
                raise CancelledError
            bot = (player + turn) % rules.players
            # A generator gives its seed away, and the arena's seed would give away the cards.
            rng_seed = hashlib.sha256(f"{seed} {deal} {turn} {state.ply}".encode()).hexdigest()
            state = _ask(bots[bot], bot, names[bot], state, rng_seed)
        for player in range(rules.players):
            tallies[(player + turn) % rules.players].add(state, player)
    return tallies


def _ask(bot: Bot, number: int, name: str, state: State, rng_seed: str) -> State:
    fault = "raised"
    try:
        action = bot(view_for(state, state.to_act), random.Random(rng_seed))
        fault = "chose what is not a legal action:"
        return apply(state, action)
    except Exception as cause:
        message = (
            f"bot {number} ({name}), as player {state.to_act} at ply {state.ply}, {fault} "
            f"{type(cause).__name__}: {cause}. This error's save and rng_seed reproduce it"
        )
        error = BotError("bot_failed", message, {"bot": number, "name": name, "ply": state.ply})
        error.save, error.rng_seed = saves.dumps(state), rng_seed
        raise error from cause
