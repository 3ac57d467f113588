"""The turn as data. `render.prompt` finds the words, and `wire` writes them without `render`."""

from typing import final

import attrs

from .._rulebook.actions import Action


@final
@attrs.frozen
class Choice:
    """A legal action, and what to write on its button.

    >>> import xylotar as xy
    >>> from xylotar import render
    >>> render.prompt(xy.view_for(xy.new_game(4, seed=1), 0)).choices[0]
    Choice(action=Play(slot=1), label='Play orange (slot 1)')
    """

    action: Action
    label: str


@final
@attrs.frozen
class Prompt:
    """All the words that go around one player's table. They call that player "you".

    >>> import xylotar as xy
    >>> from xylotar import render
    >>> prompt = render.prompt(xy.view_for(xy.new_game(4), 1))
    >>> prompt.status, prompt.tallies[1], prompt.blocked[0]
    ('Waiting for Player 0 to lead.', 'won 0, no bid', 'It is not your turn.')
    """

    heading: str
    """The round, the trick and the trump."""
    status: str
    """Who is to do what, or why the game ended."""
    notes: tuple[str, ...]
    """A sentence for each house rule in use."""
    tallies: tuple[str, ...]
    """By seat, its tricks and its bid."""
    choices: tuple[Choice, ...]
    """One for each of the player's legal actions, in order."""
    blocked: tuple[str | None, ...]
    """For each slot of the row to act, why the player cannot pick it, or `None` if they can."""
