"""The four suit signs, each drawn in a square of 100 round the origin."""

from durak_online.web.art.svg import placed, shape

RED = "#cf1f34"
BLACK = "#171c2b"

_OUTLINES = {
    "S": "M0-50C10-32 45-14 45 12c0 14-10 22-21 22-9 0-16-4-20-11 1 12 5 20 13 27h-34c8-7 12-15 13-27"
    "-4 7-11 11-20 11-11 0-21-8-21-22C-45-14-10-32 0-50Z",
    "H": "M0 48C-10 28-48 8-48-20c0-16 11-26 24-26 12 0 21 8 24 19 3-11 12-19 24-19 13 0 24 10 24 26C48 8 10 28 0 48Z",
    "D": "M0-52Q17-23 41 0 17 23 0 52-17 23-41 0-17-23 0-52Z",
    "C": "M-12-8A22.5 22.5 0 1 1 12-8 22.5 22.5 0 1 1 4 18c0 15 5 25 13 32h-34c8-7 13-17 13-32A22.5 22.5 0 1 1-12-8Z",
}


def ink(suit: str) -> str:
    """The colour of a suit, which is given by its letter."""
    return RED if suit in "HD" else BLACK


def pip(suit: str, x: float, y: float, size: float, color: str | None = None, angle: float = 0) -> str:
    return placed(x, y, shape(_OUTLINES[suit], color or ink(suit)), scale=size / 100, angle=angle)
