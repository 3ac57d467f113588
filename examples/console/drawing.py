"""The table, the odds and the scores, each drawn from a view or a result in 80 columns."""

from collections.abc import Iterator, Sequence

from rich import box
from rich.cells import cell_len, set_cell_size
from rich.table import Table
from rich.text import Text

import xylotar as xy
from xylotar import render
from xylotar.deduction import deduce

SHORT_NAMES = dict(
    zip(xy.Color, ["red", "org", "yel", "grn", "tea", "blu", "pur", "pnk"], strict=True)
)
WIDTH, MARGIN = 80, 20
LEGEND = "{down} ? face down   {down} (7) seen by you   {up} 7 played   {up} =7 the bid"
SPECTATORS_LEGEND = "{down} ? face down   {up} 7 played   {up} =7 the bid"
PEEK_LEGEND = "{down} [?] peeked at by the row's player"


def painted(words: str, style: str = "") -> Text:
    """The words, with each color or card that they name in its color. Nothing in them is markup."""
    text = Text(words, style)
    for color, paint in render.PALETTE.items():
        name, short = render.color_name(color), SHORT_NAMES[color]
        text.highlight_regex(rf"\b({name}( \d+(-\d+)?)?|{short} 0-\d+)\b", paint)
    return text


def table(view: xy.View, names: Sequence[str], *, mark_peeks: bool = True) -> Text:
    """The rows, with each face-down card as a key two lines high."""
    rules, prompt = view.rules, render.prompt(view, names)
    suits = [f"{SHORT_NAMES[color]} 0-{rules.top(color)}" for color in rules.colors]
    slots = [f" {slot:^3}" for slot in range(rules.row_length)]
    lines = [painted(prompt.heading), painted("  ".join(suits)), Text()]
    lines.append(Text("slot (high to low)".ljust(MARGIN) + "".join(slots)))
    has_peeks = False
    for seat in rules.seating:
        marker = ">" if seat == view.seat_to_act else " "
        label = marker + render.seat_names(rules, names)[seat]
        if not rules.is_ghost(seat):
            label += f": {view.scores[seat]}pt"
        row, pair = view.rows[seat], view.peeks[seat] if mark_peeks else None
        peeked = [slot for slot in pair or () if row[slot].value is None]
        lines += _row(label, f"   {prompt.tallies[seat]}", row, peeked)
        has_peeks |= bool(peeked)
    legend = SPECTATORS_LEGEND if view.player is None else LEGEND
    if has_peeks:
        legend += f"\n{PEEK_LEGEND}"
    trump = SHORT_NAMES[rules.trump]
    return Text("\n").join([*lines, Text(legend.format(down=trump.upper(), up=trump)), Text()])


def turn(view: xy.View, names: Sequence[str]) -> Text:
    """The last trick, the trick in play, and who is to do what."""
    seats, lines = render.seat_names(view.rules, names), []
    if view.last_trick:
        lines.append(plays("Last trick", view.last_trick, seats, "won"))
    if view.trick:
        lines.append(plays("This trick", view.trick, seats, "winning"))
    if view.seat_to_act is not None:
        lines.append(render.prompt(view, names).status)
    return painted("\n".join(lines))


def face_down(view: xy.View, color: xy.Color | None = None) -> list[int]:
    """The slots that the seat to act still has: all of them, or those of one color."""
    row = () if view.seat_to_act is None else view.rows[view.seat_to_act]
    down = [number for number, slot in enumerate(row) if slot.status is xy.SlotStatus.DOWN]
    return [number for number in down if color in (None, row[number].color)]


def plays(label: str, trick: xy.Trick, seats: Sequence[str], mark: str) -> str:
    """Who played what, with `mark` after the best card. A line never breaks within a play."""
    lines = [f"{label}:"]
    for play in trick.plays:
        words = f" {seats[play.seat]} {play.card}"
        if play.seat == trick.winner:
            words += f" ({mark})"
        if cell_len(lines[-1] + words) >= WIDTH:
            lines.append(" ")
        lines[-1] += words + ","
    return "\n".join(lines).removesuffix(",")


def odds(view: xy.View, names: Sequence[str], seat: int) -> Table:
    """The chance of each value, for each face-down card of one row."""
    rules, beliefs = view.rules, deduce(view)
    values = range(rules.top(rules.trump), -1, -1)
    title = Text(f"{render.seat_names(rules, names)[seat]}: each value's chance, in %")
    grid = Table("slot", title=title, box=box.SIMPLE_HEAD)
    for value in values:
        grid.add_column(str(value), justify="right")
    for number, slot in enumerate(view.rows[seat]):
        if slot.status is xy.SlotStatus.DOWN:
            chances = beliefs.odds(seat, number)
            cells = [_percent(chances[value]) if value in chances else "" for value in values]
            grid.add_row(painted(f"{number:2} {slot.color}"), *cells)
    return grid


def revealed(result: xy.RoundResult, rules: xy.Rules, names: Sequence[str]) -> Text:
    """A finished round's rows, face up, for checking one's deductions."""
    lines: list[Text] = []
    for seat in rules.seating:
        row = []
        for card in result.deal[seat]:
            status = xy.SlotStatus.BID if card == result.bids[seat] else xy.SlotStatus.PLAYED
            row.append(xy.Slot(card.color, status, card.value))
        lines += _row(render.seat_names(rules, names)[seat], "", row, gone="")
    return Text("\n").join(lines)


def score_sheet(result: xy.RoundResult, rules: xy.Rules, names: Sequence[str]) -> Table:
    """How each player did in one round."""
    sheet = Table("Player", title=f"Round {result.round_number}", box=box.SIMPLE_HEAD)
    for column in ("Tricks", "Bid", "Hit", "Points", "Total"):
        sheet.add_column(column, justify="right")
    for player, name in enumerate(names):
        won, bid = result.tricks_won[player], result.bids[player].value
        hit = f"+{result.points[player] - won}" if result.hit[player] else "no"
        cells = (name, won, bid, hit, result.points[player], result.totals[player])
        sheet.add_row(*[Text(str(cell)) for cell in cells])
    return sheet


def _row(
    label: str, tally: str, row: Sequence[xy.Slot], peeked: Sequence[int] = (), gone: str = "dim"
) -> Iterator[Text]:
    """A line of colors above a line of values. `gone` is the style of a card that has left."""
    if cell_len(label) > MARGIN:  # A long name is never cut, since another may start alike.
        yield Text(label)
        label = ""
    colors, values = Text(set_cell_size(label, MARGIN)), Text(tally.ljust(MARGIN))
    for number, slot in enumerate(row):
        short, paint = SHORT_NAMES[slot.color], render.PALETTE[slot.color]
        if slot.status is xy.SlotStatus.DOWN:
            short, style = short.upper(), f"bold color(16) on {paint}"
            unknown = "[?]" if number in peeked else "?"
            value = unknown if slot.value is None else f"({slot.value})"
        else:
            style = f"{gone} {paint}"
            value = f"={slot.value}" if slot.status is xy.SlotStatus.BID else str(slot.value)
        colors.append(" ").append(short, style)
        values.append(" " if len(value) < 4 else "").append(value.center(3), style)
    yield colors
    yield values


def _percent(chance: float) -> str:
    """Rounded, but never to 0 or 100, which would claim certainty."""
    return "100" if chance == 1 else "<1" if chance < 0.01 else str(min(99, round(100 * chance)))
