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


def draw(pad: xy.ScorePad, names: list[str]) -> Table:
    """Each round's points, and the totals."""
    sheet = Table("Round", box=box.SIMPLE, show_footer=True)
    sheet.columns[0].footer = "Total"
    for name, total in zip(names, pad.totals, strict=True):
        sheet.add_column(Text(name), str(total), justify="right")
    for number, points in enumerate(pad.points, 1):
        sheet.add_row(str(number), *map(str, points))
    return sheet
