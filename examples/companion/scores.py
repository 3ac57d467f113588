"""Keeping just the score."""

from rich import box
from rich.table import Table
from rich.text import Text

import xylotar as xy


def read_numbers(line: str, names: list[str]) -> list[int]:
    """A number for each player; a `ValueError` for anything else."""
    words = line.replace(",", " ").split()
    if len(words) != len(names) or not all(word.isdecimal() for word in words):
        raise ValueError(f"type {len(names)} numbers, for {', '.join(names)}")
    return [int(word) for word in words]


def check_round(pad: xy.ScorePad, tricks_won: list[int], bids: list[int], names: list[str]) -> None:
    """Raise a `ValueError`, in the players' names, unless a round could end so."""
    try:
        pad.add(tricks_won, bids)
    except xy.SetupError as error:
        places = {"tricks_won": "the count of tricks"}
        for player, name in enumerate(names):
            places[f"tricks_won[{player}]"] = f"{name}'s tricks"
            places[f"bids[{player}]"] = f"{name}'s bid"
        place = str(error.details["place"])
        raise ValueError(str(error).replace(place, places.get(place, place), 1)) from None


def with_kept_round(pad: xy.ScorePad, tricks_won: list[int], bids: list[int]) -> xy.ScorePad:
    """The pad with a round from the notebook.

    An older file may hold bids that the deck cannot supply, such as three 10s. Every miss scores
    alike, so each is entered as a 0 or a 1, of which there are enough for all.
    """
    values, entered = range(pad.rules.top(pad.rules.trump) + 1), list(bids)
    for player, (won, bid) in enumerate(zip(tricks_won, bids, strict=False)):
        if bid != won and bid in values:
            entered[player] = 0 if won else 1
    return pad.add(tricks_won, entered)


def draw(pad: xy.ScorePad, names: list[str]) -> Table:
    """Each round's points, and the totals."""
    sheet = Table("Round", box=box.SIMPLE, show_footer=True)
    sheet.columns[0].footer = "Total"
    for name, total in zip(names, pad.totals, strict=True):
        sheet.add_column(Text(name), str(total), justify="right")
    for number, points in enumerate(pad.points, 1):
        sheet.add_row(str(number), *map(str, points))
    return sheet
