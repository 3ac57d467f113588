"""The SVG elements that the picture is made of.

Values and color marks are paths, because the loaders of game engines, such as pygame's, skip
`<text>`. They skip `<use>` too, so each path is written out where it is needed.
"""

from collections.abc import Mapping
from html import escape
from types import MappingProxyType

from .. import Color

FELT, RAIL, CREAM, DIM, GOLD = "#1b2330", "#6b5138", "#f6efe0", "#aab4c4", "#ffd98a"
_PAINTS = ("#f4695f", "#f79a3e", "#f5d547", "#6cc551", "#36c5c0", "#6aa3f8", "#b58af0", "#f9a8d0")
PALETTE: Mapping[Color, str] = MappingProxyType(dict(zip(Color, _PAINTS, strict=True)))
"""The picture's color for each `Color`. Each is light, so dark ink shows on it."""

# Each color has a mark too, for those who cannot tell the paints apart: a star, a triangle, a
# disc, a club, a diamond, a square, a cross and a heart. Each has its middle at 0, 0.
_MARKS = {
    Color.RED: "M0-7L1.8-2H7L2.8 1.2L4.3 6.3L0 3.3L-4.3 6.3L-2.8 1.2L-7-2H-1.8Z",
    Color.ORANGE: "M0-6L6.3 5.5H-6.3Z",
    Color.YELLOW: "M-5.5 0A5.5 5.5 0 0 1 5.5 0A5.5 5.5 0 0 1-5.5 0Z",
    Color.GREEN: "M-2-1.5A3 3 0 1 1 2-1.5A3 3 0 1 1 1 2.5L2 6.5H-2L-1 2.5A3 3 0 1 1-2-1.5Z",
    Color.TEAL: "M0-7L5.5 0L0 7L-5.5 0Z",
    Color.BLUE: "M-5-5H5V5H-5Z",
    Color.PURPLE: "M-2-6H2V-2H6V2H2V6H-2V2H-6V-2H-2Z",
    Color.PINK: "M0 6C-11-2-4-9 0-3C4-9 11-2 0 6Z",
}
POINTER = "M-3-4.5L4 0L-3 4.5Z"
TICK = "M-4.5 0L-3-1.5L-1 .5L3.5-4.5L5-3L-1 3.5Z"
EYE = "M-7 0Q0-7 7 0Q0 7-7 0ZM-2 0A2 2 0 0 0 2 0A2 2 0 0 0-2 0Z"

# The width and the pen stroke of each character of a value. Its top left corner is at 0, 0.
_STROKES = {
    "0": (10, "M5 0C.5 0 .5 12 5 12C9.5 12 9.5 0 5 0Z"),
    "1": (7, "M1.2 2.5L4.5 0V12"),
    "2": (10, "M1.7 2.5C2.5-1.2 8.5-.7 8.2 3.3C8 6 4 8.5 1.7 12H8.5"),
    "3": (10, "M1.8 1.5C5-2 11 2.5 4.7 5.6C12 7.5 6.5 14.8 1.5 10.5"),
    "4": (10, "M7 12V0L1 8.5H9"),
    "5": (10, "M8 0H2.7L2.1 5.2C10.5 2 10.5 15.5 1.6 11"),
    "6": (10, "M7.5 .3C3-1 1.6 4 1.6 8C1.6 13.3 8.4 13.3 8.4 8.3C8.4 3.8 2.5 4 1.6 8"),
    "7": (10, "M1.5 0H8.5L3.8 12"),
    "8": (10, "M5 5.5C1 5.5 1 0 5 0C9 0 9 5.5 5 5.5C.4 5.5 .4 12 5 12C9.6 12 9.6 5.5 5 5.5Z"),
    "9": (10, "M2.5 11.7C7 13 8.4 8 8.4 4C8.4-1.3 1.6-1.3 1.6 3.7C1.6 8.2 7.5 8 8.4 4"),
    "(": (5, "M3.8-1Q-.5 6 3.8 13"),
    ")": (5, "M1.2-1Q5.5 6 1.2 13"),
}


def box(x: float, y: float, width: float, height: float, look: str = 'class="face"') -> str:
    """A rounded rectangle with its middle at `x`, `y`. A face takes its paint from its group."""
    corner = f'x="{x - width / 2:.1f}" y="{y - height / 2:.1f}"'
    return f'<rect {look} {corner} width="{width:.1f}" height="{height:.1f}" rx="7"/>'


def ring(x: float, y: float, width: float, height: float) -> str:
    """A white line around a face. A dark one inside it parts it from even the palest paint."""
    dark = box(x, y, width - 3, height - 3, f'fill="none" stroke="{FELT}" stroke-width="3"')
    white = 'class="ring" fill="none" stroke="#fff" stroke-width="3"'
    return dark + box(x, y, width + 2, height, white)


def veil(x: float, y: float, width: float, height: float) -> str:
    """What dims a face. Through a face that was itself transparent, the rails would show."""
    return box(x, y, width, height, f'fill="{FELT}" opacity=".55" pointer-events="none"')


def shape(kind: str, path: str, x: float, y: float, ink: str) -> str:
    """A filled path with its middle at `x`, `y`, and with `kind` as its class."""
    place = f'transform="translate({x:.1f} {y:.1f})"'
    return f'<path class="{kind}" d="{path}" {place} fill="{ink}" stroke="none"/>'


def mark(color: Color, x: float, y: float, ink: str) -> str:
    """The color's mark, with its middle at `x`, `y`."""
    return shape("mark", _MARKS[color], x, y, ink)


def numerals(value: str, x: float, y: float, ink: str) -> str:
    """A value such as "7" or "(10)", with its middle at `x`, `y`."""
    return f'<g class="value" {_pen(ink)}>{_written(value, x, y)}</g>'


def slot_number(number: int, x: float, y: float) -> str:
    """A slot's number, smaller than a value, with its middle at `x`, `y`."""
    place = f'transform="translate({x:.1f} {y:.1f}) scale(.6)"'
    return f'<g class="number" {place} {_pen(DIM)}>{_written(str(number), 0, 0)}</g>'


def _written(characters: str, x: float, y: float) -> str:
    strokes = [_STROKES[char] for char in characters]
    left = x - sum([width for width, _ in strokes]) / 2
    paths = []
    for width, path in strokes:
        paths.append(f'<path d="{path}" transform="translate({left:.1f} {y - 6:.1f})"/>')
        left += width
    return "".join(paths)


def _pen(ink: str) -> str:
    rounded = 'stroke-linecap="round" stroke-linejoin="round"'
    return f'fill="none" stroke="{ink}" stroke-width="1.7" {rounded}'


def label(
    x: float, y: float, words: str, size: int, ink: str = CREAM, anchor: str = "start"
) -> str:
    """Words as text, which never become markup."""
    place = f'x="{x:.1f}" y="{y}" text-anchor="{anchor}"'
    return f'<text {place} font-size="{size}" fill="{ink}" stroke="none">{escape(words)}</text>'
