"""A whole game as JSON text. A save holds the seed and every card, so it is the host's secret."""

from collections.abc import Mapping

from . import State
from ._engine.game import check_state
from ._support.arguments import check_type
from ._support.secrecy import forgets_locals
from .wire._save import VERSION, play_save, read_save, write_save

__all__ = ["VERSION", "dumps", "loads", "notes"]


@forgets_locals
def dumps(state: State, *, notes: Mapping[str, str] | None = None) -> str:
    """The game as readable JSON, with any `notes` of the host's, such as the players' names.

    Raises a `FormatError` for a game so long that `loads` would refuse it.

    >>> import xylotar as xy
    >>> from xylotar import saves
    >>> print(saves.dumps(xy.new_game(3, seed="my seed")))
    {
      "format": "xylotar",
      "version": 3,
      "rules": {"players": 3, "rounds": 3, ...},
      "leader": 0,
      "seed": "my seed",
    ...
    """
    check_state(state)
    notes = notes or {}
    check_type("notes", notes, Mapping, "a mapping from str to str")
    for words in (*notes, *notes.values()):
        check_type("each key and value of notes", words, str, "a str")
    return write_save(state, dict(notes))


@forgets_locals
def loads(text: str | bytes) -> State:
    """The saved game, played again through the rules; a `FormatError` if anything is wrong.

    >>> import xylotar as xy
    >>> from xylotar import saves
    >>> state = xy.apply(xy.new_game(4), xy.Play(3))
    >>> saves.loads(saves.dumps(state)) == state
    True
    """
    return play_save(read_save(text))


@forgets_locals
def notes(text: str | bytes) -> dict[str, str]:
    """The notes that were given to `dumps`; a `FormatError` if the text is no save.

    >>> import xylotar as xy
    >>> from xylotar import saves
    >>> saves.notes(saves.dumps(xy.new_game(4), notes={"table": "kitchen"}))
    {'table': 'kitchen'}
    """
    return read_save(text).notes
